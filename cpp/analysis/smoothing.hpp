#pragma once

#include <span>
#include <vector>

#include "grid/grid.hpp"
#include "rules/movement.hpp"

namespace astar {

/// The cells of `path` to walk between in straight lines, both ends included.
///
/// A line replaces a stretch of the path only if it crosses no wall, passes corners as the corner rule
/// allows, and enters no tile dearer than the cheapest tile of that stretch. So it is never dearer.
std::vector<Point> smoothPath(const Grid& grid, const Movement& movement, std::span<const Point> path);

}  // namespace astar
