#include "search/bidirectional.hpp"

#include <algorithm>
#include <cassert>

namespace astar {

Bidirectional::Bidirectional(Space& space, const Rules& rules, Trace* trace)
    : space_(&space),
      reversed_(space.reversed()),
      rules_(rules),
      trace_(trace),
      sides_{{{space, rules, Recorder(trace, 0)}, {*reversed_, rules, Recorder(trace, 1)}}} {
  assert(!rules.isTreeSearch() && rules.goalTest == GoalTest::kExpand);
  for (; turn_ < 2 && isRunning(); ++turn_) {
    sides_[turn_].begin();
    sides_[turn_].onOpen = [this](NodeId node) { checkMeeting(node); };
    followSide();
  }
  turn_ = 0;
  // The start may be a goal.
  checkMeeting(space.starts().front());
}

Status Bidirectional::advance(int expansions) {
  for (; expansions > 0 && isRunning(); --expansions, turn_ = 1 - turn_) takeTurn();
  return progress_.status;
}

void Bidirectional::takeTurn() {
  AStar& side = sides_[turn_];
  const Rank* first = side.prepareNext();
  if (first == nullptr) {
    stop();
    return;
  }
  // Any path not yet seen passes an open node of this side, and so costs at least this f.
  const bool isOver = first->priority >= cost_;
  const NodeId node = side.tree()[first->entry].node;
  const bool isSettled = rules_.closed == Closed::kIsFinal && sides_[1 - turn_].tree().recordOf(node).isClosed;
  if (isOver || isSettled) {
    side.tree().takeFirst();
    ++progress_.expanded;
    Recorder(trace_, turn_).follow(isOver ? Sequel::kStop : Sequel::kSettled);
    if (isOver) stop();
    return;
  }
  const int before = side.progress().expanded;
  side.advance(1);
  progress_.expanded += side.progress().expanded - before;
  followSide();
}

void Bidirectional::checkMeeting(NodeId node) {
  const NodeRecord fromStart = sides_[0].tree().recordOf(node);
  const NodeRecord fromGoal = sides_[1].tree().recordOf(node);
  const double cost = fromStart.g + fromGoal.g;
  if (cost == kNoWay || cost > cost_) return;
  const auto isStraighter = [&] {
    return rules_.order.has(SortKey::kStraight) && space_->offLine(node) < space_->offLine(meeting_);
  };
  if (cost == cost_ && !isStraighter()) return;
  meeting_ = node;
  halves_ = {fromStart.entry, fromGoal.entry};
  cost_ = cost;
  Recorder(trace_, turn_).write(EventKind::kMeet, node, cost);
}

void Bidirectional::stop() {
  if (meeting_ == kNoNode) {
    Recorder(trace_, turn_).stop(StopReason::kExhausted, sides_[turn_].tree()[0].node);
    finish(Status::kUnreachable);
  } else {
    Recorder(trace_, turn_).stop(StopReason::kCannotImprove, meeting_, cost_);
    finish(Status::kFound, meeting_);
  }
}

void Bidirectional::followSide() {
  const Progress& side = sides_[turn_].progress();
  assert(side.status != Status::kFound);
  finish(side.status, side.end);
}

void Bidirectional::writePath(Path& path) const {
  sides_[0].tree().appendWayBack(halves_[0], path.nodes);
  std::ranges::reverse(path.nodes);
  path.nodes.pop_back();
  sides_[1].tree().appendWayBack(halves_[1], path.nodes);
  path.cost = cost_ / space_->unit();
}

}  // namespace astar
