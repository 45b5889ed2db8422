#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "search/algorithms.hpp"
#include "search/space.hpp"
#include "spaces/graph/graph.hpp"

namespace astar {

/// A graph with a query's start and goals, and a weight on its table of h.
class GraphSpace final : public Space {
 public:
  /// The graph must outlive it.
  GraphSpace(const Graph& graph, const Query& query)
      : Space({query.start}, query.goals),
        graph_(&graph),
        goals_(query.goals),
        hasTable_(query.options.heuristic != HeuristicKind::kZero) {
    if (hasTable_ && query.algorithm.h != UseOfH::kNone)
      rule_ = {.kind = EstimateKind::kTable, .weight = query.weight()};
  }

  std::span<const Step> successors(NodeId node) override {
    return isReversed_ ? graph_->stepsIn(node) : graph_->stepsOut(node);
  }

  [[nodiscard]] double estimate(NodeId node) const override {
    return rule_.kind == EstimateKind::kTable && graph_->hasEstimates() ? graph_->estimate(node, rule_.weight) : 0;
  }

  [[nodiscard]] Facts facts() const override {
    const bool hasEstimates = hasTable_ && graph_->hasEstimates();
    return {
        .stepCount = graph_->stepCount(),
        .stepsCostTheSame = graph_->stepsCostTheSame(),
        .isReversible = !goals_.empty(),
        .admissibility = hasEstimates ? Guarantee::kDependsOnTable : Guarantee::kShortest,
        .consistency = hasEstimates ? Guarantee::kDependsOnConsistency : Guarantee::kShortest,
    };
  }

  [[nodiscard]] double unit() const override { return graph_->unit(); }
  [[nodiscard]] HeuristicRule heuristicRule() const override { return rule_; }
  [[nodiscard]] int rank(NodeId node) const override { return graph_->rank(node); }
  /// The table is for the way to the goal, so the way back does without.
  [[nodiscard]] std::unique_ptr<Space> reversed() const override {
    return std::unique_ptr<Space>(new GraphSpace(*graph_, goals_));
  }

 private:
  GraphSpace(const Graph& graph, std::vector<NodeId> goals)
      : Space(std::move(goals), {}), graph_(&graph), isReversed_(true) {}

  const Graph* graph_;
  std::vector<NodeId> goals_;
  bool hasTable_ = false;
  bool isReversed_ = false;
  HeuristicRule rule_;
};

}  // namespace astar
