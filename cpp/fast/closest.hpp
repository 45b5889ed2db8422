#pragma once

#include <memory>

#include "fast/tuned_search.hpp"

namespace astar {

/// Wraps a search so that, if it cannot reach a goal, it ends at the nearest cell: the cheapest of equals.
class Closest final : public Search {
 public:
  /// `flood` is the search itself if, when it fails, it has taken every reachable cell at its true cost. Otherwise it
  /// is null, and Dijkstra's algorithm follows the search, neither traced nor counted.
  Closest(const GridSpace& space, GridMemory& memory, std::unique_ptr<Search> search, TunedSearch* flood);

  Status advance(int expansions) override;
  void writePath(Path& path) const override;

 private:
  void beginFlood();
  /// Advances the flood a few cells at a time, noting the nearest.
  void watchFlood(int expansions);
  void note(Point place);

  const GridSpace* space_;
  GridMemory* memory_;
  std::unique_ptr<Search> search_;
  std::unique_ptr<TunedSearch> dijkstra_;
  TunedSearch* flood_;
  Heuristic distance_;
  CellIndex nearest_ = kNoNode;
  Cost nearestDistance_ = kInfinity;
};

}  // namespace astar
