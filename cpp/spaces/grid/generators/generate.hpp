#pragma once

#include <cstdint>

#include "spaces/grid/generators/markers.hpp"
#include "spaces/grid/grid.hpp"

namespace astar {

enum class Generator : std::uint8_t { kMaze, kLoops, kRooms, kCaves, kScatter, kTerrain };

/// Redraws the whole grid, the same way for the same seed on every machine.
/// The markers are on floor and joined by straight steps; they differ unless the grid has one cell.
Markers generate(Grid& grid, Generator generator, std::uint32_t seed);

}  // namespace astar
