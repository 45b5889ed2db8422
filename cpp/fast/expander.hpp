#pragma once

#include "fast/frontier.hpp"
#include "spaces/grid/grid_space.hpp"
#include "spaces/grid/movement.hpp"
#include "spaces/grid/neighbours.hpp"

namespace astar {

/// For an expander that cannot tell a cell's parent from its direction of arrival.
class Parents {
 public:
  /// `records` lends its memory.
  explicit Parents(CellRecords& records) : records_(&records) {}

  void prepare(const Grid& grid) const { resetFor(grid, *records_); }
  NodeId operator[](NodeId cell) const { return static_cast<NodeId>((*records_)[cell].g()); }
  void set(NodeId cell, NodeId parent) const { records_->set(cell, CellRecord(parent)); }

 private:
  CellRecords* records_;
};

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

  const Grid* grid_;
  Movement movement_;
};

}  // namespace astar
