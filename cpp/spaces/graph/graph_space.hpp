#pragma once

#include <memory>
#include <span>
#include <vector>

#include "search/algorithms.hpp"
#include "search/space.hpp"
#include "spaces/graph/graph.hpp"

namespace astar {

/// A graph with a query's start and goals, and its h: the graph's table, or the straight line to the nearest goal.
class GraphSpace final : public Space {
 public:
  /// The graph must outlive it.
  GraphSpace(const Graph& graph, const Query& query);

  std::span<const Step> successors(NodeId node) override {
    return isReversed_ ? graph_->stepsIn(node) : graph_->stepsOut(node);
  }
  [[nodiscard]] double estimate(NodeId node) const override;

  [[nodiscard]] Facts facts() const override;
  [[nodiscard]] double unit() const override { return graph_->unit(); }
  [[nodiscard]] HeuristicRule heuristicRule() const override { return rule_; }
  [[nodiscard]] int rank(NodeId node) const override { return graph_->rank(node); }
  [[nodiscard]] std::unique_ptr<Space> reversed() const override;

 private:
  /// The way back.
  GraphSpace(const Graph& graph, std::vector<NodeId> goals);

  const Graph* graph_;
  /// What the straight line leads to.
  std::vector<NodeId> targets_;
  bool hasTable_ = false;
  bool isReversed_ = false;
  HeuristicRule rule_;
};

}  // namespace astar
