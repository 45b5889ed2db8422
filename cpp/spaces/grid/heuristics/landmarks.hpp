#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "spaces/grid/cost.hpp"
#include "spaces/grid/grid.hpp"
#include "spaces/grid/movement.hpp"

namespace astar {

/// For each way that jump point search can sweep from a cell: over how many cells it would find nothing.
using Strides = std::array<std::uint8_t, 4>;

/// The true costs between every cell and a few landmarks, under one rule of movement. By the triangle inequality no
/// way from a to b costs less than cost(a, L) − cost(b, L), nor than cost(L, b) − cost(L, a) (Goldberg and Harrelson).
class Landmarks {
 public:
  /// A grid too large for all its columns within this gets fewer.
  static constexpr std::size_t kMaxTableBytes = std::size_t{128} << 20;

  /// The grid's own for these moves, which are yet to be built if it had none.
  static std::shared_ptr<Landmarks> of(const Grid& grid, const Movement& movement);
  /// Those that the grid was asked to prepare for these moves, if any.
  static std::shared_ptr<Landmarks> prepared(const Grid& grid, const Movement& movement);

  Landmarks(const Grid& grid, const Movement& movement);
  Landmarks(const Landmarks&) = delete;
  Landmarks& operator=(const Landmarks&) = delete;
  ~Landmarks();

  /// Works through about this many more cells. Returns whether the tables are complete, as all below needs.
  bool build(int cells);
  void buildAll();
  /// Builds all, and lets searches under any heuristic ask what is connected.
  void prepare();

  [[nodiscard]] const std::vector<CellIndex>& places() const { return places_; }
  [[nodiscard]] std::size_t bytes() const {
    return (table_.size() * sizeof(double)) + (regions_.size() * sizeof(int)) + (strides.size() * sizeof(Strides));
  }
  [[nodiscard]] bool connects(CellIndex a, CellIndex b) const { return regions_[a] == regions_[b]; }
  /// No way from one cell to the other costs less.
  [[nodiscard]] Cost bound(Point from, Point to) const;

  /// For each cell, or for none. They are kept here so that an edit drops them too.
  std::vector<Strides> strides;

 private:
  class Builder;

  const Grid* grid_;
  Movement movement_;
  /// Where all tiles cost the same, so do the ways there and back, and a landmark needs one column rather than two.
  bool isSymmetric_ = false;
  bool isComplete_ = false;
  bool isPrepared_ = false;
  int columns_ = 1;
  /// A row for each cell. A column holds cost(cell, L) or −cost(L, cell), exactly: a rounded h would break the ties
  /// between equally cheap paths the wrong way, and the search would try them all.
  std::vector<double> table_;
  /// Cells with a way between them have the same number.
  std::vector<int> regions_;
  std::vector<CellIndex> places_;
  std::unique_ptr<Builder> builder_;
};

}  // namespace astar
