#include "rules/heuristic.hpp"

#include <numbers>

namespace astar {
namespace {

double countedDiagonal(const Options& options) {
  switch (options.heuristic) {
    case HeuristicKind::kAuto: return options.moves == 8 ? options.diagonalCost : 2;
    case HeuristicKind::kManhattan: return 2;
    case HeuristicKind::kChebyshev: return 1;
    case HeuristicKind::kOctile:
      // Whoever rounds √2 for a step, as the 10 and 14 convention does, rounds it in h too.
      if (options.diagonalCost >= 1.4 && options.diagonalCost < std::numbers::sqrt2) return options.diagonalCost;
      [[fallthrough]];
    default: return std::numbers::sqrt2;
  }
}

}  // namespace

Heuristic::Heuristic(const Options& options, Point target) : target_(target) {
  if (addsEstimate(options.algorithm)) {
    weight_ = options.weight;
  } else if (options.algorithm != Algorithm::kGreedy) {
    return;
  }
  formula_ = options.formula;
  if (formula_ == nullptr && options.heuristic == HeuristicKind::kZero) return;
  linear_ = formula_ == nullptr && options.heuristic != HeuristicKind::kEuclidean;
  straight_ = toCost(weight_);
  diagonal_ = toCost(weight_ * toNumber(toCost(countedDiagonal(options))));
}

Heuristic::Heuristic(const Movement& movement, Point target)
    : target_(target), straight_(movement.length(kRight)), diagonal_(movement.length(kUpRight)) {}

Cost Heuristic::nonlinear(Point cell) const {
  const Point away = cell - target_;
  if (formula_ == nullptr) return toCost(weight_ * squareRoot((away.x * away.x) + (away.y * away.y)));
  const double value = formula_->evaluate(cell, target_);
  // Rounding can leave a true zero a hair below it.
  const bool valid = value * kUnit > -0.5 && value <= kMaxFormulaValue;
  return valid ? toCost(weight_ * std::max(value, 0.0)) : kInvalid;
}

}  // namespace astar
