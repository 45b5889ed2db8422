#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "grid/grid.hpp"
#include "rules/movement.hpp"

namespace astar {

/// Where a ray ended.
struct Landing {
  Point cell;
  Direction arrival;
  /// The length of the way there from the cell that was expanded.
  Cost length;
  /// False where the ray met a wall and found nothing.
  bool isJumpPoint;
};

/// Finds the successors of jump point search (Harabor and Grastien).
///
/// Of all equally short paths it follows only those that *sweep* (move diagonally, or vertically under
/// four moves) before they *scan* (move straight). Such a path turns otherwise only beside a wall, so the
/// cells in between need not be queued. Nor are the cells of a sweep: its scans report directly.
class Jumper {
 public:
  /// A ray is cut after `reach` cells, and its end counts as a jump point.
  Jumper(const Grid& grid, const Movement& movement, Point goal, int reach)
      : grid_(grid), movement_(movement), goal_(goal), reach_(reach) {}

  /// The directions worth following from a cell that was entered by `arrival`.
  [[nodiscard]] Directions onward(CellIndex cell, Direction arrival) const {
    const Directions free = grid_.freeNeighbours(cell);
    Directions ways = forced(free, arrival);
    ways.add(arrival);
    for (const int side : {-1, 1}) ways.add(branch(arrival, side), sweeps(arrival));
    return ways & movement_.legal(free);
  }

  template <class Visit>
  void jump(Point from, Direction direction, const Visit& visit) const {
    if (!sweeps(direction)) {
      visit(scan(from, direction, 0));
      return;
    }
    Landing at{from, direction, 0, false};
    for (int steps = 1; movement_.legal(freeAround(at.cell)).has(direction); ++steps) {
      at.cell = at.cell + kOffsets[direction];
      at.length += movement_.length(direction);
      at.isJumpPoint = at.cell == goal_ || steps == reach_ || mustTurn(at.cell, direction);
      if (at.isJumpPoint) break;
      for (const int side : {-1, 1}) visit(scan(at.cell, branch(direction, side), at.length));
    }
    visit(at);
  }

  /// The step that leads from `cell` back towards the jump point `parent`.
  static Point stepBack(const Movement& movement, Point cell, Point parent) {
    const Point away = parent - cell;
    const Point sign{std::clamp(away.x, -1, 1), std::clamp(away.y, -1, 1)};
    if (!movement.hasDiagonals()) return sign.x != 0 ? Point{sign.x, 0} : sign;
    const int wider = std::abs(away.x) - std::abs(away.y);
    return {wider >= 0 ? sign.x : 0, wider <= 0 ? sign.y : 0};
  }

 private:
  [[nodiscard]] Directions freeAround(Point cell) const { return grid_.freeNeighbours(grid_.indexOf(cell)); }

  [[nodiscard]] bool sweeps(Direction direction) const {
    return movement_.hasDiagonals() ? isDiagonal(direction) : kOffsets[direction].x == 0;
  }

  [[nodiscard]] Direction branch(Direction sweep, int side) const {
    return turn(sweep, movement_.hasDiagonals() ? side : 2 * side);
  }

  /// The turns that a wall makes necessary: without it, the parent had a way there that is no longer.
  [[nodiscard]] Directions forced(Directions free, Direction arrival) const {
    Directions turns;
    for (const int side : {-1, 1}) {
      const auto towards = [&](int eighths) { return turn(arrival, side * eighths); };
      if (movement_.cutsCorners()) {
        const int ahead = isDiagonal(arrival) ? 2 : 1;
        turns.add(towards(ahead), !free.has(towards(ahead + 1)));
      } else if (!sweeps(arrival) && !free.has(towards(3))) {
        turns.add(towards(1));
        turns.add(towards(2));
      }
    }
    return turns;
  }

  [[nodiscard]] bool mustTurn(Point cell, Direction sweep) const {
    if (!movement_.cutsCorners()) return false;
    const Directions free = freeAround(cell);
    return (forced(free, sweep) & movement_.legal(free)) != Directions{};
  }

  /// Runs straight, a machine word of cells at a time, to a jump point, the goal or a wall.
  [[nodiscard]] Landing scan(Point from, Direction direction, Cost lengthSoFar) const {
    // The first bit of a read is where the ray stands, and the last is only looked at from the side.
    constexpr int kCellsPerRead = BitLanes::kBitsPerRead - 2;
    constexpr std::uint64_t kAhead = ((std::uint64_t{1} << kCellsPerRead) - 1) << 1;
    const auto wallEnds = [](std::uint64_t free) { return free & ~(free << 1); };

    const BitLanes& lanes = grid_.lanes(direction);
    const int first = lanes.bitOf(from);
    // The goal's bit comes before this lane's closing wall only if it is straight ahead.
    const int limit = static_cast<int>(std::min<unsigned>(reach_, lanes.bitOf(goal_) - first));
    int distance = 0;
    bool found = true;
    for (; distance < limit; distance += kCellsPerRead) {
      const int bit = first + distance;
      const std::uint64_t walls = ~lanes.read(bit);
      std::uint64_t turns = wallEnds(lanes.read(bit - lanes.laneBits())) | wallEnds(lanes.read(bit + lanes.laneBits()));
      // A path that may cut the corner turns one cell before the wall ends.
      if (movement_.cutsCorners()) turns >>= 1;
      const std::uint64_t stops = (walls | turns) & kAhead;
      if (stops == 0) continue;
      const int stop = std::countr_zero(stops);
      found = ((walls >> stop) & 1) == 0;
      distance += found ? stop : stop - 1;
      break;
    }
    found = found || distance >= limit;
    distance = std::min(distance, limit);
    return {from + (kOffsets[direction] * distance), direction, lengthSoFar + (distance * kUnit), found};
  }

  const Grid& grid_;
  Movement movement_;
  Point goal_;
  int reach_;
};

}  // namespace astar
