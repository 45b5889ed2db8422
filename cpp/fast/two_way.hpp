#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "fast/frontier.hpp"
#include "fast/tuned_search.hpp"

namespace astar {

/// The tuned form of search/bidirectional.cpp.
template <class Parts, bool kIsTraced>
class TwoWay final : public TunedSearch {
 public:
  TwoWay(const Parts& fromStart, const Parts& fromGoal, Trace* trace)
      : sides_{{{fromStart, Recorder(trace, 0), {this}}, {fromGoal, Recorder(trace, 1), {this}}}},
        isClosedFinal_(!fromStart.open.reopens()) {
    // Only the side from the start can have a formula.
    failAt(sides_[0].badCell());
    // The start may be the goal.
    if (isRunning()) checkMeeting(fromGoal.origin);
  }

  Status advance(int expansions) override {
    for (Taken taken; expansions > 0 && isRunning(); --expansions, turn_ = 1 - turn_) {
      auto& side = sides_[turn_];
      if (!side.take(taken)) return stop();
      count(taken.place);
      if (taken.priority >= cost_) {
        side.recorder().follow(Sequel::kStop);
        return stop();
      }
      if (isClosedFinal_ && sides_[1 - turn_].records()[taken.id].closed()) {
        side.recorder().follow(Sequel::kSettled);
      } else {
        side.expand(taken);
      }
      failAt(side.badCell());
    }
    return progress_.status;
  }

  void writePathTo(NodeId cell, std::vector<NodeId>& path) const override {
    sides_[0].appendWayBack(cell, path);
    std::ranges::reverse(path);
    path.pop_back();
    sides_[1].appendWayBack(cell, path);
  }

 private:
  struct MeetingWatcher {
    TwoWay* search;
    [[gnu::always_inline]] void operator()(NodeId cell) const { search->checkMeeting(cell); }
  };

  [[gnu::always_inline]] void checkMeeting(NodeId cell) {
    const Cost cost = sides_[0].records()[cell].g() + sides_[1].records()[cell].g();
    if (cost >= cost_) return;
    meeting_ = cell;
    cost_ = cost;
    sides_[turn_].recorder().write(EventKind::kMeet, cell, static_cast<double>(cost));
  }

  Status stop() {
    Recorder& recorder = sides_[turn_].recorder();
    if (meeting_ == kNoNode) {
      recorder.stop(StopReason::kExhausted, sides_[turn_].origin());
      return finish(Status::kUnreachable);
    }
    recorder.stop(StopReason::kCannotImprove, meeting_, static_cast<double>(cost_));
    return finish(Status::kFound, meeting_);
  }

  std::array<Frontier<Parts, kIsTraced, MeetingWatcher>, 2> sides_;
  bool isClosedFinal_;
  int turn_ = 0;
  /// Where the sides join most cheaply so far, and what that path costs.
  NodeId meeting_ = kNoNode;
  Cost cost_ = kInfinity;
};

}  // namespace astar
