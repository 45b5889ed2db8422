#pragma once

// The words in which a search tells what it does, and why.

#include <cstdint>

namespace astar {

enum class EventKind : std::uint8_t {
  // Changes to a node.
  kTake,
  kAdd,
  kImprove,
  kReopen,
  /// Depth-first search met a node that is on the stack, and moved it to the top.
  kLift,

  /// Two frontiers joined more cheaply than before, or as cheaply and straighter; g is the cost of the whole route.
  kMeet,
  kStop,

  // Neighbours that were skipped; g is what the way there would have cost.
  kWall,
  kCorner,
  kClosed,
  kNoBetter,
  kSeen,
  kDeadEnd,
  /// Its f is over this round's bound.
  kOverBound,
  /// It is on the way to the node being expanded.
  kOnPath,

  /// Beam search let an open entry go.
  kDrop,
  /// A deepening search begins afresh; g is its bound.
  kRound,
};

/// A number that only some events have.
enum class NoteKind : std::uint8_t {
  /// Of a step along an edge: its index.
  kEdge,
  /// Of a jump: the node where it turns. Of a line at any angle: the node where it begins.
  kBend,
  // Where a node can have several entries at once, it does not say which is meant. These name one by its event.
  /// Of a take or a drop.
  kEntry,
  /// Of a take.
  kRunnerUp,
  // Of an entry, if the order needs them. See SortValues.
  kLevel,
  kTie,
};

/// What put a node ahead of the runner-up.
enum class DecidedBy : std::uint8_t {
  kAlone,
  kPriority,
  kLowH,
  kReadingOrder,
  kOldest,
  kNewest,
  kName,
  kStraight,
  kDepth
};

/// What a search does with a node that it has taken.
enum class Sequel : std::uint8_t {
  kExpand,
  kStop,
  /// The other side has closed it, so the best way on is known already.
  kSettled,
  /// It is as deep as this round goes.
  kCut,
};

enum class StopReason : std::uint8_t {
  kGoal,
  kCannotImprove,
  kExhausted,
  kStartBlocked,
  kGoalBlocked,
  kGoalOffered,
  kLimit,
  /// The landmark tables show that there is no way, so nothing was searched.
  kCutOff,
  /// The goal is a wall, and no cell is nearer to it than this one.
  kNearest,
};

}  // namespace astar
