#pragma once

#include <vector>

#include "fast/frontier.hpp"
#include "spaces/grid/grid_space.hpp"
#include "spaces/grid/movement.hpp"
#include "spaces/grid/neighbours.hpp"

namespace astar {

/// What the expanders share. An expander offers a frontier the successors of a cell, and knows the way back.
class Expander {
 public:
  explicit Expander(const GridSpace& space) : grid_(&space.grid()), movement_(space.movement()) {}

  void prepare(CellRecords& records) const { resetFor(*grid_, records); }
  [[nodiscard]] Cell cellOf(NodeId id) const { return {id, grid_->pointOf(id)}; }

 protected:
  [[nodiscard]] Cell cellAt(Point point) const { return {grid_->indexOf(point), point}; }
  [[nodiscard]] Directions legalFrom(NodeId id) const { return movement_.legal(grid_->freeNeighbours(id)); }
  [[nodiscard]] Cell beside(const Cell& cell, Direction direction) const {
    return {grid_->neighbour(cell.id, direction), cell.place + kOffsets[direction]};
  }

  /// Says why there is no step to a neighbour, unless it is outside.
  [[gnu::always_inline]] void skipBlocked(const Cell& to, auto& frontier) const {
    if (!grid_->contains(to.place)) return;
    frontier.skip(grid_->isWall(to.place) ? EventKind::kWall : EventKind::kCorner, to.id);
  }

  /// For an expander that cannot tell a cell's parent from its direction of arrival.
  void makeRoom(std::vector<CellIndex>& parents) const {
    if (std::ssize(parents) < grid_->cellCount()) parents = std::vector<CellIndex>(grid_->cellCount());
  }

  const Grid* grid_;
  Movement movement_;
};

}  // namespace astar
