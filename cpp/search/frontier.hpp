#pragma once

#include <cstddef>
#include <vector>

#include "grid/grid.hpp"
#include "rules/heuristic.hpp"
#include "rules/options.hpp"
#include "search/bucket_queue.hpp"
#include "search/labels.hpp"

namespace astar {

/// The labels and the open list of a search from one origin. The order in which the open list gives
/// its cells back is most of what tells one algorithm from another.
class Frontier {
 public:
  Labels labels;
  Heuristic estimate;

  void reset(const Grid& grid, Algorithm algorithm, Point origin, const Heuristic& heuristic);
  [[nodiscard]] CellIndex origin() const { return origin_; }

  [[gnu::always_inline]] void push(CellIndex cell, Cost g, Cost h) {
    if (isBestFirst()) [[likely]] {
      byPriority_.push(algorithm_ == Algorithm::kGreedy ? h : g + h, h, cell);
    } else {
      pushUnsorted(cell);
    }
  }

  /// Returns false when the open list is empty. The caller closes the cell.
  [[gnu::always_inline]] bool pop(OpenCell& open) {
    if (isBestFirst()) [[likely]]
      return byPriority_.pop(labels, open);
    if (!(algorithm_ == Algorithm::kBreadthFirst ? popQueue() : popStack())) return false;
    open = {labels[lastTaken_].g(), 0, lastTaken_, 0};
    return true;
  }

 private:
  [[nodiscard]] bool isBestFirst() const {
    return algorithm_ != Algorithm::kBreadthFirst && algorithm_ != Algorithm::kDepthFirst;
  }
  void pushUnsorted(CellIndex cell);
  bool popQueue();
  bool popStack();

  const Grid* grid_ = nullptr;
  Algorithm algorithm_ = Algorithm::kAStar;
  CellIndex origin_ = 0;
  CellIndex lastTaken_ = 0;
  BucketQueue byPriority_;
  // The queue is the wave being taken, followed by the wave that it adds.
  std::vector<CellIndex> wave_;
  std::vector<CellIndex> nextWave_;
  std::size_t takenOfWave_ = 0;
};

}  // namespace astar
