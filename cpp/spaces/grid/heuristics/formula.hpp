#pragma once

#include <array>
#include <cstdint>

#include "spaces/grid/point.hpp"

namespace astar {

/// A typed heuristic as a program for a stack machine, in postfix order.
class Formula {
 public:
  /// Operands first, then operators of one argument, then of two.
  enum class Op : std::uint8_t {
    kNumber,
    kDx,
    kDy,
    kX,
    kY,
    kNegate,
    kAbs,
    kSqrt,
    kAdd,
    kSubtract,
    kMultiply,
    kDivide,
    kRemainder,
    kPower,
    kMin,
    kMax
  };

  static constexpr int kMaxLength = 200;

  /// Returns false, and adds nothing, when the program is full or the operator lacks arguments.
  bool append(Op op, double number = 0);
  [[nodiscard]] bool empty() const { return length_ == 0; }
  /// `dx` and `dy` are the distances to `target`, never negative. The formula must not be empty.
  [[nodiscard]] double evaluate(Point cell, Point target) const;

 private:
  std::array<Op, kMaxLength> ops_{};
  std::array<double, kMaxLength> numbers_{};
  int length_ = 0;
  int depth_ = 0;
};

}  // namespace astar
