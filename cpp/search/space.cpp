#include "search/space.hpp"

#include <cstddef>

namespace astar {

double Space::costOf(std::span<const NodeId> path) {
  double units = 0;
  for (std::size_t i = 1; i < path.size(); ++i) units += cheapestStep(path[i - 1], path[i]);
  return units / unit();
}

double Space::cheapestStep(NodeId from, NodeId to) {
  double least = kNoWay;
  for (const Step& step : successors(from)) {
    if (step.to == to && !step.isBlocked()) least = std::min(least, step.cost);
  }
  return least;
}

}  // namespace astar
