#include "spaces/grid/heuristics/heuristic.hpp"

#include <numbers>

namespace astar {
namespace {

HeuristicRule ruleOf(const Options& options, double weight) {
  using std::numbers::sqrt2;
  const auto linear = [&](double diagonal) { return HeuristicRule{EstimateKind::kLinear, 1, diagonal, weight}; };
  if (options.formula != nullptr) return {EstimateKind::kFormula, 0, 0, weight};
  const double openDiagonal = options.moves == 8 ? options.diagonalCost : 2;
  switch (options.heuristic) {
    case HeuristicKind::kAuto: return linear(openDiagonal);
    case HeuristicKind::kLandmarks: return {EstimateKind::kLandmarks, 1, openDiagonal, weight};
    case HeuristicKind::kManhattan: return linear(2);
    case HeuristicKind::kChebyshev: return linear(1);
    case HeuristicKind::kOctile:
      // Whoever rounds √2 for a step, as the 10 and 14 convention does, rounds it in h too.
      return linear(options.diagonalCost >= 1.4 ? std::min(options.diagonalCost, sqrt2) : sqrt2);
    case HeuristicKind::kEuclidean: return {EstimateKind::kEuclidean, 1, sqrt2, weight};
    case HeuristicKind::kZero: break;
  }
  return {};
}

}  // namespace

Heuristic::Heuristic(const Options& options, Point target, double weight)
    : target_(target), rule_(ruleOf(options, weight)), formula_(options.formula) {
  straight_ = toCost(weight * rule_.straight);
  diagonal_ = toCost(weight * toNumber(toCost(rule_.diagonal)));
}

Heuristic Heuristic::of(const Query& query, Point target) {
  if (query.algorithm.h == UseOfH::kNone || query.goals.empty()) return {};
  Options options = query.options;
  if (query.algorithm.expands == Expansion::kAnyAngle && options.heuristic == HeuristicKind::kAuto) {
    options.heuristic = HeuristicKind::kEuclidean;
  }
  return {options, target, query.weight()};
}

Heuristic Heuristic::overOpenFloor(const Options& options, Point target) { return weighted(movesOf(options), target); }

std::optional<Cost> Heuristic::nonlinear(Point cell) const {
  if (rule_.kind == EstimateKind::kLandmarks) {
    const Cost bound =
        heading_ == Heading::kForward ? landmarks_->bound(cell, target_) : landmarks_->bound(target_, cell);
    return std::max(linear(cell), static_cast<Cost>(rule_.weight * static_cast<double>(bound)));
  }
  if (formula_ == nullptr) return toCost(rule_.weight * squareRoot(squaredLength(cell - target_)));
  const double value = formula_->evaluate(cell, target_);
  // Rounding can leave a true zero a hair below it.
  const bool isUsable = value * kUnit > -0.5 && value <= kMaxFormulaValue;
  if (!isUsable) return std::nullopt;
  return toCost(rule_.weight * std::max(value, 0.0));
}

}  // namespace astar
