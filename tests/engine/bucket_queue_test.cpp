#include "search/bucket_queue.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>
#include <tuple>

namespace astar {
namespace {

TEST(BucketQueue, GivesCellsBackInTheOrderOfASortedSet) {
  constexpr int kCells = 3000;
  Labels labels;
  labels.reset(Grid(kCells, 1));
  BucketQueue queue;
  // From all in one bucket to far beyond the ring, and with f falling as well as rising.
  for (const Cost spread : {Cost{1}, kUnit / 100, kUnit, 20 * kUnit, 5000 * kUnit}) {
    std::mt19937 random(spread);
    const auto upTo = [&](int limit) { return static_cast<Cost>(random() % limit); };
    std::set<std::tuple<Cost, Cost, CellIndex>> sorted;
    queue.reset(0);
    OpenCell taken{};
    for (CellIndex cell = 0; cell < kCells || !sorted.empty();) {
      if (cell < kCells && (sorted.empty() || upTo(5) < 3)) {
        const OpenCell open{std::max<Cost>(0, taken.f + ((upTo(12) - 1) * spread)), upTo(3), cell++, 0};
        queue.push(open.f, open.h, open.cell);
        sorted.emplace(open.f, open.h, open.cell);
        continue;
      }
      ASSERT_TRUE(queue.pop(labels, taken));
      ASSERT_EQ(std::tuple(taken.f, taken.h, taken.cell), *sorted.begin());
      sorted.erase(sorted.begin());
    }
    EXPECT_FALSE(queue.pop(labels, taken));
  }
}

}  // namespace
}  // namespace astar
