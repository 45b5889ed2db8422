#include "fast/grid_search.hpp"

#include "fast/closest.hpp"

namespace astar {

Status GridSearch::advance(int expansions) {
  if (search_ == nullptr) begin(expansions);
  if (search_ != nullptr) {
    search_->advance(expansions);
    progress_ = search_->progress();
  }
  return progress_.status;
}

void GridSearch::begin(int work) {
  GridSpace& space = *space_;
  const Query& query = space.query();
  const bool settlesForClosest = query.options.closest && !space.goals().empty();
  const auto end = [&](Status status, StopReason reason, NodeId cell) {
    search_ = endedSearch(status, reason, cell, trace_);
  };
  if (space.isWall(space.start())) {
    end(Status::kStartBlocked, StopReason::kStartBlocked, space.start());
  } else if (space.isWall(space.goal()) && !settlesForClosest) {
    end(Status::kGoalBlocked, StopReason::kGoalBlocked, space.goal());
  }
  if (search_ != nullptr || !space.prepare(work)) return;
  if (space.isCutOff() && !settlesForClosest) {
    end(Status::kUnreachable, StopReason::kCutOff, space.start());
    return;
  }

  if (settlesForClosest) {
    search_ = std::make_unique<Closest>(space, rules_, *memory_, trace_);
    return;
  }
  search_ = beginTunedSearch(space, rules_, *memory_, trace_);
  if (search_ == nullptr) search_ = beginSearch(space, rules_, trace_);
}

void GridSearch::writePath(Path& path) const {
  search_->writePath(path);
  path.cost = space_->costOf(path.nodes);
}

}  // namespace astar
