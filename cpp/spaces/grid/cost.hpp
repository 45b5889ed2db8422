#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace astar {

/// A fixed-point cost on a grid. Integer sums cannot drift, so equal costs compare equal on every machine.
/// The dearest route (4096² diagonal steps of length 2 into tiles of cost 99) needs 59 bits.
using Cost = std::int64_t;

/// The cost of one straight step on floor. It is decimal so that five diagonals of 1.4 are exactly 7.
inline constexpr Cost kUnit = 100'000'000;

/// More than any route costs.
inline constexpr Cost kInfinity = (Cost{1} << 59) - 1;

inline Cost toCost(double value) { return static_cast<Cost>(std::rint(value * kUnit)); }

inline double toNumber(Cost cost) { return static_cast<double>(cost) / kUnit; }

/// A square root whose multiples of √2 are rounded as diagonal steps are, so that the two tie.
inline double squareRoot(double value) {
  const double diagonals = std::sqrt(value / 2);
  return diagonals == std::floor(diagonals) ? diagonals * toNumber(toCost(std::numbers::sqrt2)) : std::sqrt(value);
}

}  // namespace astar
