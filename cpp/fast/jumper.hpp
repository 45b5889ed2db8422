#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "spaces/grid/grid.hpp"
#include "spaces/grid/heuristics/landmarks.hpp"
#include "spaces/grid/movement.hpp"

namespace astar {

/// Where a ray ended.
struct Landing {
  Point cell;
  Direction arrival;
  /// Where its last straight stretch began.
  Point lastLegStart;
  /// The cost of the way there from the cell that was expanded.
  Cost cost;
  /// False where the ray met a wall and found nothing.
  bool isJumpPoint;
};

/// On a grid whose free tiles all cost the same.
struct StepCosts {
  Cost straight = 0;
  Cost diagonal = 0;
};

/// Finds the successors of jump point search (Harabor and Grastien).
///
/// Of all equally short paths it follows only those that *sweep* (move diagonally, or vertically under
/// four moves) before they *scan* (move straight). Such a path turns otherwise only beside a wall, so the
/// cells in between need not be queued. Nor are the cells of a sweep: its scans report directly.
class Jumper {
 public:
  /// A ray is cut after `reach` cells, and its end counts as a jump point.
  Jumper(const Grid& grid, const Movement& movement, StepCosts costs, Point goal, int reach)
      : grid_(grid), movement_(movement), costs_(costs), goal_(goal), reach_(reach) {}

  /// The directions worth following from a cell that was entered by `arrival`.
  [[nodiscard]] Directions onward(CellIndex cell, Direction arrival) const {
    const Directions free = grid_.freeNeighbours(cell);
    Directions ways = forced(free, arrival);
    ways.add(arrival);
    for (const int side : {-1, 1}) ways.add(branch(arrival, side), sweeps(arrival));
    return ways & movement_.legal(free);
  }

  [[nodiscard]] bool sweeps(Direction direction) const {
    return movement_.hasDiagonals() ? isDiagonal(direction) : kOffsets[direction].x == 0;
  }

  /// Whether a sweep finds a jump point at this cell, or by the scans from it.
  [[nodiscard]] bool findsAny(CellIndex cell, Direction sweep) const {
    bool isFound = mustTurn(cell, sweep);
    const Point from = grid_.pointOf(cell);
    for (const int side : {-1, 1}) {
      scan(Ray(*this, from, branch(sweep, side)), from, 0, [&](const Landing& end) { isFound |= end.isJumpPoint; });
    }
    return isFound;
  }

  /// Given `strides`, a sweep passes over the cells where it would find nothing, and does not report their dead ends.
  template <class Visit>
  void jump(Point from, Direction direction, const Strides* strides, const Visit& visit) const {
    if (!sweeps(direction)) {
      scan(Ray(*this, from, direction), from, 0, visit);
      return;
    }
    const Point step = kOffsets[direction];
    const Ray left(*this, from, branch(direction, -1), step);
    const Ray right(*this, from, branch(direction, 1), step);
    Landing at{from, direction, from, 0, false};
    CellIndex cell = grid_.indexOf(from);
    int steps = 0;
    const auto advance = [&](int count) {
      steps += count;
      cell += count * grid_.neighbour(0, direction);
      at.cell = at.cell + (step * count);
      at.cost += count * (isDiagonal(direction) ? costs_.diagonal : costs_.straight);
    };
    while (true) {
      if (strides != nullptr) {
        advance(static_cast<int>(std::min<unsigned>(strides[cell][direction / 2], stepsToGoal(at.cell, step) - 1)));
      }
      if (!movement_.legal(grid_.freeNeighbours(cell)).has(direction)) break;
      advance(1);
      at.isJumpPoint = at.cell == goal_ || steps == reach_ || mustTurn(cell, direction);
      if (at.isJumpPoint) break;
      scan(left.after(steps), at.cell, at.cost, visit);
      scan(right.after(steps), at.cell, at.cost, visit);
    }
    visit(at);
  }

