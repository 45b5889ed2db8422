#include "spaces/grid/generators/markers.hpp"

#include <cstdint>
#include <vector>

namespace astar {
namespace {

struct Region {
  CellIndex first = 0;
  CellIndex farthest = 0;
  int size = 0;
};

Region flood(const Grid& grid, CellIndex first, std::vector<std::uint8_t>& seen) {
  Region region{first, first, 0};
  std::vector<CellIndex> wave{first};
  std::vector<CellIndex> nextWave;
  seen[first] = 1;
  for (; !wave.empty(); wave.swap(nextWave), nextWave.clear()) {
    for (const CellIndex cell : wave) {
      region.farthest = cell;
      ++region.size;
      for (const Direction direction : grid.freeNeighbours(cell) & kStraights) {
        const CellIndex beside = grid.neighbour(cell, direction);
        if (seen[beside] == 0) nextWave.push_back(beside);
        seen[beside] = 1;
      }
    }
  }
  return region;
}

}  // namespace

Markers placeMarkers(const Grid& grid, std::optional<Point> start, std::optional<Point> goal) {
  if (start && goal) return {*start, *goal};
  std::vector<std::uint8_t> seen(grid.cellCount());
  const auto farthestFrom = [&](Point cell) { return grid.pointOf(flood(grid, grid.indexOf(cell), seen).farthest); };
  if (start) return {*start, farthestFrom(*start)};
  if (goal) return {farthestFrom(*goal), *goal};

  Region largest{0, grid.cellCount() - 1, 0};
  for (CellIndex cell = 0; cell < grid.cellCount(); ++cell) {
    if (seen[cell] != 0 || grid.tiles()[cell] == kWall) continue;
    if (const Region region = flood(grid, cell, seen); region.size > largest.size) largest = region;
  }
  return {grid.pointOf(largest.first), grid.pointOf(largest.farthest)};
}

}  // namespace astar
