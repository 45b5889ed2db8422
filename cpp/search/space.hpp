#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "search/guarantee.hpp"

namespace astar {

/// A space numbers its nodes from 0. It may do so as it meets them: a search needs no count.
using NodeId = int;

inline constexpr NodeId kNoNode = -1;
/// The cost of a way that does not exist.
inline constexpr double kNoWay = std::numeric_limits<double>::infinity();

/// A way from a node to a neighbour.
struct Step {
  // What `edge` holds where a space has no edges. A blocked step is listed so that a trace can say why it was skipped.
  static constexpr int kFree = -1;
  static constexpr int kIntoWall = -2;
  static constexpr int kPastCorner = -3;

  double cost = 0;
  NodeId to = kNoNode;
  int edge = kFree;

  [[nodiscard]] bool isBlocked() const { return edge < kFree; }
};

/// Only the space itself can explain one that is kOwn.
enum class EstimateKind : std::uint8_t {
  kZero,
  kLinear,
  kEuclidean,
  kFormula,
  kTable,
  kLandmarks,
  kOwn,
  kStraightLine
};

/// How h is worked out, for whoever explains a search.
struct HeuristicRule {
  EstimateKind kind = EstimateKind::kZero;
  /// What a distance counts for one straight and one diagonal step, before the weight.
  double straight = 0;
  double diagonal = 0;
  double weight = 1;
};

/// What is searched, as the search sees it. Each folder in cpp/spaces has one kind.
///
/// Costs are counted in a small decimal unit, so that they are whole numbers and 0.1 + 0.2 ties with 0.3.
class Space {
 public:
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  virtual ~Space() = default;

  [[nodiscard]] std::span<const NodeId> starts() const { return starts_; }
  [[nodiscard]] virtual bool isGoal(NodeId node) const { return std::ranges::binary_search(goals_, node); }
  /// In the space's own order. They are valid until the next call.
  virtual std::span<const Step> successors(NodeId node) = 0;
  /// h, with its weight. It is NaN where the heuristic has no usable value.
  [[nodiscard]] virtual double estimate(NodeId node) const = 0;

  /// How many units make a cost of 1.
  [[nodiscard]] virtual double unit() const = 0;
  [[nodiscard]] virtual Facts facts() const = 0;
  [[nodiscard]] virtual HeuristicRule heuristicRule() const = 0;

  // A space need not have the rest.

  /// The start's own g, in units.
  [[nodiscard]] virtual double startCost() const { return 0; }
  /// Does about this much of the work that `estimate` needs first, and returns whether all is done.
  virtual bool prepare(int /*work*/) { return true; }
  /// The same space with every step turned round. It starts at the goals, and has no goal.
  [[nodiscard]] virtual std::unique_ptr<Space> reversed() const { return nullptr; }
  /// The node's place in the order of names.
  [[nodiscard]] virtual int rank(NodeId node) const { return node; }
  /// Grows with the distance from the line through the start and the goal.
  [[nodiscard]] virtual int offLine(NodeId /*node*/) const { return 0; }
  /// Whether nothing can stand on it.
  [[nodiscard]] virtual bool isWall(NodeId /*node*/) const { return false; }
  /// What a path costs as the caller counts, if it takes the cheapest step between each node and the next.
  virtual double costOf(std::span<const NodeId> path);

  /// In units. kNoWay if there is none.
  double cheapestStep(NodeId from, NodeId to);

 protected:
  Space(std::vector<NodeId> starts, std::vector<NodeId> goals) : starts_(std::move(starts)) { endAt(std::move(goals)); }

  /// The nodes for which `isGoal` holds, in order.
  [[nodiscard]] std::span<const NodeId> ends() const { return goals_; }
  void endAt(std::vector<NodeId> goals) {
    goals_ = std::move(goals);
    std::ranges::sort(goals_);
  }

 private:
  std::vector<NodeId> starts_;
  std::vector<NodeId> goals_;
};

/// Whether one cost is more than another by more than rounding explains: costs that agree to twelve digits are equal.
constexpr bool exceeds(double cost, double other) { return cost > other * (1 + 0x1p-40); }

/// Whether rounding it to a whole number would keep its first twelve digits.
inline bool isNearlyWhole(double units) { return std::abs(units - std::rint(units)) <= units * 0x1p-42; }

/// A short decimal becomes a whole number of units. No other cost is rounded.
inline double inUnits(double cost, double unit) {
  const double units = cost * unit;
  return isNearlyWhole(units) ? std::rint(units) : units;
}

}  // namespace astar
