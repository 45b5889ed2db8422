// Holds the tuned searches equal to the reference search.

#include "fast/tuned_search.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <string>

#include "fast/strides.hpp"
#include "random_grid.hpp"

namespace astar {
namespace {

/// max(dx, dy) * ((x + y) % 2), which is inconsistent, and so reopens cells.
Formula patchy() {
  using enum Formula::Op;
  Formula formula;
  for (const auto op : {kDx, kDy, kMax, kX, kY, kAdd, kNumber, kRemainder, kMultiply}) formula.append(op, 2);
  return formula;
}

class Tuned : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(BySteps, Tuned, testing::Values("astar", "dijkstra", "bfs", "dfs", "greedy", "bidirectional"),
                         [](const auto& info) { return std::string(info.param); });

TEST_P(Tuned, WritesTheTraceOfTheReferenceSearchAndFindsItsPath) {
  using enum HeuristicKind;
  const Formula formula = patchy();
  int compared = 0;
  GridMemory memory;
  for (unsigned seed = 0; seed < 2400; ++seed) {
    SCOPED_TRACE(seed);
    RandomGrid problem(seed, seed % 2 == 0, {1, 2, 5, 13, 30}, {1, 3, 12, 25});
    problem.options.heuristic = problem.pick({kAuto, kAuto, kManhattan, kOctile, kEuclidean, kZero, kLandmarks});
    problem.options.weight = problem.pick({1.0, 1.0, 1.0, 0.0, 0.5, 1.5, 100.0});
    problem.options.revisit = problem.pick({Revisit::kAuto, Revisit::kNever});
    if (problem.below(4) == 0) problem.options.formula = &formula;
    if (problem.below(2) == 0) {
      problem.options.ties = problem.pick({Ties::kLowH, Ties::kFifo, Ties::kLifo, Ties::kName});
      problem.options.neighbours = problem.pick({Neighbours::kListed, Neighbours::kReverse, Neighbours::kName});
      problem.options.directions = problem.pick({kClockwise, 075312640, 001234567});
      problem.options.goalTest = problem.pick({GoalTest::kExpand, GoalTest::kExpand, GoalTest::kGenerate});
    }
    Query query = problem.query(algorithmNamed(GetParam()));
    if (query.algorithm.sides == 1 && problem.below(3) == 0) {
      query.goals.resize(problem.below(12));
      for (NodeId& goal : query.goals) goal = problem.below(problem.grid.cellCount());
    }
    GridSpace space(problem.grid, query);
    while (!space.prepare(1000)) continue;
    const Rules rules = rulesOf(query.algorithm, query.options, space.facts());

    if (beginTunedSearch(space, rules, memory) == nullptr) continue;
    ++compared;

    Trace expected;
    const Outcome reference = finish(*beginSearch(space, rules, &expected));
    Trace trace;
    // Without a trace it is another compiled loop, which spares itself some offers.
    for (Trace* given : {&trace, static_cast<Trace*>(nullptr)}) {
      if (given != nullptr && rules.goalTest == GoalTest::kGenerate) continue;
      const Outcome tuned = finish(*beginTunedSearch(space, rules, memory, given));
      ASSERT_EQ(tuned.progress.status, reference.progress.status);
      ASSERT_EQ(tuned.progress.expanded, reference.progress.expanded);
      ASSERT_EQ(tuned.path.nodes, reference.path.nodes);
    }
    ASSERT_TRUE(trace == expected || rules.goalTest == GoalTest::kGenerate);
  }
  // Depth-first search with a course's order is not tuned, which is nearly half of its seeds.
  EXPECT_GT(compared, 1000);
}

TEST(StoredJumps, LeadWhereTheScansDo) {
  GridMemory memory;
  for (unsigned seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    RandomGrid problem(seed, false, {1, 2, 13, 70, 300}, {1, 3, 12, 25, 280});
    problem.options.diagonalCost = std::numbers::sqrt2;
    problem.options.closest = false;
    if (problem.grid.cellCount() > 50'000 && seed % 8 != 0) continue;
    const Query query = problem.query(algorithmNamed("jps"));
    const double cost = search(problem.grid, query, memory).path.cost;
    const Movement movement(query.options, problem.grid.scale());
    prepare(problem.grid, movement, *Landmarks::of(problem.grid, movement));
    // A trace tells of every scan, and so makes them all.
    Trace trace;
    const Outcome scanned = search(problem.grid, query, memory, &trace);
    const Outcome stored = search(problem.grid, query, memory);
    ASSERT_EQ(stored.path.nodes, scanned.path.nodes);
    ASSERT_EQ(stored.progress.expanded, scanned.progress.expanded);
    ASSERT_TRUE(stored.path.cost == cost || std::abs(stored.path.cost - cost) < 1e-6);
  }
}

/// These two take other cells than the reference does, so only their costs can be held to it.
TEST(TunedCosts, JumpsCostWhatTheReferenceDoesAndLinesAtAnyAngleNoMore) {
  GridMemory memory;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    SCOPED_TRACE(seed);
    RandomGrid problem(seed, false, {1, 2, 13, 70}, {1, 3, 12, 25});
    problem.options.diagonalCost = std::numbers::sqrt2;
    problem.options.closest = false;
    const Query query = problem.query(algorithmNamed("astar"));
    GridSpace space(problem.grid, query);
    const double cost = finish(*beginSearch(space, rulesOf(query.algorithm, query.options, space.facts()))).path.cost;
    const double jumps = search(problem.grid, problem.query(algorithmNamed("jps")), memory).path.cost;
    const double lines = search(problem.grid, problem.query(algorithmNamed("theta")), memory).path.cost;
    ASSERT_TRUE(jumps == cost || std::abs(jumps - cost) < 1e-6);
    ASSERT_LE(lines, cost + 1e-6);
    ASSERT_EQ(lines == kNoWay, cost == kNoWay);
  }
}

}  // namespace
}  // namespace astar
