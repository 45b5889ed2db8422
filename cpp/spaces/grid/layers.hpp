#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "search/algorithms.hpp"
#include "spaces/grid/point.hpp"

namespace astar {

/// Whether a state is more than its cell.
constexpr bool hasLayers(const Options& options) {
  return options.visitAll || options.breaks > 0 || options.turnCost > 0;
}

/// What a state has besides its cell.
struct Layer {
  /// A bit for each goal.
  int visited = 0;
  int broken = 0;
  /// A Direction, or kAnyFacing.
  int facing = kAnyFacing;
};

/// How far a move turns the walker, the shorter way round, in eighths of a circle.
inline int eighthsBetween(int facing, int next) {
  const int eighths = std::abs(facing - next);
  return facing == kAnyFacing || next == kAnyFacing ? 0 : std::min(eighths, kDirectionCount - eighths);
}

/// Numbers the layers that a query has.
struct Layers {
  Layers() = default;
  explicit Layers(const Query& query)
      : goals(query.options.visitAll ? static_cast<int>(query.goals.size()) : 0),
        breaks(query.options.breaks),
        moves(query.options.turnCost > 0 ? query.options.moves : 0),
        firstFacing(moves > 0 ? query.options.facing : kAnyFacing) {}

  /// It may be far more than a search can have.
  [[nodiscard]] double count() const { return std::ldexp((breaks + 1) * facings(), goals); }

  [[nodiscard]] int numberOf(const Layer& layer) const {
    const int facing = isOfMove(layer.facing) ? layer.facing / eighths() : moves;
    return (((layer.visited * (breaks + 1)) + layer.broken) * facings()) + facing;
  }

  [[nodiscard]] Layer at(int number) const {
    const int facing = number % facings();
    const int rest = number / facings();
    return {rest / (breaks + 1), rest % (breaks + 1), facing < moves ? facing * eighths() : firstFacing};
  }

  int goals = 0;
  int breaks = 0;
  /// 0 if turning is free.
  int moves = 0;
  int firstFacing = kAnyFacing;

 private:
  [[nodiscard]] int eighths() const { return kDirectionCount / moves; }
  [[nodiscard]] bool isOfMove(int facing) const { return moves > 0 && facing != kAnyFacing && facing % eighths() == 0; }
  /// The start needs one of its own, unless it faces as a move would leave it.
  [[nodiscard]] int facings() const { return isOfMove(firstFacing) ? moves : moves + 1; }
};

}  // namespace astar
