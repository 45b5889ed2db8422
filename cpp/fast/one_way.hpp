#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "fast/frontier.hpp"
#include "fast/tuned_search.hpp"

namespace astar {

struct Goals {
  /// They are in order, and must outlive the search.
  std::span<const NodeId> cells;
  GoalTest test = GoalTest::kExpand;
};

/// Takes the first open cell, stops if it is a goal, and otherwise expands it.
template <class Parts, bool kIsTraced>
class OneWay final : public TunedSearch {
 public:
  OneWay(Parts parts, Goals goals, Trace* trace)
      : frontier_(std::move(parts), Recorder(trace)),
        goals_(goals),
        first_(goals.cells.empty() ? kNoNode : goals.cells.front()),
        spread_(goals.cells.empty() ? 0 : goals.cells.back() - first_) {
    lookAtOffers();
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
      lookAtOffers();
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
    return offset <= spread_ && std::ranges::binary_search(goals_.cells, cell);
  }

  [[gnu::always_inline]] void lookAtOffers() {
    failAt(frontier_.badCell());
    if (goals_.test == GoalTest::kGenerate && frontier_.records()[first_].reached()) finish(Status::kFound, first_);
  }

  Frontier<Parts, kIsTraced> frontier_;
  Goals goals_;
  NodeId first_;
  unsigned spread_;
};

}  // namespace astar
