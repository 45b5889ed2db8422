#include "analysis/smoothing.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>

namespace astar {
namespace {

Direction directionOf(Point step) {
  return static_cast<Direction>(std::ranges::find(kOffsets, step) - kOffsets.begin());
}

/// Walks every cell that the line between two centres passes through.
bool isClear(const Grid& grid, const Movement& movement, Point from, Point to, int maxTileCost) {
  const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
  const Point sign{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
  for (Point cell = from, walked; grid.costAt(grid.indexOf(cell)) <= maxTileCost;) {
    if (cell == to) return true;
    // Negative if the line next crosses a column's edge, positive if a row's, zero at a corner.
    const int nextEdge = ((1 + (2 * walked.x)) * span.y) - ((1 + (2 * walked.y)) * span.x);
    const Point advance{nextEdge <= 0 ? 1 : 0, nextEdge >= 0 ? 1 : 0};
    const Point step{advance.x * sign.x, advance.y * sign.y};
    if (!movement.pastCorners(grid.freeNeighbours(grid.indexOf(cell))).has(directionOf(step))) return false;
    walked = walked + advance;
    cell = cell + step;
  }
  return false;
}

}  // namespace

std::vector<Point> smoothPath(const Grid& grid, const Movement& movement, std::span<const Point> path) {
  std::vector<Point> waypoints;
  for (std::size_t anchor = 0; anchor < path.size();) {
    waypoints.push_back(path[anchor]);
    std::size_t reached = anchor + 1;
    int cheapest = grid.costAt(grid.indexOf(path[anchor]));
    bool straight = true;
    for (std::size_t next = anchor + 1; next < path.size(); ++next) {
      cheapest = std::min(cheapest, grid.costAt(grid.indexOf(path[next])));
      straight = straight && path[next] - path[next - 1] == path[anchor + 1] - path[anchor];
      if (!straight && !isClear(grid, movement, path[anchor], path[next], cheapest)) break;
      reached = next;
    }
    anchor = reached;
  }
  return waypoints;
}

}  // namespace astar
