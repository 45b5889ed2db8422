#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "spaces/states/puzzle.hpp"
#include "spaces/states/state_space.hpp"

namespace astar {

/// A sliding puzzle from one start. Without a goal in the query, it floods.
class PuzzleSpace final : public StateSpace {
 public:
  /// `boards` has the start, and gains each node's board. It must outlive the space.
  PuzzleSpace(const Puzzle& puzzle, std::vector<Board>& boards, const Query& query);

  [[nodiscard]] bool isGoal(NodeId node) const override { return hasGoal_ && (*boards_)[node] == puzzle_.goal(); }
  std::span<const Step> successors(NodeId node) override;
  [[nodiscard]] double estimate(NodeId node) const override;
  [[nodiscard]] Facts facts() const override;

 private:
  NodeId nodeOf(Board board);
  NodeId& slotOf(Board board);

  Puzzle puzzle_;
  std::vector<Board>* boards_;
  /// A hash table of nodes. std::unordered_map would allocate for each of millions of boards.
  std::vector<NodeId> slots_;
  Options options_;
  bool hasGoal_;
  std::array<Step, 4> steps_;
};

/// A board whose cheapest solution has `depth` moves or, where none is found soon, the deepest that was.
Board shuffled(const Puzzle& puzzle, int depth, std::uint32_t seed);

}  // namespace astar
