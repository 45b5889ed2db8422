// The one loop that every algorithm runs. How a search starts and ends is in search.cpp.

#include <algorithm>

#include "search/jumper.hpp"
#include "search/search.hpp"

namespace astar {
namespace {

/// On a large map, rays are cut in proportion to the search, so that a short query stays cheap.
/// On a classroom map they are not, so that every jump point has a wall to explain it.
int jumpReach(const Grid& grid, Cost f) {
  constexpr int kClassroomSide = 64;
  constexpr int kShortestRay = 4;
  if (std::max(grid.width(), grid.height()) <= kClassroomSide) return kMaxSide;
  return kShortestRay + static_cast<int>(std::min<Cost>(f / kUnit, kMaxSide));
}

}  // namespace

Status Search::advance(int maxExpansions) {
  NoTrace silent;
  if (trace_ != nullptr) {
    run(maxExpansions, *trace_);
  } else {
    run(maxExpansions, silent);
  }
  return status_;
}

template <class Listener>
void Search::run(int maxExpansions, Listener& listener) {
  for (; maxExpansions > 0 && status_ == Status::kRunning; --maxExpansions) {
    Frontier& frontier = frontiers_[side_];
    OpenCell open{};
    if (!frontier.pop(open)) {
      runOutOfCells();
      return;
    }
    const Taken taken{open.cell, grid_->pointOf(open.cell), frontier.labels[open.cell], open.f};
    frontier.labels.close(taken.cell);
    expanded_ += static_cast<int>(countsExpansions_);
    listener.record(EventKind::kTake, side_, taken.cell, taken.label.g(), open.h);

    if (taken.cell == target_) {
      finish(Status::kFound, taken.cell);
    } else if (bothWays_ && taken.f >= meetingCost_) {
      // Any route not yet seen passes an open cell of this side, and so costs at least this f.
      finish(Status::kFound, end_);
    } else if (options_.algorithm == Algorithm::kJumpPoint) {
      expandJumps(taken, listener);
    } else if (!bothWays_ || reopens_ || !frontiers_[1 - side_].labels[taken.cell].closed()) {
      // Beyond a cell that the other side has closed, the best way on is known already.
      expandSteps(taken, listener);
    }
    if (seeksNearest_) noteNearness(taken);
    if (bothWays_) side_ = 1 - side_;
  }
}

template <class Listener>
void Search::expandSteps(const Taken& from, Listener& listener) {
  const Directions legal = movement_.legal(grid_->freeNeighbours(from.cell));
  for (const Direction direction : listener.wantsSkips() ? movement_.directions() : legal) {
    const Point point = from.point + kOffsets[direction];
    const CellIndex cell = grid_->neighbour(from.cell, direction);
    if (!listener.wantsSkips() || legal.has(direction)) {
      // A step pays for the tile that the walker enters, which backwards is the one the search leaves.
      const Cost step = movement_.length(direction) * grid_->costAt(side_ == kForward ? cell : from.cell);
      relax(cell, point, {from.label.g() + step, direction}, listener);
    } else if (grid_->contains(point)) {
      listener.record(grid_->isWall(point) ? EventKind::kWall : EventKind::kCorner, side_, cell, 0);
    }
  }
}

template <class Listener>
void Search::expandJumps(const Taken& from, Listener& listener) {
  const Jumper jumper(*grid_, movement_, goal_, jumpReach(*grid_, from.f));
  const int tileCost = grid_->costAt(from.cell);
  const Directions ways = from.cell == frontiers_[kForward].origin()
                              ? movement_.legal(grid_->freeNeighbours(from.cell))
                              : jumper.onward(from.cell, from.label.arrival());
  for (const Direction direction : ways) {
    jumper.jump(from.point, direction, [&](const Landing& landing) {
      const CellIndex cell = grid_->indexOf(landing.cell);
      const Cost g = from.label.g() + (landing.length * tileCost);
      if (!landing.isJumpPoint) {
        listener.record(EventKind::kDeadEnd, side_, cell, g);
      } else if (relax(cell, landing.cell, {g, landing.arrival}, listener)) {
        jumpParents_[cell] = from.cell;
      }
    });
  }
}

/// Offers a cell a way in. Returns whether it took the offer.
template <class Listener>
bool Search::relax(CellIndex cell, Point point, Label offer, Listener& listener) {
  Frontier& frontier = frontiers_[side_];
  const Label known = frontier.labels[cell];
  const bool cheaper = offer.g() < known.g();
  const auto skip = [&](EventKind reason) {
    listener.record(reason, side_, cell, offer.g());
    return false;
  };

  EventKind change = EventKind::kAdd;
  if (known.closed()) {
    if (!reopens_ || !cheaper) return skip(EventKind::kClosed);
    change = EventKind::kReopen;
  } else if (known.reached()) {
    if (options_.algorithm == Algorithm::kBreadthFirst) return skip(EventKind::kSeen);
    change = options_.algorithm == Algorithm::kDepthFirst ? EventKind::kLift : EventKind::kImprove;
    if (change == EventKind::kImprove && !cheaper) return skip(EventKind::kNoBetter);
  }

  const Cost h = frontier.estimate(point);
  if (h == Heuristic::kInvalid) {
    finish(Status::kBadEstimate, cell);
    return false;
  }
  frontier.labels.set(cell, offer);
  frontier.push(cell, offer.g(), h);
  listener.record(change, side_, cell, offer.g(), h);
  if (bothWays_) noteMeeting(cell);
  return true;
}

}  // namespace astar
