#pragma once

#include <cstdint>
#include <numbers>

namespace astar {

class Formula;

enum class CornerCutting : std::uint8_t { kNever, kOneWall, kAlways };
enum class HeuristicKind : std::uint8_t {
  kAuto,
  kManhattan,
  kOctile,
  kEuclidean,
  kChebyshev,
  kZero,
  kLandmarks,
  // A sliding puzzle's.
  kMisplaced,
  kConflicts,
  // A graph's.
  kStraightLine,
};
enum class Ties : std::uint8_t { kLowH, kFifo, kLifo, kName, kStraight };
/// The order in which a node's successors are offered.
enum class Neighbours : std::uint8_t { kListed, kReverse, kName };
enum class Revisit : std::uint8_t { kAuto, kNever, kAlways };
/// When a node is checked for being a goal: when it is taken, or when it is first offered.
enum class GoalTest : std::uint8_t { kExpand, kGenerate };

/// An order of all eight directions is an octal number, read from its last digit.
inline constexpr int kClockwise = 076543210;
/// In place of one of those directions.
inline constexpr int kAnyFacing = -1;

/// The direction at a place in such an order, from 0 to 7.
constexpr int directionAt(int order, int place) { return (order >> (3 * place)) & 07; }

/// What the caller chose. docs/reference/engine.md describes each, and web/engine checks them.
struct Options {
  // A course's rules.
  Ties ties = Ties::kLowH;
  Neighbours neighbours = Neighbours::kListed;
  Revisit revisit = Revisit::kAuto;
  GoalTest goalTest = GoalTest::kExpand;
  int beamWidth = 3;
  /// How many steps the search may look at; 0 for the usual.
  int limit = 0;

  HeuristicKind heuristic = HeuristicKind::kAuto;
  /// Multiplies h.
  double weight = 1;

  // Only a grid reads the rest, but for a puzzle's directions.
  int moves = 4;
  CornerCutting cornerCutting = CornerCutting::kNever;
  double diagonalCost = std::numbers::sqrt2;
  /// Whether the start's own cost is paid too.
  bool countStart = false;
  /// The order in which a cell's neighbours are listed.
  int directions = kClockwise;
  /// Replaces `heuristic` unless null. It must outlive the search.
  const Formula* formula = nullptr;
  /// Where the goal cannot be reached, go to the reachable cell nearest it.
  bool closest = false;
  /// Every goal must be reached, in any order.
  bool visitAll = false;
  /// How many moves may enter a wall.
  int breaks = 0;
  /// Of a quarter turn.
  double turnCost = 0;
  /// At the start.
  int facing = kAnyFacing;
};

/// The same steps at the same costs, and otherwise the defaults.
inline Options movesOf(const Options& options) {
  return {.moves = options.moves,
          .cornerCutting = options.cornerCutting,
          .diagonalCost = options.diagonalCost,
          .countStart = options.countStart};
}

}  // namespace astar
