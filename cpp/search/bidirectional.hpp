#pragma once

#include <array>
#include <memory>

#include "search/astar.hpp"

namespace astar {

/// Bidirectional A*: a search from the start and one from the goals take turns, until no path can be cheaper than the
/// best place where they have met.
class Bidirectional final : public Search {
 public:
  /// The space must be reversible. It and the trace must outlive the search. The trace may be null.
  Bidirectional(Space& space, const Rules& rules, Trace* trace);

  Status advance(int expansions) override;
  void writePath(Path& path) const override;

 private:
  void takeTurn();
  void checkMeeting(NodeId node);
  void stop();
  /// Stops if the side whose turn it is has.
  void followSide();

  Space* space_;
  std::unique_ptr<Space> reversed_;
  Rules rules_;
  Trace* trace_;
  std::array<AStar, 2> sides_;
  int turn_ = 0;

  /// The best path so far: where its halves meet, the entry at which each ends, and what it costs.
  NodeId meeting_ = kNoNode;
  std::array<int, 2> halves_{};
  double cost_ = kNoWay;
};

}  // namespace astar
