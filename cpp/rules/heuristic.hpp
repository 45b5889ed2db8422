#pragma once

#include <algorithm>
#include <cstdlib>

#include "grid/point.hpp"
#include "rules/cost.hpp"
#include "rules/movement.hpp"
#include "rules/options.hpp"

namespace astar {

/// h: the estimated cost from a cell to one target, with the weight already applied.
class Heuristic {
 public:
  /// What a formula gives where its value is negative, not a number or over kMaxFormulaValue.
  static constexpr Cost kInvalid = -1;
  static constexpr double kMaxFormulaValue = 1e8;

  Heuristic() = default;
  /// Zero everywhere if the algorithm uses no estimate.
  Heuristic(const Options& options, Point target);
  /// The exact cost over open floor: the `auto` heuristic.
  Heuristic(const Movement& movement, Point target);

  Cost operator()(Point cell) const {
    if (!linear_) [[unlikely]]
      return nonlinear(cell);
    const int dx = std::abs(cell.x - target_.x);
    const int dy = std::abs(cell.y - target_.y);
    return (straight_ * std::abs(dx - dy)) + (diagonal_ * std::min(dx, dy));
  }

  /// Whether a built-in heuristic counts a step as more than it is long. Says nothing of a formula.
  [[nodiscard]] bool overestimates(const Movement& movement) const {
    return straight_ > movement.length(kRight) || diagonal_ > movement.length(kUpRight);
  }

 private:
  [[nodiscard]] Cost nonlinear(Point cell) const;

  Point target_;
  // Manhattan, octile and Chebyshev distance differ only in what they count for a diagonal.
  Cost straight_ = 0;
  Cost diagonal_ = 0;
  bool linear_ = true;
  double weight_ = 1;
  const Formula* formula_ = nullptr;
};

}  // namespace astar
