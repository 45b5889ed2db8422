#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "fast/expander.hpp"
#include "fast/jumper.hpp"

namespace astar {

/// The expander of jump point search: it offers where the rays from a cell land. All free tiles must cost the same.
class Jumps : public Expander {
 public:
  /// `parents` lends its memory.
  Jumps(const GridSpace& space, CellRecords& parents)
      : Expander(space),
        start_(space.start()),
        costs_{grid_->costOver(start_, movement_.length(kRight)), grid_->costOver(start_, movement_.length(kUpRight))},
        goal_(grid_->pointOf(space.ends().front())),
        strides_(space.strides()),
        parents_(parents) {}

  void prepare(CellRecords& records) const {
    assert(grid_->isUniform());
    Expander::prepare(records);
    parents_.prepare(*grid_);
  }

  template <class Frontier>
  [[gnu::always_inline]] void expand(const Taken& from, Frontier& frontier) const {
    const Jumper jumper(*grid_, movement_, costs_, goal_, reachAt(from.priority));
    const Directions ways = from.id == start_ ? legalFrom(from.id) : jumper.onward(from.id, arrivalOf(from.record));
    for (const Direction direction : ways) {
      jumper.jump(from.place, direction, frontier.wantsDetail() ? nullptr : strides_.data(),
                  [&](const Landing& landing) {
                    const Cost g = from.record.g() + landing.cost;
                    const Cell to = cellAt(landing.cell);
                    const bool bends = landing.lastLegStart != from.place && landing.lastLegStart != to.place;
                    const NodeId bend = bends ? grid_->indexOf(landing.lastLegStart) : kNoNode;
                    if (!landing.isJumpPoint) {
                      frontier.skip(EventKind::kDeadEnd, to.id, g, bend);
                    } else if (frontier.wantsDetail() || frontier.records()[to.id].exceeds(g)) {
                      land(frontier, from.id, to, CellRecord(g, landing.arrival), bend);
                    }
                  });
    }
  }

  /// Appends the way from a jump point back to its parent: straight to the bend, and then along the sweep.
  void stepBack(NodeId cell, CellRecord /*record*/, std::vector<NodeId>& path) const {
    const Cell parent = cellOf(parents_[cell]);
    while (cell != parent.id) {
      const auto [step, count] = Jumper::legBack(movement_, grid_->pointOf(cell), parent.place);
      const int offset = grid_->indexOf(step);
      path.resize(path.size() + count);
      for (NodeId& node : std::span(path).last(count)) node = cell += offset;
    }
  }

 private:
  /// On a large map, rays are cut in proportion to the search, so that a short query stays cheap.
  /// On a classroom map they are not, so that every jump point has a wall to explain it, nor where
  /// they are stored.
  [[nodiscard]] int reachAt(Cost f) const {
    constexpr int kClassroomSide = 64;
    constexpr int kShortestRay = 4;
    if (!strides_.empty() || std::max(grid_->width(), grid_->height()) <= kClassroomSide) return kMaxSide;
    return kShortestRay + static_cast<int>(std::min<Cost>(f / kUnit, kMaxSide));
  }

  /// Kept out of line, since few rays land and the scans need the registers.
  template <class Frontier>
  [[gnu::noinline]] void land(Frontier& frontier, NodeId parent, Cell cell, CellRecord way, NodeId bend) const {
    if (frontier.offer(cell, way, bend)) parents_.set(cell.id, parent);
  }

  NodeId start_;
  StepCosts costs_;
  Point goal_;
  std::span<const Strides> strides_;
  Parents parents_;
};

}  // namespace astar
