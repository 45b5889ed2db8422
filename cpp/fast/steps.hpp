#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "fast/expander.hpp"

namespace astar {

/// The expander that offers each neighbour of a cell in turn.
class Steps : public Expander {
 public:
  explicit Steps(const GridSpace& space, Heading heading = Heading::kForward)
      : Expander(space),
        heading_(heading),
        order_(orderOf(space.query().options)),
        isClockwise_(std::ranges::is_sorted(order_)) {}

  /// For a forward search with a consistent h that nobody watches. It takes the same cells, after far fewer offers.
  [[nodiscard]] Steps sparing() const {
    Steps steps = *this;
    steps.skipsOutdone_ = true;
    return steps;
  }

  template <class Frontier>
  [[gnu::always_inline]] void expand(const Taken& from, Frontier& frontier) const {
    const Directions legal = legalFrom(from.id);
    Directions checked = legal;
    if (frontier.wantsDetail()) {
      checked = movement_.directions();
    } else if constexpr (!Frontier::acceptsDearerWays()) {
      checked = legal & improvable(*grid_, movement_, frontier.records(), from.id, from.record.g());
      if (skipsOutdone_)
        checked = checked.without(outdone(*grid_, movement_, frontier.records(), from.id, from.record.g()));
    }
    for (const Direction place : isClockwise_ ? checked : inTurn(checked)) {
      const Direction direction = order_[place];
      const Cell to = beside(from, direction);
      if (!frontier.wantsDetail() || legal.has(direction)) {
        frontier.offer(to,
                       CellRecord(from.record.g() + movement_.cost(*grid_, from.id, direction, heading_), direction));
      } else {
        skipBlocked(to, frontier);
      }
    }
  }

  /// Appends the way from a cell back to its parent.
  void stepBack(NodeId cell, CellRecord record, std::vector<NodeId>& path) const {
    path.push_back(grid_->neighbour(cell, opposite(arrivalOf(record))));
  }

 private:
  using Turns = std::array<Direction, kDirectionCount>;

  static Turns orderOf(const Options& options) {
    if (options.neighbours == Neighbours::kName)
      return {kUpLeft, kUp, kUpRight, kLeft, kRight, kDownLeft, kDown, kDownRight};
    Turns order{};
    for (int place = 0; place < kDirectionCount; ++place) {
      order[place] = static_cast<Direction>(directionAt(options.directions, place));
    }
    if (options.neighbours == Neighbours::kReverse) std::ranges::reverse(order);
    return order;
  }

  /// The places of these directions in the order.
  [[nodiscard]] Directions inTurn(Directions directions) const {
    Directions places;
    for (const Direction place : kAllDirections) places.add(place, directions.has(order_[place]));
    return places;
  }

  Heading heading_;
  Turns order_;
  bool isClockwise_;
  bool skipsOutdone_ = false;
};

}  // namespace astar
