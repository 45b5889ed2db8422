#include "spaces/grid/heuristics/landmark_builder.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

namespace astar {
namespace {

constexpr int kColumns = 16;
/// On a classroom map each landmark is drawn, and more would hide it.
constexpr int kClassroomCells = 64 * 64;
constexpr int kClassroomLandmarks = 4;
/// A double holds any cost up to this exactly. Counting a higher one as this keeps h consistent.
constexpr Cost kHighestKept = Cost{1} << std::numeric_limits<double>::digits;
/// How many rows are cleared in one go.
constexpr int kRowsAtOnce = 256;

}  // namespace

Landmarks::Builder::Builder(Landmarks& tables) : tables_(&tables), grid_(tables.grid_) {
  for (const CellIndex cell : grid_->chosenLandmarks()) {
    if (grid_->tiles()[cell] != kWall) chosen_.push_back(cell);
  }
  const int cells = grid_->cellCount();
  tables.isSymmetric_ = grid_->isUniform();
  const int columnsEach = tables.isSymmetric_ ? 1 : 2;
  const int usual = cells <= kClassroomCells ? kClassroomLandmarks * columnsEach : kColumns;
  const int wanted = chosen_.empty() ? usual : static_cast<int>(chosen_.size()) * columnsEach;
  tables.columns_ = std::min(wanted, static_cast<int>(kMaxTableBytes / sizeof(double) / cells));

  tables.places_.clear();
  tables.table_.clear();
  tables.table_.reserve(static_cast<std::size_t>(cells) * tables.columns_);
  tables.regions_ = std::vector<int>(cells);
  nearest_ = std::vector<float>(cells);
  flood_ = std::make_unique<Flood>(*grid_, tables.movement_, records_, heading_);
}

bool Landmarks::Builder::advance() {
  if (scanned_ < grid_->cellCount()) {
    findRegions();
    return true;
  }
  const CellIndex cell = flood_->next();
  if (cell == kNoNode) return beginColumn();
  fillColumn(cell);
  return true;
}

void Landmarks::Builder::findRegions() {
  if (!records_[scanned_].reached()) flood_->addOrigin(scanned_);
  if (const CellIndex cell = flood_->next(); cell != kNoNode) {
    tables_->regions_[cell] = scanned_ + 1;
    nearest_[cell] = std::numeric_limits<float>::infinity();
    growing_ = {growing_.size + 1, 0, cell};
    return;
  }
  if (growing_.size > 0) keepIfLarge(growing_);
  growing_ = {};
  if (scanned_ % kRowsAtOnce == 0) {
    const std::size_t rows = std::min(scanned_ + kRowsAtOnce, grid_->cellCount());
    tables_->table_.resize(rows * tables_->columns_);
  }
  ++scanned_;
}

void Landmarks::Builder::keepIfLarge(const Region& region) {
  if (std::ssize(largest_) < kColumns) {
    largest_.push_back(region);
  } else if (Region& smallest = *std::ranges::min_element(largest_, {}, &Region::size); smallest.size < region.size) {
    smallest = region;
  }
}

bool Landmarks::Builder::beginColumn() {
  if (++column_ == tables_->columns_) return false;
  heading_ = tables_->isSymmetric_ || column_ % 2 == 0 ? Heading::kForward : Heading::kBackward;
  if (heading_ == Heading::kForward) {
    const CellIndex landmark = nextLandmark();
    if (landmark == kNoNode) return false;
    tables_->places_.push_back(landmark);
    farthestCost_ = 0;
  }
  flood_ = std::make_unique<Flood>(*grid_, tables_->movement_, records_, heading_);
  flood_->addOrigin(tables_->places_.back());
  return true;
}

CellIndex Landmarks::Builder::nextLandmark() {
  if (!chosen_.empty()) return chosen_[tables_->places_.size()];
  const auto claim = [](const Region& region) { return region.size / (region.landmarks + 1); };
  const auto neediest = std::ranges::max_element(largest_, {}, claim);
  if (neediest == largest_.end() || claim(*neediest) == 0) return kNoNode;
  region_ = &*neediest;
  ++region_->landmarks;
  return region_->farthest;
}

void Landmarks::Builder::fillColumn(CellIndex cell) {
  const auto cost = static_cast<double>(std::min(records_[cell].g(), kHighestKept));
  const bool isFromLandmark = heading_ == Heading::kForward;
  tables_->table_[(static_cast<std::size_t>(cell) * tables_->columns_) + column_] = isFromLandmark ? -cost : cost;
  if (!isFromLandmark) return;
  nearest_[cell] = std::min(nearest_[cell], static_cast<float>(cost));
  if (nearest_[cell] <= farthestCost_) return;
  farthestCost_ = nearest_[cell];
  region_->farthest = cell;
}

}  // namespace astar
