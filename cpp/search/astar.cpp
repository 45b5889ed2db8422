// A*, on any space and under any course's rules.
//
// The open list holds the ways to nodes that have been found but not yet followed. Each has three numbers:
//
//   g  what it costs from the start to the node
//   h  an estimate of the rest, from the node to the goal
//   f  g + h, an estimate of the whole path
//
// A* always goes on from the way with the lowest f. If h never overestimates, no path can cost less than that f, so
// the first path to a goal that is taken off the list is a cheapest one.
//
// Most other algorithms are this same loop with the list in another order: by g for Dijkstra's, by h for greedy search,
// oldest first for breadth-first and newest first for depth-first. algorithms.cpp lists them.
//
// Below, `space_` is the map or graph, `tree_` holds every way found so far and keeps the open list, and `recorder_`
// writes the trace that the page plays back.

#include "search/astar.hpp"

#include <algorithm>
#include <cmath>

namespace astar {

/// The open list begins with the start alone. Only a search that goes back from several goals has several starts.
void AStar::openStarts() {
  for (const NodeId start : space_->starts()) {
    const double g = space_->startCost();  // 0, unless the start itself must be paid for.
    const double h = space_->estimate(start);
    if (isRunning() && !tree_.recordOf(start).isReached()) open({.to = start}, g, h, g + h);
  }
}

/// The loop. It pauses after so many expansions, so that a page can draw in between.
Status AStar::advance(int expansions) {
  for (; expansions > 0 && isRunning(); --expansions) {
    if (prepareNext() == nullptr) return giveUp(StopReason::kExhausted);  // Nothing is open, so there is no path.
    if (stepsLeft_ <= 0) return giveUp(StopReason::kLimit);               // Some searches would never end.

    // Take the open entry with the lowest f, and close its node.
    const Entry& current = tree_.takeFirst();
    ++progress_.expanded;
    if (space_->isGoal(current.node)) return arrive(tree_.lastTaken(), StopReason::kGoal);

    // Offer each neighbour the way through this node.
    for (const Step& step : successorsOf(current)) {
      const double g = current.g + step.cost;
      if (!isBetterWay(step, g)) {
        if (recorder_.wantsDetail()) recorder_.skip(reasonToSkip(step), step, g);
        continue;
      }
      const double h = space_->estimate(step.to);
      const double f = g + h;
      open(step, g, h, f);
      if (!isRunning()) break;
    }
  }
  return progress_.status;
}

/// A way is worth an entry if it is the first to its node, or cheaper than the one that the node has.
bool AStar::isBetterWay(const Step& step, double g) const {
  if (step.isBlocked()) return false;
  const NodeRecord known = tree_.recordOf(step.to);
  if (!known.isReached()) return true;
  // A* closes a node too early only if h is inconsistent, which means that it falls by more than a step costs.
  if (known.isClosed) return g < known.g && rules_.closed == Closed::kReopens;
  // Breadth-first search keeps the first way, and depth-first search the newest, whatever they cost.
  if (rules_.keeps != Keeps::kCheaper) return rules_.keeps == Keeps::kNewest;
  return g < known.g || (g == known.g && open_->prefersNewWay(step.to));
}

/// Each entry knows its parent, so the path is found backwards from the goal.
void AStar::writePath(Path& path) const {
  tree_.appendWayBack(goalEntry_, path.nodes);
  std::ranges::reverse(path.nodes);
  path.cost = tree_[goalEntry_].g / space_->unit();  // g counts in whole units, so that ties are exact.
}

// That is A*. The rest of this file serves its variants, and writes the trace.

void AStar::begin() {
  if (space_->starts().empty()) return;
  switch (rules_.deepens) {
    case Deepens::kNever: openStarts(); break;
    case Deepens::kDepth: beginRound(0); break;
    case Deepens::kCost:
      beginRound(space_->startCost() + std::max(0.0, space_->estimate(space_->starts().front())));
      break;
  }
}

/// A deepening search starts again and again, each time with a higher bound.
void AStar::beginRound(double bound) {
  (rules_.deepens == Deepens::kCost ? maxF_ : maxDepth_) = bound;
  nextBound_ = kNoWay;
  tree_.clear();
  recorder_.write(EventKind::kRound, space_->starts().front(), bound);
  openStarts();
}

const Rank* AStar::prepareNext() {
  const Rank* first = open_->first();
  if (first == nullptr && nextBound_ != kNoWay) {
    beginRound(nextBound_);
  } else if (first != nullptr && rules_.beamWidth > 0 && tree_[first->entry].depth > beamDepth_) {
    ++beamDepth_;
    hasDropped_ |= tree_.narrowTo(rules_.beamWidth);
  } else {
    return first;
  }
  return open_->first();
}

/// In the order that the rules ask for. Iterative deepening gets none below its bound.
std::span<const Step> AStar::successorsOf(const Entry& entry) {
  if (entry.depth >= maxDepth_) {
    recorder_.follow(Sequel::kCut);
    nextBound_ = maxDepth_ + 1;
    return {};
  }
  const std::span<const Step> steps = space_->successors(entry.node);
  stepsLeft_ -= std::ssize(steps);
  if (rules_.neighbours == Neighbours::kListed) return steps;
  reordered_.assign(steps.begin(), steps.end());
  if (rules_.neighbours == Neighbours::kReverse) {
    std::ranges::reverse(reordered_);
  } else {
    std::ranges::stable_sort(reordered_, {}, [&](const Step& step) { return space_->rank(step.to); });
  }
  return reordered_;
}

/// Puts a way on the open list, unless it is over the bound of IDA*.
void AStar::open(const Step& step, double g, double h, double f) {
  if (std::isnan(h)) {
    finish(Status::kBadEstimate, step.to);
    return;
  }
  if (f > maxF_) {
    nextBound_ = std::min(nextBound_, f);
    recorder_.skip(EventKind::kOverBound, step, g, h);
    return;
  }
  tree_.open(step, g, h, f);
  if (onOpen) onOpen(step.to);
  // Some courses stop as soon as they see a goal, although a cheaper way to it may follow.
  if (rules_.goalTest == GoalTest::kGenerate && space_->isGoal(step.to)) {
    arrive(tree_.size() - 1, StopReason::kGoalOffered);
  }
}

/// Of a step that is no better way.
EventKind AStar::reasonToSkip(const Step& step) const {
  if (step.isBlocked()) return step.edge == Step::kIntoWall ? EventKind::kWall : EventKind::kCorner;
  if (tree_.recordOf(step.to).isClosed) {
    return rules_.closed == Closed::kOnlyThePath ? EventKind::kOnPath : EventKind::kClosed;
  }
  return rules_.keeps == Keeps::kFirst ? EventKind::kSeen : EventKind::kNoBetter;
}

Status AStar::arrive(int entry, StopReason reason) {
  goalEntry_ = entry;
  if (reason == StopReason::kGoal) recorder_.follow(Sequel::kStop);
  recorder_.stop(reason, tree_[entry].node, tree_[entry].g);
  return finish(Status::kFound, tree_[entry].node);
}

Status AStar::giveUp(StopReason reason) {
  if (recorder_.isOn()) recorder_.stop(reason, space_->starts().front());
  // A beam that has dropped something cannot say that there is no path.
  return finish(reason == StopReason::kExhausted && !hasDropped_ ? Status::kUnreachable : Status::kLimit);
}

}  // namespace astar
