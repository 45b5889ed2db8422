#pragma once

#include "search/algorithms.hpp"
#include "search/space.hpp"

namespace astar {

/// A space whose states are made as the search meets them, and numbered in that order. The start is 0.
class StateSpace : public Space {
 public:
  /// Fine enough for a short decimal, and for h times a weight such as 1.1.
  [[nodiscard]] double unit() const final { return 1e6; }
  [[nodiscard]] HeuristicRule heuristicRule() const override {
    return {.kind = hasEstimates_ ? EstimateKind::kOwn : EstimateKind::kZero, .weight = weight_};
  }

 protected:
  StateSpace(const Query& query, bool hasEstimates)
      : Space({0}, {}), hasEstimates_(hasEstimates && usesH(query)), weight_(query.weight()) {}

  /// What every such space knows of itself.
  static constexpr Facts kFacts{.isMadeOnDemand = true, .twoWay = Guarantee::kTwoWayNeedsWayBack};

  bool hasEstimates_;
  double weight_;

 private:
  static bool usesH(const Query& query) {
    return query.algorithm.h != UseOfH::kNone && query.options.heuristic != HeuristicKind::kZero;
  }
};

}  // namespace astar
