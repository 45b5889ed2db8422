#include "search/search.hpp"

#include "search/astar.hpp"
#include "search/bidirectional.hpp"

namespace astar {

std::unique_ptr<Search> beginSearch(Space& space, const Rules& rules, Trace* trace) {
  if (rules.sides == 2) return std::make_unique<Bidirectional>(space, rules, trace);
  auto search = std::make_unique<AStar>(space, rules, Recorder(trace));
  search->begin();
  return search;
}

}  // namespace astar
