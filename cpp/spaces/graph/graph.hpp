#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "search/space.hpp"
#include "spaces/graph/positions.hpp"

namespace astar {

/// All doubles, so that JavaScript can write a million of them into one typed array.
struct Edge {
  double from = 0;
  double to = 0;
  /// From 0 to Graph::kMaxCost.
  double cost = 1;
  /// 0 or 1.
  double isDirected = 0;
};

/// Nodes with a name, an h and perhaps a position, and the steps between them. It never changes.
class Graph {
 public:
  static constexpr double kMaxCost = 1e12;

  /// `h` has a value from 0 to kMaxCost for each node. The names are as `ranksOf` takes them.
  Graph(std::span<const Edge> edges, std::span<const double> h, std::string_view names, Positions positions = {});

  [[nodiscard]] int nodeCount() const { return static_cast<int>(h_.size()); }
  [[nodiscard]] int stepCount() const { return static_cast<int>(out_.steps.size()); }
  /// How many units make a cost of 1: a power of ten.
  [[nodiscard]] double unit() const { return unit_; }
  [[nodiscard]] double estimate(NodeId node, double weight) const { return inUnits(weight * h_[node], unit_); }
  [[nodiscard]] bool hasEstimates() const { return hasEstimates_; }
  [[nodiscard]] const Positions& positions() const { return positions_; }
  /// The least that any edge costs for each unit of distance between its ends. No path can cover a distance for less,
  /// so the straight line times this is a consistent h. It is 0 without positions.
  [[nodiscard]] double costOfDistance() const { return costOfDistance_; }
  [[nodiscard]] bool stepsCostTheSame() const { return stepsCostTheSame_; }
  [[nodiscard]] int rank(NodeId node) const { return ranks_[node]; }

  /// In the order of their edges.
  [[nodiscard]] std::span<const Step> stepsOut(NodeId node) const { return out_.from(node); }
  /// The steps that lead to a node, turned round.
  [[nodiscard]] std::span<const Step> stepsIn(NodeId node) const { return (isDirected_ ? in_ : out_).from(node); }

 private:
  /// The steps of all nodes in one array, each node's together.
  struct Adjacency {
    std::vector<int> firsts;
    std::vector<Step> steps;

    [[nodiscard]] std::span<const Step> from(NodeId node) const {
      return {steps.data() + firsts[node], steps.data() + firsts[node + 1]};
    }
  };

  void link(Adjacency& adjacency, std::span<const Edge> edges, bool isBackward) const;

  std::vector<double> h_;
  std::vector<int> ranks_;
  Positions positions_;
  double costOfDistance_ = 0;
  double unit_ = 1;
  bool hasEstimates_ = false;
  bool stepsCostTheSame_ = true;
  bool isDirected_ = false;
  Adjacency out_;
  Adjacency in_;
};

}  // namespace astar
