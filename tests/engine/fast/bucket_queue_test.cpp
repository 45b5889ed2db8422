#include "fast/bucket_queue.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>
#include <tuple>

namespace astar {
namespace {

TEST(BucketQueue, GivesNodesBackInTheOrderOfASortedSet) {
  constexpr int kNodes = 3000;
  CellRecords records;
  records.reset(kNodes);
  BucketQueue queue;
  // From all in one bucket to far beyond the ring, and with f falling as well as rising.
  for (const Cost spread : {Cost{1}, kUnit / 100, kUnit, 20 * kUnit, 5000 * kUnit}) {
    std::mt19937 random(spread);
    const auto upTo = [&](int limit) { return static_cast<Cost>(random() % limit); };
    std::set<std::tuple<Cost, Cost, NodeId>> sorted{{0, 0, 0}};
    queue.reset({0, 0, 0});
    OpenNode taken{};
    for (NodeId node = 1; node < kNodes || !sorted.empty();) {
      if (node < kNodes && (sorted.empty() || upTo(5) < 3)) {
        const OpenNode open{std::max<Cost>(0, taken.priority + ((upTo(12) - 1) * spread)), upTo(3), node++, 0};
        queue.push(open.priority, open.h, open.node);
        sorted.emplace(open.priority, open.h, open.node);
        continue;
      }
      if (upTo(2) == 0) {
        ASSERT_TRUE(queue.peek(records, taken));
        ASSERT_EQ(taken.node, std::get<2>(*sorted.begin()));
        continue;
      }
      ASSERT_TRUE(queue.pop(records, taken));
      ASSERT_EQ(std::tuple(taken.priority, taken.h, taken.node), *sorted.begin());
      sorted.erase(sorted.begin());
    }
    EXPECT_FALSE(queue.pop(records, taken));
  }
}

}  // namespace
}  // namespace astar
