#include "fast/grid_search.hpp"

#include "fast/closest.hpp"

namespace astar {

Status GridSearch::advance(int expansions) {
  if (search_ == nullptr) search_ = begin(expansions);
  if (search_ != nullptr) {
    search_->advance(expansions);
    progress_ = search_->progress();
  }
  return progress_.status;
}

std::unique_ptr<Search> GridSearch::begin(int work) {
  GridSpace& space = *space_;
  const bool settlesForClosest = space.query().options.closest && !space.goals().empty();
  if (space.isWall(space.start())) {
    return endedSearch(Status::kStartBlocked, StopReason::kStartBlocked, space.start(), trace_);
  }
  if (space.isWall(space.goal()) && !settlesForClosest) {
    return endedSearch(Status::kGoalBlocked, StopReason::kGoalBlocked, space.goal(), trace_);
  }
  if (!space.prepare(work)) return nullptr;
  if (settlesForClosest) return std::make_unique<Closest>(space, rules_, *memory_, trace_);
  if (space.isCutOff()) return endedSearch(Status::kUnreachable, StopReason::kCutOff, space.start(), trace_);
  if (auto tuned = beginTunedSearch(space, rules_, *memory_, trace_)) return tuned;
  return beginSearch(space, rules_, trace_);
}

void GridSearch::writePath(Path& path) const {
  search_->writePath(path);
  path.cost = space_->costOf(path.nodes);
}

}  // namespace astar
