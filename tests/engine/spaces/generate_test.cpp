#include "spaces/grid/generators/generate.hpp"

#include <gtest/gtest.h>

#include <array>

#include "oracle.hpp"

namespace astar {
namespace {

/// Passages minus cells plus one: how many independent loops a connected map has.
int loopCount(const Grid& grid) {
  int loops = 1;
  for (CellIndex cell = 0; cell < grid.cellCount(); ++cell) {
    if (grid.isWall(grid.pointOf(cell))) continue;
    const Directions free = grid.freeNeighbours(cell);
    loops += static_cast<int>(free.has(kRight)) + static_cast<int>(free.has(kDown)) - 1;
  }
  return loops;
}

TEST(Generate, MarkersAreConnectedFloorAtEverySize) {
  using enum Generator;
  constexpr std::array kAll{kMaze, kLoops, kRooms, kCaves, kScatter, kTerrain};
  for (unsigned seed = 0; seed < kAll.size() * 22 * 22; ++seed) {
    SCOPED_TRACE(seed);
    const auto generator = kAll[seed % kAll.size()];
    Grid grid(static_cast<int>(1 + (seed / kAll.size() % 22)), static_cast<int>(1 + (seed / kAll.size() / 22)));
    const auto [start, goal] = generate(grid, generator, seed);
    ASSERT_TRUE(grid.contains(start) && grid.contains(goal));
    ASSERT_EQ(grid.tile(start), kFloor);
    ASSERT_EQ(grid.tile(goal), kFloor);
    ASSERT_EQ(start == goal, grid.cellCount() == 1);
    const std::vector<double> costs = oracle::costsFrom(grid, {}, start);
    ASSERT_NE(costs[grid.indexOf(goal)], kNoWay);
    const bool isOneRegion = generator == kMaze || generator == kLoops || generator == kRooms;
    for (CellIndex cell = 0; isOneRegion && cell < grid.cellCount(); ++cell) {
      ASSERT_EQ(costs[cell] == kNoWay, grid.isWall(grid.pointOf(cell)));
    }
  }
}

TEST(Generate, OnlyTheMazeWithLoopsHasAny) {
  Grid grid(30, 21);
  for (unsigned seed = 0; seed < 50; ++seed) {
    generate(grid, Generator::kMaze, seed);
    EXPECT_EQ(loopCount(grid), 0);
    generate(grid, Generator::kLoops, seed);
    EXPECT_GT(loopCount(grid), 0);
  }
}

}  // namespace
}  // namespace astar
