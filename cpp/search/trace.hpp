#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.hpp"
#include "rules/cost.hpp"

namespace astar {

/// web/engine/trace.ts lists the names of these values in the same order.
enum class EventKind : std::uint8_t {
  // Changes to a cell.
  kTake,
  kAdd,
  kImprove,
  kReopen,
  /// Depth-first search met a cell that is on the stack, and moved it to the top.
  kLift,
  /// The two frontiers joined more cheaply than before; g is the cost of the whole route.
  kMeet,
  // Neighbours that were skipped; g is what the way there would have cost.
  kWall,
  kCorner,
  kClosed,
  kNoBetter,
  kSeen,
  kDeadEnd,
};

/// The listener of an untraced search. It compiles to nothing.
struct NoTrace {
  static constexpr bool wantsSkips() { return false; }
  static void record(EventKind /*kind*/, int /*side*/, CellIndex /*cell*/, Cost /*g*/, Cost /*h*/ = 0) {}
};

/// The listener that writes down what a search does, in columns that JavaScript reads as typed arrays.
struct Trace {
  /// Skips are two thirds of all events, so they stop being recorded after this many expansions.
  static constexpr int kDetailedExpansions = 100'000;
  static constexpr int kKindShift = 24;
  static constexpr int kSideShift = 28;

  /// The cell in the low bits, then the kind, then the side: 0 from the start, 1 from the goal.
  std::vector<std::uint32_t> words;
  /// Fixed-point costs, which a double holds exactly up to 90 million steps.
  std::vector<double> g;
  std::vector<double> h;
  int expansions = 0;

  [[nodiscard]] bool wantsSkips() const { return expansions <= kDetailedExpansions; }

  [[gnu::noinline]] void record(EventKind kind, int side, CellIndex cell, Cost cellG, Cost cellH = 0) {
    if (kind == EventKind::kTake) ++expansions;
    if (kind >= EventKind::kWall && !wantsSkips()) return;
    words.push_back(cell | (static_cast<int>(kind) << kKindShift) | (side << kSideShift));
    g.push_back(static_cast<double>(cellG));
    h.push_back(static_cast<double>(cellH));
  }

  /// Forgets the events so far, once they have been read.
  void drain() {
    words.clear();
    g.clear();
    h.clear();
  }
};

}  // namespace astar
