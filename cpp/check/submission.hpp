#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "search/algorithms.hpp"
#include "search/space.hpp"
#include "spaces/grid/grid.hpp"

namespace astar {

using SpaceMaker = std::function<std::unique_ptr<Space>(const Query&)>;

/// Someone's path or order of expansion, and what it answers.
struct Submission {
  /// Checking tries other options than the query's, and each needs a space of its own.
  SpaceMaker spaceFor;
  Query query;
  /// kNoNode for a place that does not exist.
  std::vector<NodeId> answer;

  // Some mistakes can be made only on a grid. Elsewhere these are empty.
  const Grid* grid = nullptr;
  /// The answer as it was written. A cell may be outside the grid.
  std::vector<Point> cells;
};

}  // namespace astar
