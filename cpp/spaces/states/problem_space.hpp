#pragma once

#include <span>
#include <vector>

#include "spaces/states/state_space.hpp"

namespace astar {

/// One of a state's successors, as the caller describes it. All doubles, so that JavaScript can fill a typed array.
struct Successor {
  /// A new state has the next number.
  double node = 0;
  double cost = 0;
  // These are read only for a new state.
  double h = 0;
  double isGoal = 0;
};

/// Anyone's own problem. It never calls out: the caller asks the search which state is next, and describes that one's
/// successors before the search expands it.
class ProblemSpace final : public StateSpace {
 public:
  ProblemSpace(const Query& query, bool hasEstimates, const Successor& start) : StateSpace(query, hasEstimates) {
    meet(start);
  }

  void describe(std::span<const Successor> successors) {
    steps_.clear();
    for (const Successor& next : successors) {
      if (next.node == static_cast<double>(states_.size())) meet(next);
      steps_.push_back({inUnits(next.cost, unit()), static_cast<NodeId>(next.node)});
    }
  }

  [[nodiscard]] bool isGoal(NodeId node) const override { return states_[node].isGoal; }
  std::span<const Step> successors(NodeId /*node*/) override { return steps_; }
  [[nodiscard]] double estimate(NodeId node) const override { return states_[node].h; }

  /// Nothing is known of the caller's h.
  [[nodiscard]] Facts facts() const override {
    Facts facts = kFacts;
    if (!hasEstimates_) return facts;
    facts.admissibility = weight_ > 1 ? Guarantee::kWeighted : Guarantee::kDependsOnFormula;
    facts.consistency = Guarantee::kDependsOnConsistency;
    return facts;
  }

 private:
  struct State {
    double h = 0;
    bool isGoal = false;
  };

  void meet(const Successor& state) {
    states_.push_back({hasEstimates_ && weight_ > 0 ? inUnits(weight_ * state.h, unit()) : 0, state.isGoal != 0});
  }

  std::vector<State> states_;
  std::vector<Step> steps_;
};

}  // namespace astar
