#pragma once

#include <memory>
#include <vector>

#include "fast/tuned_search.hpp"

namespace astar {

/// Any search, but if it cannot reach a goal it ends at the nearest cell: the cheapest of equals.
class Closest final : public Search {
 public:
  /// The space must be prepared. If its goals are walls, the free cells nearest to them become its goals.
  Closest(GridSpace& space, const Rules& rules, GridMemory& memory, Trace* trace);

  Status advance(int expansions) override;
  void writePath(Path& path) const override;

 private:
  /// The free cells that are nearest to a goal.
  [[nodiscard]] std::vector<CellIndex> nearestFreeCells() const;
  void beginFlood();
  /// Advances the flood a few cells at a time, noting the nearest.
  void watchFlood(int expansions);
  void note(Point place);

  const GridSpace* space_;
  GridMemory* memory_;
  Trace* trace_;
  /// To the nearest goal.
  Heuristic distance_;
  /// They stand in for goals that are walls.
  std::vector<CellIndex> standIns_;
  std::unique_ptr<Search> search_;
  /// It takes every cell at its true cost: the search itself if that does, and otherwise Dijkstra's algorithm, which
  /// follows it and is neither traced nor counted.
  TunedSearch* flood_ = nullptr;
  std::unique_ptr<GridSpace> floodSpace_;
  std::unique_ptr<TunedSearch> dijkstra_;
  CellIndex nearest_ = kNoNode;
  Cost nearestDistance_ = kInfinity;
};

}  // namespace astar
