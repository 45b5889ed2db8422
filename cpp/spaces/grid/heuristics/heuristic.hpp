#pragma once

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>

#include "search/algorithms.hpp"
#include "spaces/grid/cost.hpp"
#include "spaces/grid/heuristics/formula.hpp"
#include "spaces/grid/heuristics/landmarks.hpp"
#include "spaces/grid/heuristics/targets.hpp"
#include "spaces/grid/movement.hpp"
#include "spaces/grid/point.hpp"

namespace astar {

/// h: the estimated cost from a cell to the nearest target, with the weight already applied.
///
/// Where a cell costs less than 1, every built-in distance is multiplied by the cheapest cost. A formula is not.
class Heuristic {
 public:
  static constexpr double kMaxFormulaValue = 1e8;

  /// Zero everywhere.
  Heuristic() = default;

  /// As the query's algorithm reads its options.
  static Heuristic of(const Query& query, const Scale& scale, Point target);
  static Heuristic weighted(const Options& options, const Scale& scale, Point target) {
    return {options, scale, target, options.weight};
  }
  /// The exact cost over open floor, whichever heuristic the options name.
  static Heuristic overOpenFloor(const Options& options, const Scale& scale, Point target);

  [[nodiscard]] const HeuristicRule& rule() const { return rule_; }
  /// One of that kind needs them, built, before it is asked for h. They must outlive it.
  void use(const Landmarks& landmarks) { landmarks_ = &landmarks; }

  [[nodiscard]] Heuristic towards(Point target) const {
    Heuristic turned = *this;
    turned.target_ = target;
    turned.targets_.reset();
    return turned;
  }
  [[nodiscard]] Heuristic towardsAny(const Grid& grid, std::span<const CellIndex> targets) const;

  /// The same for the way from the target to a cell, which on terrain costs differently.
  [[nodiscard]] Heuristic reversed() const {
    Heuristic turned = *this;
    turned.heading_ = Heading::kBackward;
    return turned;
  }

  /// Nothing where a formula is negative, not a number or over kMaxFormulaValue.
  std::optional<Cost> operator()(Point cell) const {
    if (isLinear()) [[likely]]
      return linear(cell);
    return targets_ != nullptr ? toNearest(cell) : nonlinear(cell, target_);
  }

  [[nodiscard]] bool isLinear() const { return isLinearKind() && targets_ == nullptr; }

  /// With landmarks, the distance over open floor that they may better.
  [[nodiscard]] Cost linear(Point cell) const { return linear(cell, target_); }

  /// Whether a built-in heuristic counts a step as more than it may cost. Says nothing of a formula.
  [[nodiscard]] bool overestimates(const Movement& movement) const {
    if (rule_.kind == EstimateKind::kLandmarks && rule_.weight > 1) return true;
    return straight_ > movement.leastCost(kRight) || diagonal_ > movement.leastCost(kUpRight);
  }

  /// Whether no step lowers h by more than it costs, not even by rounding.
  [[nodiscard]] bool isExactlyConsistent(const Movement& movement) const {
    return (isLinearKind() || rule_.kind == EstimateKind::kLandmarks) && rule_.weight == 1 && !overestimates(movement);
  }

 private:
  Heuristic(const Options& options, const Scale& scale, Point target, double weight);

  [[nodiscard]] bool isLinearKind() const { return rule_.kind <= EstimateKind::kLinear; }
  [[nodiscard]] Cost linear(Point cell, Point target) const {
    const int dx = std::abs(cell.x - target.x);
    const int dy = std::abs(cell.y - target.y);
    return (straight_ * std::abs(dx - dy)) + (diagonal_ * std::min(dx, dy));
  }
  [[nodiscard]] std::optional<Cost> nonlinear(Point cell, Point target) const;
  [[nodiscard]] std::optional<Cost> toNearest(Point cell) const;

  Point target_;
  /// In its place, if there are several.
  std::shared_ptr<const Targets> targets_;
  // Manhattan, octile and Chebyshev distance differ only in what they count for a diagonal.
  Cost straight_ = 0;
  Cost diagonal_ = 0;
  HeuristicRule rule_;
  Cost parts_ = 1;
  const Formula* formula_ = nullptr;
  const Landmarks* landmarks_ = nullptr;
  Heading heading_ = Heading::kForward;
};

/// A heuristic that the compiler knows to be linear, and so never to fail.
struct LinearHeuristic {
  Heuristic heuristic;

  std::optional<Cost> operator()(Point cell) const { return heuristic.linear(cell); }
};

}  // namespace astar
