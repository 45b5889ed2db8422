#pragma once

#include <algorithm>
#include <vector>

#include "fast/expander.hpp"
#include "spaces/grid/line_of_sight.hpp"

namespace astar {

/// The expander of Theta* (Nash, Daniel, Koenig and Felner). It offers each neighbour of a cell straight from the
/// cell's parent if that can see it, and otherwise from the cell. All free tiles must cost the same.
class SightLines : public Expander {
 public:
  /// `parents` lends its memory.
  SightLines(const GridSpace& space, CellRecords& parents)
      : Expander(space), start_(space.start()), parents_(parents) {}

  void prepare(CellRecords& records) const {
    assert(grid_->isUniform());
    Expander::prepare(records);
    parents_.prepare(*grid_);
    parents_.set(start_, start_);
  }

  template <class Frontier>
  void expand(const Taken& from, Frontier& frontier) const {
    const CellRecords& records = frontier.records();
    const Cell parent = cellOf(parents_[from.id]);
    for (const Direction direction : movement_.directions()) {
      const Cell to = beside(from, direction);
      if (!legalFrom(from.id).has(direction)) {
        if (frontier.wantsDetail()) skipBlocked(to, frontier);
        continue;
      }
      const Cost straight = records[parent.id].g() + costOfLine(parent, to);
      // Looking costs as much as the line is long, so it is done only where it could matter.
      const bool isWorthALook = records[to.id].exceeds(straight) || frontier.wantsDetail();
      const bool isSeen =
          isWorthALook && !records[to.id].closed() && isClear(*grid_, movement_, parent.place, to.place);
      // Rounding must not make the way round a corner the cheaper one.
      const Cost g = isSeen ? straight : std::max(straight, from.record.g() + costOfLine(from, to));
      const NodeId origin = isSeen ? parent.id : from.id;
      if (frontier.offer(to, CellRecord(g), origin == from.id ? kNoNode : origin)) parents_.set(to.id, origin);
    }
  }

  /// Appends a cell's parent.
  void stepBack(NodeId cell, CellRecord /*record*/, std::vector<NodeId>& path) const { path.push_back(parents_[cell]); }

 private:
  [[nodiscard]] Cost costOfLine(const Cell& from, const Cell& to) const {
    return grid_->costOver(to.id, movement_.scale().lengthOf(squareRoot(squaredLength(to.place - from.place))));
  }

  NodeId start_;
  Parents parents_;
};

}  // namespace astar
