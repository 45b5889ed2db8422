// Strongly connected components, by Kosaraju's algorithm.

#include "analysis/components.hpp"

#include <cstddef>
#include <ranges>
#include <span>
#include <utility>

namespace astar {
namespace {

/// All the nodes, in the order in which a depth-first walk finishes with them.
std::vector<NodeId> finishingOrder(const Graph& graph) {
  std::vector<NodeId> order;
  std::vector<bool> isSeen(graph.nodeCount());
  std::vector<std::pair<NodeId, std::span<const Step>>> stack;
  const auto enter = [&](NodeId node) {
    if (isSeen[node]) return;
    isSeen[node] = true;
    stack.emplace_back(node, graph.stepsOut(node));
  };
  for (NodeId root = 0; root < graph.nodeCount(); ++root) {
    for (enter(root); !stack.empty();) {
      auto& [node, stepsLeft] = stack.back();
      if (stepsLeft.empty()) {
        order.push_back(node);
        stack.pop_back();
      } else {
        enter(std::exchange(stepsLeft, stepsLeft.subspan(1)).front().to);
      }
    }
  }
  return order;
}

}  // namespace

std::vector<NodeId> largestComponent(const Graph& graph) {
  const std::vector<NodeId> order = finishingOrder(graph);
  std::vector<bool> isPlaced(graph.nodeCount());
  std::vector<NodeId> largest;
  // Of what is left, all that leads to the last node to finish is that node's component.
  for (const NodeId root : std::views::reverse(order)) {
    if (isPlaced[root]) continue;
    isPlaced[root] = true;
    std::vector<NodeId> component{root};
    for (std::size_t next = 0; next < component.size(); ++next) {
      for (const Step& step : graph.stepsIn(component[next])) {
        if (!isPlaced[step.to]) component.push_back(step.to);
        isPlaced[step.to] = true;
      }
    }
    if (component.size() > largest.size()) largest = std::move(component);
  }
  return largest;
}

}  // namespace astar
