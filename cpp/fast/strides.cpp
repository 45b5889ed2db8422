#include "fast/strides.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "fast/jumper.hpp"

namespace astar {

void prepare(const Grid& grid, const Movement& movement, Landmarks& tables) {
  tables.prepare();
  if (!grid.isUniform() || !tables.strides.empty()) return;
  // No ray can come to a goal that lies before the first cell.
  const Jumper jumper(grid, movement, {}, {-1, -1}, kMaxSide);
  std::vector<Strides> strides(grid.cellCount());
  for (const Direction sweep : movement.directions()) {
    if (!jumper.sweeps(sweep)) continue;
    // Against the sweep, so that the next cell's stride is known.
    const bool isDownwards = kOffsets[sweep].y > 0;
    for (int count = 0; count < grid.cellCount(); ++count) {
      const CellIndex cell = isDownwards ? grid.cellCount() - 1 - count : count;
      if (!movement.legal(grid.freeNeighbours(cell)).has(sweep)) continue;
      const CellIndex next = grid.neighbour(cell, sweep);
      if (grid.tiles()[cell] == kWall || jumper.findsAny(next, sweep)) continue;
      strides[cell][sweep / 2] = std::min<int>(strides[next][sweep / 2] + 1, std::numeric_limits<std::uint8_t>::max());
    }
  }
  tables.strides = std::move(strides);
}

}  // namespace astar