  /// The step that leads from `cell` back towards the jump point `parent`, and how many times it is made.
  static std::pair<Point, int> legBack(const Movement& movement, Point cell, Point parent) {
    const Point away = parent - cell;
    const Point sign{std::clamp(away.x, -1, 1), std::clamp(away.y, -1, 1)};
    const int wider = std::abs(away.x) - (movement.hasDiagonals() || away.x == 0 ? std::abs(away.y) : 0);
    if (wider == 0) return {sign, std::abs(away.x)};
    return {wider > 0 ? Point{sign.x, 0} : Point{0, sign.y}, std::abs(wider)};
  }

 private:
  /// A scan's place in the bit lanes. A sweep moves it along instead of working it out for each cell.
  struct Ray {
    Ray(const Jumper& jumper, Point from, Direction straight, Point sweepStep = {})
        : lanes(jumper.grid_.lanes(straight)),
          direction(straight),
          first(lanes.bitOf(from)),
          shift(lanes.bitOf(from + sweepStep) - first),
          goal(lanes.bitOf(jumper.goal_)) {}

    [[nodiscard]] Ray after(int steps) const {
      Ray moved = *this;
      moved.first += steps * shift;
      return moved;
    }

    BitLanes::Reader lanes;
    Direction direction;
    int first;
    int shift;
    int goal;
  };

  /// After how many steps a sweep is level with the goal, where a scan may meet it. 0 or less if it never is.
  [[nodiscard]] int stepsToGoal(Point from, Point step) const {
    const int down = (goal_.y - from.y) * step.y;
    return step.x == 0 ? down : std::min(down, (goal_.x - from.x) * step.x);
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

  [[nodiscard]] bool mustTurn(CellIndex cell, Direction sweep) const {
    if (!movement_.cutsCorners()) [[likely]]
      return false;
    const Directions free = grid_.freeNeighbours(cell);
    return (forced(free, sweep) & movement_.legal(free)) != Directions{};
  }

  /// Runs straight, a machine word of cells at a time, to a jump point, the goal or a wall.
  template <class Visit>
  [[gnu::always_inline]] void scan(const Ray& ray, Point from, Cost costSoFar, const Visit& visit) const {
    // The first bit of a read is where the ray stands, and the last is only looked at from the side.
    constexpr int kCellsPerRead = BitLanes::kBitsPerRead - 2;
    constexpr std::uint64_t kAhead = ((std::uint64_t{1} << kCellsPerRead) - 1) << 1;
    const auto wallEnds = [&](int bit) { return ray.lanes.read(bit) & ~(ray.lanes.read(bit) << 1); };

    // The goal's bit comes before this lane's closing wall only if the goal is straight ahead.
    const int limit = static_cast<int>(std::min<unsigned>(reach_, ray.goal - ray.first));
    int distance = 0;
    bool found = true;
    do {
      const int bit = ray.first + distance;
      const std::uint64_t walls = ~ray.lanes.read(bit);
      const std::uint64_t turns = wallEnds(bit - ray.lanes.laneBits) | wallEnds(bit + ray.lanes.laneBits);
      // A path that may cut the corner turns one cell before the wall ends.
      const std::uint64_t stops = (walls | (turns >> static_cast<int>(movement_.cutsCorners()))) & kAhead;
      if (stops != 0) {
        const int stop = std::countr_zero(stops);
        found = ((walls >> stop) & 1) == 0;
        distance += found ? stop : stop - 1;
        break;
      }
      distance += kCellsPerRead;
    } while (distance < limit);
    found = found || distance >= limit;
    distance = std::min(distance, limit);
    visit(Landing{from + (kOffsets[ray.direction] * distance), ray.direction, from,
                  costSoFar + (distance * costs_.straight), found});
  }

  const Grid& grid_;
  Movement movement_;
  StepCosts costs_;
  Point goal_;
  int reach_;
};

}  // namespace astar
