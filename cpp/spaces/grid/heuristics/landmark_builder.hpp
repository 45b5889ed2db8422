#pragma once

#include <memory>
#include <vector>

#include "spaces/grid/cell_records.hpp"
#include "spaces/grid/flood.hpp"
#include "spaces/grid/heuristics/landmarks.hpp"

namespace astar {

/// Fills in the tables a cell at a time: first the regions, and then each column by a flood of its own.
///
/// A landmark bounds best the ways that lead straight towards it or away, so each goes as far as can be from the
/// ones before it. Regions get landmarks in proportion to their size.
class Landmarks::Builder {
 public:
  explicit Builder(Landmarks& tables);

  /// Returns whether there is more to do.
  bool advance();

 private:
  struct Region {
    int size = 0;
    int landmarks = 0;
    /// From its landmarks, or before it has one from its first cell.
    CellIndex farthest = 0;
  };

  void findRegions();
  void keepIfLarge(const Region& region);
  bool beginColumn();
  /// kNoNode if there is no other.
  CellIndex nextLandmark();
  void fillColumn(CellIndex cell);

  Landmarks* tables_;
  const Grid* grid_;
  CellRecords records_;
  std::unique_ptr<Flood> flood_;
  /// Those that the grid was given, other than walls.
  std::vector<CellIndex> chosen_;

  /// The cells before this have their region.
  CellIndex scanned_ = 0;
  Region growing_;
  std::vector<Region> largest_;

  int column_ = -1;
  Heading heading_ = Heading::kForward;
  /// The region that is being flooded.
  Region* region_ = &growing_;
  /// For each cell, the cost from its nearest landmark.
  std::vector<float> nearest_;
  float farthestCost_ = 0;
};

}  // namespace astar
