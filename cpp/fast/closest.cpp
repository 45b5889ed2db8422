#include "fast/closest.hpp"

#include <algorithm>
#include <utility>

namespace astar {

Closest::Closest(GridSpace& space, const Rules& rules, GridMemory& memory, Trace* trace)
    : space_(&space),
      memory_(&memory),
      trace_(trace),
      distance_(Heuristic::overOpenFloor(space.query().options, Scale{}, {}).towardsAny(space.grid(), space.goals())) {
  if (space.isWall(space.goal())) {
    standIns_ = nearestFreeCells();
    space.endAt(standIns_);
  }
  std::unique_ptr<TunedSearch> tuned = beginTunedSearch(space, rules, memory, trace);
  const Query& query = space.query();
  // Where h is the same at all the stand-ins, the first to be taken is the cheapest.
  const auto isLikeFirst = [&](CellIndex cell) { return space.estimate(cell) == space.estimate(standIns_.front()); };
  const bool isFlood = space.hasOneGoal() && space.hasDefaultRules() && rules.sides == 1 &&
                       query.algorithm.expands == Expansion::kSteps &&
                       query.algorithm.guarantee(space.facts(), query.options) == Guarantee::kShortest &&
                       std::ranges::all_of(standIns_, isLikeFirst);
  if (isFlood) flood_ = tuned.get();
  search_ = tuned != nullptr ? std::move(tuned) : beginSearch(space, rules, trace);
}

Status Closest::advance(int expansions) {
  const auto fellShort = [&](Status status) {
    return status == Status::kUnreachable || (status == Status::kFound && !standIns_.empty());
  };
  if (flood_ != nullptr) {
    watchFlood(expansions);
    const Progress& flooded = flood_->progress();
    progress_ = fellShort(flooded.status) ? Progress{.status = Status::kPartial, .end = nearest_} : flooded;
  } else if (fellShort(search_->advance(expansions))) {
    beginFlood();
  } else {
    progress_ = search_->progress();
  }
  const Progress& searched = search_->progress();
  if (trace_ != nullptr && searched.status == Status::kFound && !standIns_.empty()) {
    trace_->stopReason = StopReason::kNearest;
  }
  progress_.expanded = searched.expanded;
  return progress_.status;
}

void Closest::writePath(Path& path) const {
  if (flood_ != nullptr) {
    flood_->writePathTo(progress_.end, path.nodes);
  } else {
    search_->writePath(path);
  }
}

/// Looks round each goal in ever wider squares, until they are further off than a free cell that has been found.
std::vector<CellIndex> Closest::nearestFreeCells() const {
  const Grid& grid = space_->grid();
  std::vector<CellIndex> cells;
  Cost least = kInfinity;
  for (int reach = 1; reach * kUnit <= least; ++reach) {
    for (const CellIndex goal : space_->goals()) {
      const Point middle = grid.pointOf(goal);
      const Heuristic distance = distance_.towards(middle);
      for (int along = -reach; along < reach; ++along) {
        for (const Point offset : {Point{along, -reach}, {reach, along}, {-along, reach}, {-reach, -along}}) {
          const Point cell = middle + offset;
          if (!grid.contains(cell) || grid.isWall(cell) || distance.linear(cell) > least) continue;
          if (distance.linear(cell) < least) cells.clear();
          least = distance.linear(cell);
          cells.push_back(grid.indexOf(cell));
        }
      }
    }
  }
  return cells;
}

void Closest::beginFlood() {
  const Query query{algorithmNamed("dijkstra"), movesOf(space_->query().options), space_->start(), standIns_};
  floodSpace_ = std::make_unique<GridSpace>(space_->grid(), query);
  dijkstra_ = beginTunedSearch(*floodSpace_, rulesOf(query.algorithm, query.options, floodSpace_->facts()), *memory_);
  flood_ = dijkstra_.get();
}

void Closest::watchFlood(int expansions) {
  const Progress& progress = flood_->progress();
  for (; expansions > 0 && flood_->isRunning(); expansions -= TunedSearch::kRemembered) {
    const int first = progress.expanded;
    flood_->advance(std::min(expansions, TunedSearch::kRemembered));
    for (int expansion = first; expansion < progress.expanded; ++expansion) note(flood_->taken(expansion));
  }
}

void Closest::note(Point place) {
  const Cost distance = distance_(place).value_or(kInfinity);
  if (distance > nearestDistance_) return;
  const CellIndex cell = space_->grid().indexOf(place);
  const CellRecords& records = memory_->records.front();
  if (distance == nearestDistance_ && records[cell].g() >= records[nearest_].g()) return;
  nearestDistance_ = distance;
  nearest_ = cell;
}

}  // namespace astar
