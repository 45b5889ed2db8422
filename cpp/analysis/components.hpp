#pragma once

#include <vector>

#include "spaces/graph/graph.hpp"

namespace astar {

/// The largest set of nodes each of which can be reached from all the others.
std::vector<NodeId> largestComponent(const Graph& graph);

}  // namespace astar
