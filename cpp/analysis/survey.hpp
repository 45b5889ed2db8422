#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "search/algorithms.hpp"
#include "spaces/graph/graph.hpp"
#include "spaces/grid/cell_records.hpp"
#include "spaces/grid/grid.hpp"

namespace astar {

/// A heuristic held against the truth, for every node.
struct Survey {
  explicit Survey(int nodeCount = 0)
      : estimate(nodeCount, std::numeric_limits<double>::quiet_NaN()),
        remaining(nodeCount, kNoWay),
        overestimates(nodeCount),
        inconsistent(nodeCount) {}

  /// h, weighted. NaN on walls.
  std::vector<double> estimate;
  /// The true cost to the nearest goal.
  std::vector<double> remaining;
  /// 1 where h is more than the true cost.
  std::vector<std::uint8_t> overestimates;
  /// The steps out of a cell along which h drops by more than the step costs, as Directions. On a graph, 1 if any.
  std::vector<std::uint8_t> inconsistent;
  /// On a graph, the edges of those steps.
  std::vector<int> inconsistentEdges;
  /// The first node where h has no usable value, if there is one. The rest is then incomplete.
  NodeId badNode = kNoNode;
};

/// `truths` lends its memory.
Survey surveyOf(const Grid& grid, const Query& query, CellRecords& truths);
Survey surveyOf(const Graph& graph, const Query& query);

/// If there are goals and h matters, it surveys the graph's table first.
Guarantee guaranteeOf(const Graph& graph, const Query& query);

}  // namespace astar
