#include "spaces/graph/graph_space.hpp"

#include <algorithm>
#include <utility>

namespace astar {

GraphSpace::GraphSpace(const Graph& graph, const Query& query)
    : Space({query.start}, query.goals), graph_(&graph), targets_(query.goals) {
  const HeuristicKind heuristic = query.options.heuristic;
  hasTable_ = heuristic != HeuristicKind::kZero && heuristic != HeuristicKind::kStraightLine;
  if (query.algorithm.h == UseOfH::kNone) return;
  if (hasTable_) {
    rule_ = {.kind = EstimateKind::kTable, .weight = query.weight()};
  } else if (heuristic == HeuristicKind::kStraightLine && graph.costOfDistance() > 0) {
    rule_ = {.kind = EstimateKind::kStraightLine, .straight = graph.costOfDistance(), .weight = query.weight()};
  }
}

GraphSpace::GraphSpace(const Graph& graph, std::vector<NodeId> goals)
    : Space(std::move(goals), {}), graph_(&graph), isReversed_(true) {}

double GraphSpace::estimate(NodeId node) const {
  if (rule_.kind == EstimateKind::kTable) return graph_->hasEstimates() ? graph_->estimate(node, rule_.weight) : 0;
  if (rule_.kind != EstimateKind::kStraightLine || targets_.empty()) return 0;
  double nearest = kNoWay;
  for (const NodeId target : targets_) nearest = std::min(nearest, graph_->positions().distance(node, target));
  return inUnits(rule_.weight * rule_.straight * nearest, unit());
}

Facts GraphSpace::facts() const {
  Facts facts{
      .stepCount = graph_->stepCount(),
      .stepsCostTheSame = graph_->stepsCostTheSame(),
      .isReversible = !isReversed_ && !targets_.empty(),
  };
  if (hasTable_ && graph_->hasEstimates()) {
    facts.admissibility = Guarantee::kDependsOnTable;
    facts.consistency = Guarantee::kDependsOnConsistency;
  } else if (rule_.kind == EstimateKind::kStraightLine && rule_.weight > 1) {
    facts.admissibility = Guarantee::kWeighted;
  }
  return facts;
}

/// A table is for the way to the goal, so the way back does without. A straight line leads back as well.
std::unique_ptr<Space> GraphSpace::reversed() const {
  std::unique_ptr<GraphSpace> back(new GraphSpace(*graph_, targets_));
  if (rule_.kind == EstimateKind::kStraightLine) {
    back->rule_ = rule_;
    back->targets_.assign(starts().begin(), starts().end());
  }
  return back;
}

}  // namespace astar
