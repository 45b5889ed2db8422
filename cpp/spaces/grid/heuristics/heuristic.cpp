#include "spaces/grid/heuristics/heuristic.hpp"

#include <numbers>
#include <vector>

namespace astar {
namespace {

HeuristicRule ruleOf(const Options& options, double weight) {
  using std::numbers::sqrt2;
  const auto linear = [&](double diagonal) { return HeuristicRule{EstimateKind::kLinear, 1, diagonal, weight}; };
  if (options.formula != nullptr) return {EstimateKind::kFormula, 0, 0, weight};
  const double openDiagonal = options.moves == 8 ? options.diagonalCost : 2;
  switch (options.heuristic) {
    // Those of other kinds of space count as the usual one.
    case HeuristicKind::kMisplaced:
    case HeuristicKind::kConflicts:
    case HeuristicKind::kStraightLine:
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

Heuristic::Heuristic(const Options& options, const Scale& scale, Point target, double weight)
    : target_(target), rule_(ruleOf(options, weight)), parts_(scale.parts), formula_(options.formula) {
  // Each is rounded as a step is, so that over the cheapest ground h is exact.
  const auto costOf = [&](double length) {
    return toCost(weight * toNumber(times(scale.lengthOf(length), scale.cheapest)));
  };
  straight_ = costOf(rule_.straight);
  diagonal_ = costOf(rule_.diagonal);
  rule_.straight *= scale.cheapest;
  rule_.diagonal *= scale.cheapest;
  if (scale.cheapest == 0 && rule_.kind != EstimateKind::kLandmarks && formula_ == nullptr) rule_ = {};
}

Heuristic Heuristic::of(const Query& query, const Scale& scale, Point target) {
  if (query.algorithm.h == UseOfH::kNone || query.goals.empty()) return {};
  Options options = query.options;
  if (query.algorithm.expands == Expansion::kAnyAngle && options.heuristic == HeuristicKind::kAuto) {
    options.heuristic = HeuristicKind::kEuclidean;
  }
  return {options, scale, target, query.weight()};
}

Heuristic Heuristic::overOpenFloor(const Options& options, const Scale& scale, Point target) {
  return weighted(movesOf(options), scale, target);
}

Heuristic Heuristic::towardsAny(const Grid& grid, std::span<const CellIndex> targets) const {
  if (targets.empty() || rule_.kind == EstimateKind::kZero) return *this;
  Heuristic turned = towards(grid.pointOf(targets.front()));
  if (targets.size() == 1) return turned;
  std::vector<Point> points;
  for (const CellIndex target : targets) points.push_back(grid.pointOf(target));
  turned.targets_ = std::make_shared<Targets>(points);
  return turned;
}

std::optional<Cost> Heuristic::toNearest(Point cell) const {
  std::optional<Cost> least = kInfinity;
  // Every built-in h grows with the distance. A formula may not, and so sees every target.
  const auto isTooFar = [&](Point nearest) {
    if (formula_ != nullptr) return !least.has_value();
    return (rule_.kind == EstimateKind::kEuclidean ? nonlinear(cell, nearest) : linear(cell, nearest)) >= least;
  };
  targets_->visitNear(cell, isTooFar, [&](Point target) {
    // Nothing is less than any value, so one that is unusable spoils the rest.
    least = std::min(least, isLinearKind() ? linear(cell, target) : nonlinear(cell, target));
  });
  return least;
}

std::optional<Cost> Heuristic::nonlinear(Point cell, Point target) const {
  if (rule_.kind == EstimateKind::kLandmarks) {
    const Cost bound =
        heading_ == Heading::kForward ? landmarks_->bound(cell, target) : landmarks_->bound(target, cell);
    return std::max(linear(cell, target), static_cast<Cost>(rule_.weight * static_cast<double>(bound)));
  }
  if (formula_ == nullptr) {
    const Cost length = toCost(rule_.weight * squareRoot(squaredLength(cell - target))) * parts_;
    return rule_.straight == 1 ? length : times(length, rule_.straight);
  }
  const double value = formula_->evaluate(cell, target);
  // Rounding can leave a true zero a hair below it.
  const bool isUsable = value * kUnit > -0.5 && value <= kMaxFormulaValue;
  if (!isUsable) return std::nullopt;
  // Far beyond any route's cost, and still short of overflow.
  constexpr double kHighest = 4e10;
  return toCost(std::min(rule_.weight * std::max(value, 0.0) * static_cast<double>(parts_), kHighest));
}

}  // namespace astar
