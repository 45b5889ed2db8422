#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "spaces/grid/point.hpp"

namespace astar {

/// Many goals as a k-d tree, so that the nearest is found without a look at each.
class Targets {
 public:
  explicit Targets(std::span<const Point> points) {
    for (const Point point : points) nodes_.push_back({point, point, point});
    arrange(nodes_);
  }

  /// Calls `visit` with the targets, the nearer ones early, and passes over each group for which `isTooFar` holds.
  /// That is given the point of the group's box that is nearest to `cell`.
  void visitNear(Point cell, const auto& isTooFar, const auto& visit) const { walk(nodes_, cell, isTooFar, visit); }

 private:
  /// In the middle of the span of its subtree, which lies within its box.
  struct Node {
    Point point;
    Point least;
    Point most;

    [[nodiscard]] int along(Point place) const { return most.x - least.x >= most.y - least.y ? place.x : place.y; }
  };

  static void arrange(std::span<Node> nodes) {
    if (nodes.size() < 2) return;
    Node box = nodes.front();
    for (const Node& node : nodes) {
      box.least = {std::min(box.least.x, node.point.x), std::min(box.least.y, node.point.y)};
      box.most = {std::max(box.most.x, node.point.x), std::max(box.most.y, node.point.y)};
    }
    const std::size_t half = nodes.size() / 2;
    const auto middle = nodes.begin() + static_cast<std::ptrdiff_t>(half);
    std::ranges::nth_element(nodes, middle, {}, [&](const Node& node) { return box.along(node.point); });
    *middle = {middle->point, box.least, box.most};
    arrange(nodes.first(half));
    arrange(nodes.subspan(half + 1));
  }

  static void walk(std::span<const Node> nodes, Point cell, const auto& isTooFar, const auto& visit) {
    while (!nodes.empty()) {
      const std::size_t half = nodes.size() / 2;
      const Node& node = nodes[half];
      const Point nearest{std::clamp(cell.x, node.least.x, node.most.x), std::clamp(cell.y, node.least.y, node.most.y)};
      if (isTooFar(nearest)) return;
      visit(node.point);
      std::span<const Node> near = nodes.first(half);
      std::span<const Node> far = nodes.subspan(half + 1);
      if (node.along(cell) > node.along(node.point)) std::swap(near, far);
      walk(near, cell, isTooFar, visit);
      nodes = far;
    }
  }

  std::vector<Node> nodes_;
};

}  // namespace astar
