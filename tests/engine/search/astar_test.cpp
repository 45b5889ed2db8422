// The wrapper's tests check the order of expansion. This runs the same code under assertions and sanitizers.

#include "search/astar.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "analysis/survey.hpp"
#include "random_grid.hpp"
#include "spaces/graph/graph_space.hpp"
#include "spaces/graph/names.hpp"

namespace astar {
namespace {

/// A seeded graph with loops, parallel edges and costs of zero, and a course's rules.
struct RandomGraph {
  explicit RandomGraph(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const int nodes = 1 + below(8);
    for (int node = 0; node < nodes; ++node) {
      names += std::to_string(below(20)) + '\n';
      h.push_back(below(3));
    }
    edges.resize(below(2 * nodes));
    for (Edge& edge : edges) edge = {1.0 * below(nodes), 1.0 * below(nodes), 0.5 * below(9), 1.0 * below(2)};
    goals = {below(nodes), below(nodes)};
    options.ties = static_cast<Ties>(below(5));
    options.neighbours = static_cast<Neighbours>(below(3));
    options.revisit = static_cast<Revisit>(below(3));
    options.goalTest = static_cast<GoalTest>(below(2));
    options.beamWidth = 1 + below(2);
  }

  /// From node 0, by Bellman and Ford's way.
  [[nodiscard]] double cheapest() const {
    std::vector<double> costs(h.size(), kNoWay);
    costs[0] = 0;
    const auto relax = [&](int from, int to, double cost) { costs[to] = std::min(costs[to], costs[from] + cost); };
    for (auto rounds = h.size(); rounds > 0; --rounds) {
      for (const auto& [from, to, cost, isDirected] : edges) {
        relax(from, to, cost);
        if (isDirected == 0) relax(to, from, cost);
      }
    }
    return std::min(costs[goals[0]], costs[goals[1]]);
  }

  std::vector<Edge> edges;
  std::vector<double> h;
  std::string names;
  std::vector<NodeId> goals;
  Options options;
};

void expectKeepsPromise(const Algorithm& algorithm, const RandomGraph& problem) {
  const Graph graph(problem.edges, problem.h, problem.names);
  const Query query{algorithm, problem.options, 0, problem.goals};
  const Guarantee guarantee = guaranteeOf(graph, query);
  if (isRefusal(guarantee)) return;
  GraphSpace space(graph, query);
  Trace trace;
  const auto search = beginSearch(space, rulesOf(algorithm, problem.options, space.facts()), &trace);
  const Status status = search->advance(500);
  if (status != Status::kFound && status != Status::kUnreachable) return;
  ASSERT_EQ(status == Status::kUnreachable, problem.cheapest() == kNoWay);
  ASSERT_TRUE(guarantee != Guarantee::kShortest || finish(*search).path.cost == problem.cheapest());
}

TEST(AStar, EveryAlgorithmKeepsItsPromiseOnAGraphUnderAnyRules) {
  for (unsigned seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    for (const Algorithm& algorithm : algorithms()) expectKeepsPromise(algorithm, RandomGraph(seed));
  }
}

/// Endless, so it numbers its nodes as it meets them. A step adds 1 to a number or doubles it.
class Numbers final : public Space {
 public:
  explicit Numbers(int goal) : Space({0}, {}), goal_(goal) { idOf(1); }

  [[nodiscard]] bool isGoal(NodeId node) const override { return values[node] == goal_; }
  std::span<const Step> successors(NodeId node) override {
    const int value = values[node];
    steps_ = {{{1, idOf(value + 1)}, {1, idOf(2 * value)}}};
    return steps_;
  }
  [[nodiscard]] double estimate(NodeId /*node*/) const override { return 0; }
  [[nodiscard]] double unit() const override { return 1; }
  [[nodiscard]] Facts facts() const override { return {}; }
  [[nodiscard]] HeuristicRule heuristicRule() const override { return {}; }

  std::vector<int> values;

 private:
  NodeId idOf(int value) {
    const auto [found, isNew] = ids_.try_emplace(value, static_cast<NodeId>(values.size()));
    if (isNew) values.push_back(value);
    return found->second;
  }

  int goal_;
  std::map<int, NodeId> ids_;
  std::array<Step, 2> steps_;
};

TEST(AStar, SearchesASpaceThatIssuesItsNodesOnDemand) {
  for (const char* name : {"astar", "bfs", "ida", "iddfs", "bidirectional"}) {
    Numbers numbers(100);
    const Path path = finish(*beginSearch(numbers, rulesOf(algorithmNamed(name), {}, numbers.facts()))).path;
    std::vector<int> values(path.nodes.size());
    std::ranges::transform(path.nodes, values.begin(), [&](NodeId node) { return numbers.values[node]; });
    EXPECT_EQ(values, (std::vector{1, 2, 3, 6, 12, 24, 25, 50, 100})) << name;
    EXPECT_EQ(path.cost, 8) << name;
  }
}

TEST(Names, AreRankedInNaturalOrder) { EXPECT_EQ(ranksOf("N10\nn2\nN2\n\xc3\xa9\n9\n"), (std::vector{3, 2, 1, 4, 0})); }

TEST(PriorityQueue, GivesEntriesInOrderEvenIfPrioritiesFall) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937_64 random(seed);
    PriorityQueue queue;
    std::vector<Rank> open;
    for (int entry = 0; entry < 600; ++entry) {
      const double priority = (static_cast<double>(random() >> (4 + (3 * seed))) / 4) - 2;
      const Rank rank{.priority = priority, .h = static_cast<double>(random() % 2), .entry = entry};
      queue.push(rank);
      if (entry % 5 == 0) {
        queue.remove(entry);
      } else {
        open.push_back(rank);
      }
      if (open.empty() || random() % 3 == 0) continue;
      const auto least = std::ranges::min_element(open, {}, [](const Rank& a) { return std::array{a.priority, a.h}; });
      ASSERT_EQ(queue.pop().entry, least->entry) << seed;
      open.erase(least);
    }
  }
}

}  // namespace
}  // namespace astar
