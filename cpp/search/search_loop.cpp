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
      expandSteps(frontier, taken, listener);
    }
    if (seeksNearest_) noteNearness(taken.point, taken.label.g());
    if (bothWays_) side_ = 1 - side_;
  }
}

template <class Listener>
void Search::expandSteps(Frontier& frontier, const Taken& from, Listener& listener) {
  const Directions legal = movement_.legal(grid_->freeNeighbours(from.cell));
  const Cost g = from.label.g();
  Directions checked = legal;
  if (listener.wantsSkips()) {
    checked = movement_.directions();
  } else if (options_.algorithm != Algorithm::kDepthFirst) {
    // Leave out the neighbours that not even a step onto floor would improve.
    checked =
        legal & frontier.labels.dearerAround(from.cell, grid_->width(), g + kUnit, g + movement_.length(kUpRight));
  }
  for (const Direction direction : checked) {
    const Point point = from.point + kOffsets[direction];
    const CellIndex cell = grid_->neighbour(from.cell, direction);
    if (!listener.wantsSkips() || legal.has(direction)) {
      // A step pays for the tile that the walker enters, which backwards is the one the search leaves.
      const Cost step = movement_.length(direction) * grid_->costAt(side_ == kForward ? cell : from.cell);
      relax(frontier, cell, point, {g + step, direction}, listener);
    } else if (grid_->contains(point)) {
      listener.record(grid_->isWall(point) ? EventKind::kWall : EventKind::kCorner, side_, cell, 0);
    }
  }
}

template <class Listener>
void Search::expandJumps(Taken from, Listener& listener) {
  const Jumper jumper(*grid_, movement_, goal_, jumpReach(*grid_, from.f));
  const int tileCost = grid_->costAt(from.cell);
  const Directions ways = from.cell == frontiers_[kForward].origin() ? movement_.legal(grid_->freeNeighbours(from.cell))
                                                                     : jumper.onward(from.cell, from.label.arrival());
  for (const Direction direction : ways) {
    jumper.jump(from.point, direction, [&](const Landing& landing) {
      const Cost g = from.label.g() + (landing.length * tileCost);
      const CellIndex cell = grid_->indexOf(landing.cell);
      if (!landing.isJumpPoint) {
        listener.record(EventKind::kDeadEnd, side_, cell, g);
      } else if (listener.wantsSkips() || frontiers_[kForward].labels[cell].exceeds(g)) {
        land(from.cell, landing.cell, {g, landing.arrival}, listener);
      }
    });
  }
}

template <class Listener>
void Search::land(CellIndex parent, Point point, Label offer, Listener& listener) {
  const CellIndex cell = grid_->indexOf(point);
  if (relax(frontiers_[kForward], cell, point, offer, listener)) jumpParents_[cell] = parent;
}

inline bool Search::accepts(Label known, Label offer) const {
  if (known.closed() && !reopens_) return false;
  if (options_.algorithm == Algorithm::kBreadthFirst) return !known.reached();
  return options_.algorithm == Algorithm::kDepthFirst || offer.g() < known.g();
}

inline EventKind Search::reasonToSkip(Label known) const {
  if (known.closed()) return EventKind::kClosed;
  return options_.algorithm == Algorithm::kBreadthFirst ? EventKind::kSeen : EventKind::kNoBetter;
}

inline EventKind Search::changeTo(Label known) const {
  if (!known.reached()) return EventKind::kAdd;
  if (known.closed()) return EventKind::kReopen;
  return options_.algorithm == Algorithm::kDepthFirst ? EventKind::kLift : EventKind::kImprove;
}

/// Offers a cell a way in. Returns whether it took the offer.
template <class Listener>
bool Search::relax(Frontier& frontier, CellIndex cell, Point point, Label offer, Listener& listener) {
  const Label known = frontier.labels[cell];
  if (!accepts(known, offer)) {
    listener.record(reasonToSkip(known), side_, cell, offer.g());
    return false;
  }
  const Cost h = frontier.estimate(point);
  if (h == Heuristic::kInvalid) [[unlikely]] {
    finish(Status::kBadEstimate, cell);
    return false;
  }
  frontier.labels.set(cell, offer);
  frontier.push(cell, offer.g(), h);
  listener.record(changeTo(known), side_, cell, offer.g(), h);
  if (bothWays_) noteMeeting(cell);
  return true;
}

}  // namespace astar
