#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "fast/frontier.hpp"
#include "fast/tuned_search.hpp"

namespace astar {

/// Takes the first open cell, stops if it is the goal, and otherwise expands it.
template <class Parts, bool kIsTraced>
class OneWay final : public TunedSearch {
 public:
  OneWay(Parts parts, NodeId goal, Trace* trace) : frontier_(std::move(parts), Recorder(trace)), goal_(goal) {
    failAt(frontier_.badCell());
  }

  Status advance(int expansions) override {
    for (Taken taken; expansions > 0 && isRunning(); --expansions) {
      if (!frontier_.take(taken)) {
        frontier_.recorder().stop(StopReason::kExhausted, frontier_.origin());
        return finish(Status::kUnreachable);
      }
      count(taken.place);
      if (taken.id == goal_) {
        frontier_.recorder().follow(Sequel::kStop);
        frontier_.recorder().stop(StopReason::kGoal, goal_, static_cast<double>(taken.record.g()));
        return finish(Status::kFound, goal_);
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
  Frontier<Parts, kIsTraced> frontier_;
  NodeId goal_;
};

}  // namespace astar
