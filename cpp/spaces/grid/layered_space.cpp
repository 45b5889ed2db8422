#include "spaces/grid/layered_space.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

namespace astar {
namespace {

/// Landmark tables know nothing of broken walls.
Query withoutLandmarks(Query query) {
  if (query.options.heuristic == HeuristicKind::kLandmarks) query.options.heuristic = HeuristicKind::kAuto;
  return query;
}

/// The node of a cell, on arriving there in a layer.
NodeId nodeOf(const Grid& grid, const Query& query, const Layers& layers, CellIndex cell, Layer layer) {
  for (int i = 0; i < layers.goals; ++i) layer.visited |= static_cast<int>(query.goals[i] == cell) << i;
  return (layers.numberOf(layer) * grid.cellCount()) + cell;
}

NodeId startOf(const Grid& grid, const Query& query) {
  const Layers layers(query);
  // Such a space is only asked for its facts.
  if (query.start == kNoNode || layers.count() * grid.cellCount() > kMostNodes) return kNoNode;
  return nodeOf(grid, query, layers, query.start, {.facing = layers.firstFacing});
}

}  // namespace

LayeredSpace::LayeredSpace(const Grid& grid, const Query& query)
    : Space({startOf(grid, query)}, query.goals),
      grid_(&grid),
      query_(query),
      layers_(query),
      plain_(grid, withoutLandmarks(query)) {}

bool LayeredSpace::isGoal(NodeId node) const {
  return layers_.goals > 0 ? layerOf(node).visited == (1 << layers_.goals) - 1 : Space::isGoal(cellOf(node));
}

std::span<const Step> LayeredSpace::successors(NodeId node) {
  const CellIndex cell = cellOf(node);
  const Layer layer = layerOf(node);
  const Point from = grid_->pointOf(cell);
  const Movement& movement = plain_.movement();
  std::size_t count = 0;
  for (Step step : plain_.successors(cell)) {
    const auto direction =
        static_cast<Direction>(std::ranges::find(kOffsets, grid_->pointOf(step.to) - from) - kOffsets.begin());
    Layer next{layer.visited, layer.broken, direction};
    if (step.edge == Step::kIntoWall && layer.broken < layers_.breaks) {
      // A wall that is broken counts as floor, for that move only.
      Directions free = grid_->freeNeighbours(cell);
      free.add(direction);
      step.edge = movement.legal(free).has(direction) ? Step::kFree : Step::kPastCorner;
      step.cost = static_cast<double>(movement.length(direction));
      ++next.broken;
    }
    if (step.isBlocked()) {
      step.to += node - cell;
    } else {
      step.cost += eighthsBetween(layer.facing, direction) * std::rint(query_.options.turnCost * unit() / 2);
      step.to = nodeOf(*grid_, query_, layers_, step.to, next);
    }
    steps_[count++] = step;
  }
  return {steps_.data(), count};
}

/// Whoever has goals left to visit must reach one of them, and then join them all.
double LayeredSpace::estimate(NodeId node) const {
  const int visited = layerOf(node).visited;
  double nearest = kNoWay;
  for (std::size_t i = 0; i < query_.goals.size(); ++i) {
    if (layers_.goals > 0 && ((visited >> i) & 1) != 0) continue;
    const double way = distance(cellOf(node), query_.goals[i]);
    if (std::isnan(way)) return way;
    nearest = std::min(nearest, way);
  }
  return nearest == kNoWay ? 0 : nearest + spanningTree(visited);
}

double LayeredSpace::distance(CellIndex from, CellIndex to) const {
  const auto h = plain_.heuristic().towards(grid_->pointOf(to))(grid_->pointOf(from));
  return h ? static_cast<double>(*h) : std::numeric_limits<double>::quiet_NaN();
}

/// Of the goals that are not visited, by Prim's algorithm.
double LayeredSpace::spanningTree(int visited) const {
  spanningTrees_.resize(std::size_t{1} << layers_.goals, -1);
  double& total = spanningTrees_[visited];
  if (total >= 0) return total;

  struct Outside {
    double gap = kNoWay;
    CellIndex cell = kNoNode;
  };
  std::vector<Outside> outside;
  for (int i = 0; i < layers_.goals; ++i) {
    if (((visited >> i) & 1) == 0) outside.push_back({outside.empty() ? 0 : kNoWay, query_.goals[i]});
  }
  total = 0;
  while (!outside.empty()) {
    const auto nearest = std::ranges::min_element(outside, {}, &Outside::gap);
    const CellIndex joined = nearest->cell;
    total += nearest->gap;
    outside.erase(nearest);
    for (auto& [gap, cell] : outside) gap = std::min(gap, distance(joined, cell));
  }
  return total;
}

Facts LayeredSpace::facts() const {
  Facts facts = plain_.facts();
  const Options& options = query_.options;
  facts.stepCount *= static_cast<std::int64_t>(std::min<double>(layers_.count(), kMostNodes));
  // A broken wall costs as much as floor, which the other cells may not.
  const bool isFloor = grid_->tiles().find(kFloor) != std::string_view::npos;
  facts.stepsCostTheSame = facts.stepsCostTheSame && options.turnCost == 0 && (options.breaks == 0 || isFloor);
  facts.isReversible = false;
  facts.twoWay = Guarantee::kTwoWayNeedsWayBack;
  facts.jumps = Guarantee::kJumpsNeedDefaultRules;
  facts.anyAngle = Guarantee::kAnyAngleNeedsDefaultRules;
  return facts;
}

HeuristicRule LayeredSpace::heuristicRule() const {
  HeuristicRule rule = plain_.heuristicRule();
  if (layers_.goals > 1 && rule.kind != EstimateKind::kZero) rule.kind = EstimateKind::kOwn;
  return rule;
}

std::unique_ptr<Search> LayeredSpace::begin(const Rules& rules, Trace* trace) {
  const auto isWall = [&](CellIndex cell) { return plain_.isWall(cell); };
  if (isWall(query_.start)) return endedSearch(Status::kStartBlocked, StopReason::kStartBlocked, query_.start, trace);
  const std::vector<NodeId>& goals = query_.goals;
  const auto walled = std::ranges::find_if(goals, isWall);
  if (layers_.breaks == 0 && walled != goals.end() && (layers_.goals > 0 || std::ranges::all_of(goals, isWall))) {
    return endedSearch(Status::kGoalBlocked, StopReason::kGoalBlocked, *walled, trace);
  }
  return beginSearch(*this, rules, trace);
}

}  // namespace astar
