#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "search/guarantee.hpp"
#include "search/options.hpp"
#include "search/order.hpp"
#include "search/space.hpp"

namespace astar {

enum class UseOfH : std::uint8_t { kNone, kUnweighted, kWeighted };

/// What bounds each round of a search that starts again and again.
enum class Deepens : std::uint8_t { kNever, kCost, kDepth };

/// How a node's successors are found. Only cpp/fast has the last two.
enum class Expansion : std::uint8_t {
  kSteps,
  /// They are further off, with others left out between.
  kJumps,
  /// They are the neighbours, each reached straight from the node's parent if that can see it.
  kAnyAngle,
};

/// How an algorithm differs from the others.
struct Algorithm {
  std::string_view name;
  /// What the open list is sorted by: f, g or h, kOldest for a queue, and kNewest for a stack.
  SortKey key = SortKey::kF;
  UseOfH h = UseOfH::kNone;
  Deepens deepens = Deepens::kNever;
  /// Whether it goes depth by depth, and keeps only the best of each.
  bool hasBeam = false;
  /// 2 if it also searches from the goal.
  int sides = 1;
  Expansion expands = Expansion::kSteps;
  Guarantee (*guarantee)(const Facts& facts, const Options& options) = nullptr;
};

/// In the order of the menus.
std::span<const Algorithm> algorithms();
/// There must be one.
const Algorithm& algorithmNamed(std::string_view name);

/// What the caller asks of a grid or a graph.
struct Query {
  Algorithm algorithm;
  Options options;
  NodeId start = kNoNode;
  /// The search ends at whichever it comes to first. With none, it floods all that it can reach.
  std::vector<NodeId> goals;

  /// What h is multiplied by, in an algorithm that has one.
  [[nodiscard]] double weight() const { return algorithm.h == UseOfH::kWeighted ? options.weight : 1; }
};

}  // namespace astar
