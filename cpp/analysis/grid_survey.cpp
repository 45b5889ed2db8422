#include <cmath>
#include <limits>

#include "analysis/survey.hpp"
#include "spaces/grid/flood.hpp"
#include "spaces/grid/grid_space.hpp"

namespace astar {

Survey surveyOf(const Grid& grid, const Query& query, CellRecords& truths) {
  // A value is rounded to a whole unit, which must not show as a fault.
  constexpr Cost kRounding = 1;
  GridSpace space(grid, query);
  while (!space.prepare(std::numeric_limits<int>::max())) continue;
  const Movement& movement = space.movement();
  Flood flood(grid, movement, truths, Heading::kBackward);
  for (const CellIndex goal : query.goals) flood.addOrigin(goal);
  while (flood.next() != kNoNode) continue;

  Survey survey(grid.cellCount());
  for (CellIndex cell = 0; cell < grid.cellCount(); ++cell) {
    if (space.isWall(cell)) continue;
    const double h = space.estimate(cell);
    if (std::isnan(h)) {
      survey.badNode = cell;
      break;
    }
    survey.estimate[cell] = h / kUnit;
    if (const CellRecord truth = truths[cell]; truth.reached()) {
      survey.remaining[cell] = toNumber(truth.g());
      // The cost of each diagonal on the way was rounded too, and no move costs less than kUnit.
      const Cost most = truth.g() + (kRounding * (1 + (truth.g() / kUnit)));
      survey.overestimates[cell] = h > static_cast<double>(most) ? 1 : 0;
    }
    Directions drops;
    for (const Direction direction : movement.legal(grid.freeNeighbours(cell))) {
      const Cost step = movement.cost(grid, cell, direction, Heading::kForward) + kRounding;
      drops.add(direction, h > static_cast<double>(step) + space.estimate(grid.neighbour(cell, direction)));
    }
    survey.inconsistent[cell] = drops.bits;
  }
  return survey;
}

}  // namespace astar
