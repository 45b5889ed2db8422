#include "spaces/graph/graph.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "spaces/graph/names.hpp"

namespace astar {
namespace {

constexpr double kLargestExactPowerOfTen = 1e22;

/// The finest unit in which a double holds every whole number up to `total`, so that all sums are exact.
double unitFor(double total) {
  constexpr double kLargestExact = 1e15;
  double unit = 1;
  while (unit < kLargestExactPowerOfTen && total * unit * 10 <= kLargestExact) unit *= 10;
  return unit;
}

double leastCostOfDistance(std::span<const Edge> edges, const Positions& positions) {
  if (positions.isEmpty()) return 0;
  double least = kNoWay;
  for (const Edge& edge : edges) {
    const double distance = positions.distance(static_cast<NodeId>(edge.from), static_cast<NodeId>(edge.to));
    if (distance > 0) least = std::min(least, edge.cost / distance);
  }
  return least == kNoWay ? 0 : least;
}

}  // namespace

Graph::Graph(std::span<const Edge> edges, std::span<const double> h, std::string_view names, Positions positions)
    : h_(h.begin(), h.end()),
      ranks_(ranksOf(names)),
      positions_(std::move(positions)),
      costOfDistance_(leastCostOfDistance(edges, positions_)) {
  assert(ranks_.size() == h.size());
  double allCosts = 0;
  for (const Edge& edge : edges) {
    assert(edge.cost >= 0 && edge.cost <= kMaxCost && std::max(edge.from, edge.to) < nodeCount());
    allCosts += edge.cost;
    stepsCostTheSame_ &= edge.cost == edges.front().cost;
    isDirected_ |= edge.isDirected != 0;
  }
  double largestH = 0;
  for (const double value : h) {
    assert(value >= 0 && value <= kMaxCost);
    largestH = std::max(largestH, value);
  }
  hasEstimates_ = largestH > 0;
  unit_ = unitFor(allCosts + largestH);
  // Beside a huge cost, such as one that stands for "no road", a small one needs a finer unit. Only the sums that are
  // huge themselves are then rounded.
  const auto makeRoomFor = [&](double value) {
    while (!isNearlyWhole(value * unit_) && unit_ < kLargestExactPowerOfTen) unit_ *= 10;
  };
  for (const Edge& edge : edges) makeRoomFor(edge.cost);
  for (const double value : h) makeRoomFor(value);
  link(out_, edges, false);
  if (isDirected_) link(in_, edges, true);
}

/// A counting sort by the node that a step leaves.
void Graph::link(Adjacency& adjacency, std::span<const Edge> edges, bool isBackward) const {
  const auto forEachStepFromLast = [&](const auto& visit) {
    for (int index = static_cast<int>(edges.size()) - 1; index >= 0; --index) {
      const Edge& edge = edges[index];
      auto from = static_cast<NodeId>(edge.from);
      auto to = static_cast<NodeId>(edge.to);
      if (isBackward) std::swap(from, to);
      visit(from, to, index);
      if (edge.isDirected == 0 && from != to) visit(to, from, index);
    }
  };
  std::vector<int>& firsts = adjacency.firsts;
  firsts = std::vector<int>(nodeCount() + 1);
  forEachStepFromLast([&](NodeId from, NodeId /*to*/, int /*edge*/) { ++firsts[from]; });
  // Each node's count becomes the end of its steps, and placing them moves that back to their start.
  for (NodeId node = 0; node < nodeCount(); ++node) firsts[node + 1] += firsts[node];
  adjacency.steps = std::vector<Step>(firsts.back());
  forEachStepFromLast([&](NodeId from, NodeId to, int edge) {
    adjacency.steps[--firsts[from]] = {inUnits(edges[edge].cost, unit_), to, edge};
  });
}

}  // namespace astar
