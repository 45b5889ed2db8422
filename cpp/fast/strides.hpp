#pragma once

#include "spaces/grid/grid.hpp"
#include "spaces/grid/heuristics/landmarks.hpp"
#include "spaces/grid/movement.hpp"

namespace astar {

/// Builds the grid's landmark tables and, if its free tiles all cost the same, stores jump point search's sweeps.
void prepare(const Grid& grid, const Movement& movement, Landmarks& tables);

}  // namespace astar
