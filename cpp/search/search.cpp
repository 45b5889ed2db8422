// How a search starts and ends. The loop in between is in search_loop.cpp.

#include "search/search.hpp"

#include <algorithm>
#include <cstddef>

#include "rules/guarantee.hpp"
#include "search/jumper.hpp"

namespace astar {

void Search::begin(const Grid& grid, Point start, Point goal, const Options& options, Trace* trace) {
  configure(grid, goal, options, trace);
  const Guarantee guarantee = guaranteeOf(grid, options);
  if (guarantee >= Guarantee::kJumpsNeedUniformTiles) {
    status_ = Status::kRefused;
  } else if (grid.isWall(start)) {
    status_ = Status::kStartBlocked;
  } else if (grid.isWall(goal) && !options.closest) {
    status_ = Status::kGoalBlocked;
  }
  if (status_ != Status::kRunning) return;

  bothWays_ = options.algorithm == Algorithm::kBidirectional && !grid.isWall(goal);
  target_ = bothWays_ ? kNoCell : grid.indexOf(goal);
  // A built-in heuristic that never overestimates is also consistent, so only a formula needs this.
  reopens_ = guarantee == Guarantee::kDependsOnFormula;
  seeksNearest_ =
      options.closest && guarantee == Guarantee::kShortest && !bothWays_ && options.algorithm != Algorithm::kJumpPoint;
  if (options.algorithm == Algorithm::kJumpPoint && std::ssize(jumpParents_) < grid.cellCount()) {
    jumpParents_ = std::vector<CellIndex>(grid.cellCount());
  }

  seed(kForward, start, {options, goal});
  if (!bothWays_ || status_ != Status::kRunning) return;
  // A formula is written for the way to the goal, and may not hold for the way back.
  seed(kBackward, goal, options.formula != nullptr ? Heuristic(movement_, start) : Heuristic(options, start));
  noteMeeting(grid.indexOf(goal));
}

void Search::beginFlood(const Grid& grid, Point goal, const Options& options) {
  configure(grid, goal, options, nullptr);
  options_.algorithm = Algorithm::kDijkstra;
  options_.closest = false;
  side_ = kBackward;
  if (grid.isWall(goal)) {
    frontiers_[kBackward].reset(grid, options_.algorithm, goal, {});
  } else {
    seed(kBackward, goal, {});
  }
}

void Search::configure(const Grid& grid, Point goal, const Options& options, Trace* trace) {
  grid_ = &grid;
  goal_ = goal;
  options_ = options;
  movement_ = Movement(options);
  trace_ = trace;
  status_ = Status::kRunning;
  side_ = kForward;
  target_ = end_ = kNoCell;
  bothWays_ = reopens_ = seeksNearest_ = false;
  countsExpansions_ = true;
  expanded_ = 0;
  meetingCost_ = kInfinity;
  nearestDistanceAndCost_ = {kInfinity, kInfinity};
  path_.clear();
}

void Search::seed(int side, Point origin, const Heuristic& heuristic) {
  const CellIndex cell = grid_->indexOf(origin);
  const Cost h = heuristic(origin);
  if (h == Heuristic::kInvalid) {
    finish(Status::kBadEstimate, cell);
    return;
  }
  Frontier& frontier = frontiers_[side];
  frontier.reset(*grid_, options_.algorithm, origin, heuristic);
  frontier.labels.set(cell, {0, kUp});
  frontier.push(cell, 0, h);
  if (trace_ != nullptr) trace_->record(EventKind::kAdd, side, cell, 0, h);
}

void Search::noteMeeting(CellIndex cell) {
  const Cost whole = frontiers_[kForward].labels[cell].g() + frontiers_[kBackward].labels[cell].g();
  if (whole >= meetingCost_ || status_ != Status::kRunning) return;
  meetingCost_ = whole;
  end_ = cell;
  if (trace_ != nullptr) trace_->record(EventKind::kMeet, side_, cell, whole);
}

void Search::noteNearness(Point cell, Cost g) {
  const std::pair distanceAndCost{Heuristic(movement_, goal_)(cell), g};
  if (distanceAndCost >= nearestDistanceAndCost_) return;
  nearestDistanceAndCost_ = distanceAndCost;
  end_ = grid_->indexOf(cell);
}

void Search::runOutOfCells() {
  if (meetingCost_ != kInfinity) {
    finish(Status::kFound, end_);
  } else if (seeksNearest_) {
    finish(Status::kPartial, end_);
  } else if (options_.closest) {
    // This algorithm did not leave the true cost of every reachable cell, so Dijkstra finds them.
    const int expanded = expanded_;
    Options exact = options_;
    exact.algorithm = Algorithm::kDijkstra;
    begin(*grid_, grid_->pointOf(frontiers_[kForward].origin()), goal_, exact);
    expanded_ = expanded;
    countsExpansions_ = false;
  } else {
    status_ = Status::kUnreachable;
  }
}

void Search::finish(Status status, CellIndex end) {
  status_ = status;
  end_ = end;
  if (status == Status::kBadEstimate) return;
  appendRouteToOrigin(kForward, end);
  std::ranges::reverse(path_);
  if (!bothWays_) return;
  path_.pop_back();
  appendRouteToOrigin(kBackward, end);
}

void Search::appendRouteToOrigin(int side, CellIndex cell) {
  const Frontier& frontier = frontiers_[side];
  Point point = grid_->pointOf(cell);
  path_.push_back(point);
  for (; cell != frontier.origin(); cell = grid_->indexOf(point)) {
    if (options_.algorithm == Algorithm::kJumpPoint) {
      const Point parent = grid_->pointOf(jumpParents_[cell]);
      while (point != parent) path_.push_back(point = point + Jumper::stepBack(movement_, point, parent));
    } else {
      path_.push_back(point = point - kOffsets[frontier.labels[cell].arrival()]);
    }
  }
}

double Search::cost() const {
  if (path_.empty()) return std::numeric_limits<double>::infinity();
  double straights = 0;
  double diagonals = 0;
  for (std::size_t i = 1; i < path_.size(); ++i) {
    const Point step = path_[i] - path_[i - 1];
    (step.x != 0 && step.y != 0 ? diagonals : straights) += grid_->costAt(grid_->indexOf(path_[i]));
  }
  // Summing in units keeps a decimal diagonal exact: three of 1.4 give 4.2, not 4.199999999999999.
  return ((straights * kUnit) + (diagonals * (options_.diagonalCost * kUnit))) / kUnit;
}

}  // namespace astar
