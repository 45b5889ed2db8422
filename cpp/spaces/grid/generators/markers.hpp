#pragma once

#include <optional>

#include "spaces/grid/grid.hpp"

namespace astar {

struct Markers {
  Point start;
  Point goal;
};

/// Fills in the missing markers with free cells that are far apart and joined by straight steps. With
/// neither given, it uses the largest region. A grid that is all wall gets its two corners.
Markers placeMarkers(const Grid& grid, std::optional<Point> start = {}, std::optional<Point> goal = {});

}  // namespace astar
