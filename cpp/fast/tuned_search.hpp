#pragma once

// The searches in this folder are tuned for grids, with a closed list. None is needed to learn
// A*: read search/astar.cpp for that. Those that go by steps write the very trace that it does, and tests/engine/fast
// holds them to that.

#include <array>
#include <cassert>
#include <memory>
#include <vector>

#include "fast/grid_memory.hpp"
#include "search/search.hpp"
#include "spaces/grid/grid_space.hpp"

namespace astar {

class TunedSearch : public Search {
 public:
  /// How many of the last takes it remembers.
  static constexpr int kRemembered = 32;

  /// Leaves the cost to the caller.
  void writePath(Path& path) const final { writePathTo(progress_.end, path.nodes); }
  /// The path to any closed cell or, in a search from both sides, through one.
  virtual void writePathTo(NodeId cell, std::vector<NodeId>& path) const = 0;

  /// The cell of a take, counted from 0. With this a search can be watched from outside, at no cost to its loop.
  [[nodiscard]] Point taken(int expansion) const {
    assert(expansion < progress_.expanded && expansion >= progress_.expanded - kRemembered);
    return lastTaken_[slotOf(expansion)];
  }

 protected:
  void count(Point taken) { lastTaken_[slotOf(progress_.expanded++)] = taken; }

  /// Finishes if a frontier has met a bad estimate.
  void failAt(NodeId badCell) {
    if (badCell != kNoNode) [[unlikely]]
      finish(Status::kBadEstimate, badCell);
  }

 private:
  static unsigned slotOf(unsigned expansion) { return expansion % kRemembered; }

  std::array<Point, kRemembered> lastTaken_{};
};

/// Null if no tuned search follows these rules. The space must be prepared, and its start must be free.
/// The space, the memory and the trace must outlive the search. The trace may be null.
std::unique_ptr<TunedSearch> beginTunedSearch(const GridSpace& space, const Rules& rules, GridMemory& memory,
                                              Trace* trace = nullptr);

}  // namespace astar
