#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "search/algorithms.hpp"
#include "search/space.hpp"
#include "spaces/grid/grid.hpp"
#include "spaces/grid/heuristics/heuristic.hpp"
#include "spaces/grid/heuristics/landmarks.hpp"
#include "spaces/grid/movement.hpp"

namespace astar {

/// A grid with a query's moves, heuristic, start and goals. A cell's node is its place in reading order.
class GridSpace final : public Space {
 public:
  /// The grid must outlive it, and stay as it is.
  GridSpace(const Grid& grid, const Query& query) : GridSpace(grid, query, Heading::kForward) {}

  std::span<const Step> successors(NodeId node) override;
  /// That of the nearest goal.
  [[nodiscard]] double estimate(NodeId node) const override;
  [[nodiscard]] double unit() const override { return movement_.scale().unit(); }
  [[nodiscard]] double startCost() const override;
  [[nodiscard]] Facts facts() const override;
  [[nodiscard]] HeuristicRule heuristicRule() const override { return heuristic_.rule(); }
  /// Builds the landmark tables, if h needs them.
  bool prepare(int work) override;
  [[nodiscard]] std::unique_ptr<Space> reversed() const override;
  [[nodiscard]] int offLine(NodeId node) const override;
  [[nodiscard]] bool isWall(NodeId node) const override { return grid_->tiles()[node] == kWall; }
  /// With √2 unrounded.
  double costOf(std::span<const NodeId> path) override;

  [[nodiscard]] const Grid& grid() const { return *grid_; }
  [[nodiscard]] const Query& query() const { return query_; }
  [[nodiscard]] const Movement& movement() const { return movement_; }
  [[nodiscard]] NodeId start() const { return query_.start; }
  /// Those that are walls are left out, unless all are.
  [[nodiscard]] std::span<const NodeId> goals() const { return query_.goals; }
  /// The first goal or, if there is none, the start.
  [[nodiscard]] NodeId goal() const { return goals().empty() ? start() : goals().front(); }
  /// Towards the nearest goal.
  [[nodiscard]] const Heuristic& heuristic() const { return heuristic_; }
  /// Towards the start.
  [[nodiscard]] Heuristic heuristicBack() const;
  /// Whether there is a closed list, and the default ties, neighbours and goal test.
  [[nodiscard]] bool hasDefaultRules() const { return hasDefaultRules_; }
  [[nodiscard]] bool hasOneGoal() const { return hasOneGoal_; }
  /// Once it is prepared: whether landmark tables show that there is no way to any goal.
  [[nodiscard]] bool isCutOff() const;

  /// Once it is prepared: the grid's, if that was asked to prepare them.
  [[nodiscard]] std::span<const Strides> strides() const {
    return landmarks_ != nullptr ? landmarks_->strides : std::span<const Strides>{};
  }

  using Space::endAt;
  using Space::ends;

  /// Points h somewhere other than the one goal, as a faulty program does.
  void aimAt(Point target) { heuristic_ = heuristic_.towards(target); }

 private:
  GridSpace(const Grid& grid, const Query& query, Heading heading);

  [[nodiscard]] Guarantee whyNoJumps() const;
  [[nodiscard]] Guarantee whyNoAnyAngle() const;

  const Grid* grid_;
  Query query_;
  Movement movement_;
  Heading heading_;
  bool hasDefaultRules_;
  bool hasOneGoal_;
  Heuristic heuristic_;
  std::shared_ptr<Landmarks> landmarks_;
  std::array<Step, kDirectionCount> steps_;
};

}  // namespace astar
