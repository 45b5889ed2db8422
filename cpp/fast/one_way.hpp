#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "fast/frontier.hpp"
#include "fast/tuned_search.hpp"

namespace astar {

/// Takes the first open cell, stops if it is a goal, and otherwise expands it.
template <class Parts, bool kIsTraced>
class OneWay final : public TunedSearch {
 public:
  /// The goals are in order, and must outlive it.
  OneWay(Parts parts, std::span<const NodeId> goals, Trace* trace)
      : frontier_(std::move(parts), Recorder(trace)),
        goals_(goals),
        first_(goals.empty() ? kNoNode : goals.front()),
        spread_(goals.empty() ? 0 : goals.back() - first_) {
    failAt(frontier_.badCell());
  }

  Status advance(int expansions) override {
    for (Taken taken; expansions > 0 && isRunning(); --expansions) {
      if (!frontier_.take(taken)) {
        frontier_.recorder().stop(StopReason::kExhausted, frontier_.origin());
        return finish(Status::kUnreachable);
      }
      count(taken.place);
      if (isGoal(taken.id)) {
        frontier_.recorder().follow(Sequel::kStop);
        frontier_.recorder().stop(StopReason::kGoal, taken.id, static_cast<double>(taken.record.g()));
        return finish(Status::kFound, taken.id);
      }
      frontier_.expand(taken);
      failAt(frontier_.badCell());
    }
    return progress_.status;
  }

  void writePathTo(NodeId cell, std::vector<NodeId>& path) const override {
    frontier_.appendWayBack(cell, path);
    std::ranges::reverse(path);
  }

 private:
  /// With one goal, the first comparison settles it.
  [[nodiscard]] bool isGoal(NodeId cell) const {
    const auto offset = static_cast<unsigned>(cell - first_);
    return offset <= spread_ && std::ranges::binary_search(goals_, cell);
  }

  Frontier<Parts, kIsTraced> frontier_;
  std::span<const NodeId> goals_;
  NodeId first_;
  unsigned spread_;
};

}  // namespace astar
