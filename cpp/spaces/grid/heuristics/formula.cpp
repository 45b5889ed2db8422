#include "spaces/grid/heuristics/formula.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdlib>

#include "spaces/grid/cost.hpp"

namespace astar {
namespace {

using Op = Formula::Op;

int argumentCount(Op op) { return static_cast<int>(op >= Op::kNegate) + static_cast<int>(op >= Op::kAdd); }

/// For exponents 0.5 and 0 to 9. std::pow rounds differently from one library to the next.
double power(double base, double exponent) {
  if (exponent == 0.5) return squareRoot(base);
  double result = 1;
  for (int times = 1; times <= std::min(exponent, 9.0); ++times) result *= base;
  return result;
}

double combine(Op op, double a, double b) {
  // min and max would hide a NaN, and with it the user's mistake.
  if (std::isnan(b)) return b;
  switch (op) {
    case Op::kAdd: return a + b;
    case Op::kSubtract: return a - b;
    case Op::kMultiply: return a * b;
    case Op::kDivide: return a / b;
    case Op::kRemainder: return std::fmod(a, b);
    case Op::kPower: return power(a, b);
    case Op::kMin: return std::min(a, b);
    default: return std::max(a, b);
  }
}

}  // namespace

bool Formula::append(Op op, double number) {
  if (op > Op::kMax || length_ == kMaxLength || depth_ < argumentCount(op)) return false;
  depth_ += 1 - argumentCount(op);
  ops_[length_] = op;
  numbers_[length_++] = number;
  return true;
}

double Formula::evaluate(Point cell, Point target) const {
  assert(!empty());
  // The value on top stays out of the array, which is left unset because this runs for every cell.
  std::array<double, kMaxLength> below;
  int depth = 0;
  double top = 0;
  for (int i = 0; i < length_; ++i) {
    if (argumentCount(ops_[i]) == 0) below[depth++] = top;
    switch (ops_[i]) {
      case Op::kNumber: top = numbers_[i]; break;
      case Op::kDx: top = std::abs(cell.x - target.x); break;
      case Op::kDy: top = std::abs(cell.y - target.y); break;
      case Op::kX: top = cell.x; break;
      case Op::kY: top = cell.y; break;
      case Op::kNegate: top = -top; break;
      case Op::kAbs: top = std::abs(top); break;
      case Op::kSqrt: top = squareRoot(top); break;
      default: top = combine(ops_[i], below[--depth], top);
    }
  }
  return top;
}

}  // namespace astar
