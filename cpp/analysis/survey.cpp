#include "analysis/survey.hpp"

#include <limits>

#include "rules/heuristic.hpp"
#include "rules/movement.hpp"

namespace astar {

void Survey::measure(const Grid& grid, Point goal, const Options& options, Search& search) {
  // A formula's value is rounded to a whole unit, which must not show as a fault.
  constexpr Cost kRounding = 1;
  const Heuristic heuristic(options, goal);
  const Movement movement(options);
  search.beginFlood(grid, goal, options);
  search.advance();

  estimate = std::vector<double>(grid.cellCount(), std::numeric_limits<double>::quiet_NaN());
  remaining = std::vector<double>(grid.cellCount(), std::numeric_limits<double>::infinity());
  overestimates = std::vector<std::uint8_t>(grid.cellCount());
  inconsistent = std::vector<Directions>(grid.cellCount());
  badCell = -1;

  for (CellIndex cell = 0; cell < grid.cellCount(); ++cell) {
    const Point point = grid.pointOf(cell);
    if (grid.isWall(point)) continue;
    const Cost h = heuristic(point);
    if (h == Heuristic::kInvalid) {
      badCell = cell;
      return;
    }
    estimate[cell] = toNumber(h);
    if (const Cost truth = search.remaining(cell); truth != kInfinity) {
      remaining[cell] = toNumber(truth);
      overestimates[cell] = h > truth + kRounding ? 1 : 0;
    }
    for (const Direction direction : movement.legal(grid.freeNeighbours(cell))) {
      const Cost step = movement.length(direction) * grid.costAt(grid.neighbour(cell, direction));
      inconsistent[cell].add(direction, h > step + heuristic(point + kOffsets[direction]) + kRounding);
    }
  }
}

}  // namespace astar
