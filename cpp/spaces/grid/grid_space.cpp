#include "spaces/grid/grid_space.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <numbers>

namespace astar {
namespace {

std::vector<NodeId> withoutWalls(const Grid& grid, std::vector<NodeId> cells) {
  std::erase_if(cells, [&](NodeId cell) { return cell == kNoNode || grid.tiles()[cell] == kWall; });
  return cells;
}

bool areDefaultRules(const Options& options) {
  return options.ties == Ties::kLowH && options.neighbours == Neighbours::kListed && options.directions == kClockwise &&
         options.revisit != Revisit::kAlways && options.goalTest == GoalTest::kExpand && options.limit == 0;
}

}  // namespace

GridSpace::GridSpace(const Grid& grid, const Query& query, Heading heading)
    : Space(withoutWalls(grid, heading == Heading::kForward ? std::vector{query.start} : query.goals),
            heading == Heading::kForward ? query.goals : std::vector<NodeId>{}),
      grid_(&grid),
      query_(query),
      movement_(query.options, grid.scale()),
      heading_(heading),
      hasDefaultRules_(areDefaultRules(query.options)),
      hasOneGoal_(query.goals.size() == 1) {
  const auto isGoalWall = [&](NodeId goal) { return isWall(goal); };
  if (!std::ranges::all_of(query_.goals, isGoalWall)) std::erase_if(query_.goals, isGoalWall);
  heuristic_ = Heuristic::of(query_, movement_.scale(), grid.pointOf(goal())).towardsAny(grid, goals());
}

std::span<const Step> GridSpace::successors(NodeId node) {
  const Directions legal = movement_.legal(grid_->freeNeighbours(node));
  const Point from = grid_->pointOf(node);
  std::size_t count = 0;
  for (int place = 0; place < kDirectionCount; ++place) {
    const auto direction = static_cast<Direction>(directionAt(query_.options.directions, place));
    const NodeId to = grid_->neighbour(node, direction);
    if (legal.has(direction)) {
      steps_[count++] = {static_cast<double>(movement_.cost(*grid_, node, direction, heading_)), to};
    } else if (movement_.directions().has(direction) && grid_->contains(from + kOffsets[direction])) {
      steps_[count++] = {0, to, isWall(to) ? Step::kIntoWall : Step::kPastCorner};
    }
  }
  return {steps_.data(), count};
}

double GridSpace::startCost() const {
  const bool isPaid = query_.options.countStart && heading_ == Heading::kForward && !starts().empty();
  return isPaid ? static_cast<double>(grid_->costOver(start(), movement_.length(kRight))) : 0;
}

double GridSpace::estimate(NodeId node) const {
  const std::optional<Cost> h = heuristic_(grid_->pointOf(node));
  return h ? static_cast<double>(*h) : std::numeric_limits<double>::quiet_NaN();
}

Facts GridSpace::facts() const {
  const Options& options = query_.options;
  const bool areLengthsEqual = !movement_.hasDiagonals() || movement_.length(kUpRight) == movement_.length(kRight);
  Facts facts{
      .stepCount = std::int64_t{kDirectionCount} * grid_->cellCount(),
      .stepsCostTheSame = areLengthsEqual && grid_->isUniform(),
      .hasRowsAndColumns = true,
      // Under `closest` the goal may be a wall, from which there is no way back.
      .isReversible = !goals().empty() && !isWall(goal()),
      .jumps = whyNoJumps(),
      .anyAngle = whyNoAnyAngle(),
  };
  if (goals().empty()) return facts;
  // A built-in heuristic that never overestimates is also consistent.
  if (options.formula != nullptr) {
    facts.admissibility = Guarantee::kDependsOnFormula;
    facts.consistency = Guarantee::kDependsOnConsistency;
  } else if (Heuristic::weighted(options, movement_.scale(), {}).overestimates(movement_)) {
    facts.admissibility = overestimation(options.weight);
  }
  return facts;
}

Guarantee GridSpace::whyNoJumps() const {
  if (!hasDefaultRules_ || !hasOneGoal_) return Guarantee::kJumpsNeedDefaultRules;
  if (!grid_->isUniform()) return Guarantee::kJumpsNeedUniformTiles;
  // The pruning takes a diagonal to be longer than one straight step and shorter than two.
  const Cost straight = movement_.length(kRight);
  const Cost diagonal = movement_.length(kUpRight);
  const bool isBetween = !movement_.hasDiagonals() || (diagonal > straight && diagonal < 2 * straight);
  return isBetween ? Guarantee::kShortest : Guarantee::kJumpsNeedOtherDiagonal;
}

Guarantee GridSpace::whyNoAnyAngle() const {
  if (!grid_->isUniform()) return Guarantee::kAnyAngleNeedsUniformGrid;
  // A line costs its length, which a rounded diagonal would undercut.
  const bool isDiagonalTrue =
      !movement_.hasDiagonals() || movement_.length(kUpRight) == movement_.scale().lengthOf(std::numbers::sqrt2);
  const bool isPlain = hasDefaultRules_ && hasOneGoal_ && isDiagonalTrue && query_.options.formula == nullptr;
  return isPlain ? Guarantee::kShortest : Guarantee::kAnyAngleNeedsDefaultRules;
}

bool GridSpace::prepare(int work) {
  if (heuristic_.rule().kind != EstimateKind::kLandmarks) {
    landmarks_ = Landmarks::prepared(*grid_, movement_);
    return true;
  }
  if (landmarks_ == nullptr) landmarks_ = Landmarks::of(*grid_, movement_);
  heuristic_.use(*landmarks_);
  return landmarks_->build(work);
}

bool GridSpace::isCutOff() const {
  if (landmarks_ == nullptr || goals().empty()) return false;
  return std::ranges::none_of(goals(), [&](NodeId goal) { return landmarks_->connects(start(), goal); });
}

Heuristic GridSpace::heuristicBack() const {
  const Point target = grid_->pointOf(start());
  // A formula is written for the way to the goal, and may not hold for the way back.
  const bool isFormula = heuristic_.rule().kind == EstimateKind::kFormula;
  return (isFormula ? Heuristic::overOpenFloor(query_.options, movement_.scale(), target) : heuristic_.towards(target))
      .reversed();
}

std::unique_ptr<Space> GridSpace::reversed() const {
  std::unique_ptr<GridSpace> back(new GridSpace(*grid_, query_, Heading::kBackward));
  back->heuristic_ = heuristicBack();
  back->landmarks_ = landmarks_;
  return back;
}

int GridSpace::offLine(NodeId node) const {
  const Point line = grid_->pointOf(goal()) - grid_->pointOf(start());
  const Point away = grid_->pointOf(node) - grid_->pointOf(start());
  return std::abs((line.x * away.y) - (line.y * away.x));
}

double GridSpace::costOf(std::span<const NodeId> path) {
  if (query_.algorithm.expands == Expansion::kAnyAngle) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
      length += std::sqrt(squaredLength(grid_->pointOf(path[i]) - grid_->pointOf(path[i - 1])));
    }
    return (length * grid_->costAt(path.front())) + (startCost() / unit());
  }
  Cost all = query_.options.countStart ? toCost(grid_->costAt(path.front())) : 0;
  Cost diagonals = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cost tile = grid_->costOver(path[i], kUnit);
    all += tile;
    diagonals += grid_->areDiagonal(path[i - 1], path[i]) ? tile : 0;
  }
  // Summing in units keeps a decimal diagonal exact: three of 1.4 give 4.2, not 4.199999999999999.
  const double diagonalUnits = query_.options.diagonalCost * kUnit;
  return (static_cast<double>(all - diagonals) + (toNumber(diagonals) * diagonalUnits)) / kUnit;
}

}  // namespace astar
