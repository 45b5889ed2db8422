#include "spaces/grid/grid.hpp"

#include <cmath>
#include <utility>

namespace astar {
namespace {

constexpr std::string_view kFreeTiles = ".D~^123456789";

}  // namespace

Grid::Grid(int width, int height)
    : width_(width),
      height_(height),
      tiles_(cellCount(), kFloor),
      prices_(cellCount()),
      freeNeighbours_(cellCount(), kAllDirections),
      lanes_{{{width, height, kUp}, {width, height, kRight}, {width, height, kDown}, {width, height, kLeft}}} {
  assert(width >= 1 && width <= kMaxSide && height >= 1 && height <= kMaxSide);
  for (const Direction direction : kAllDirections) indexOffsets_[direction] = indexOf(kOffsets[direction]);

  setCost(kFloor, 1);
  setCost(kDoor, 2);
  setCost(kWater, 4);
  setCost(kTrap, 8);
  for (Tile ground = '1'; ground <= '9'; ++ground) setCost(ground, ground - '0');
  tileCounts_[slot(kFloor)] = cellCount();

  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Point cell{x, y};
      for (BitLanes& lanes : lanes_) lanes.flip(cell);
      if (x > 0 && y > 0 && x < width - 1 && y < height - 1) continue;
      for (const Direction direction : kAllDirections) {
        if (!contains(cell + kOffsets[direction])) freeNeighbours_[indexOf(cell)].remove(direction);
      }
    }
  }
}

bool Grid::set(Point cell, Tile tile) {
  assert(contains(cell) && isTile(tile));
  if (this->tile(cell) == tile) return false;
  if (this->tile(cell) == kPriced) prices_.erase(indexOf(cell));
  replace(cell, tile);
  return true;
}

bool Grid::setPrice(Point cell, double price) {
  assert(contains(cell) && price >= 0 && price <= maxCostOn(cellCount()));
  if (const Tile ground = groundOf(price); ground != kPriced) return set(cell, ground);
  if (tile(cell) == kPriced && prices_[indexOf(cell)] == price) return false;
  prices_.set(indexOf(cell), std::abs(price));  // Never a negative zero.
  replace(cell, kPriced);
  return true;
}

void Grid::replace(Point cell, Tile tile) {
  Tile& stored = tiles_[indexOf(cell)];
  dropTables();
  if ((stored == kWall) != (tile == kWall)) flipPassable(cell);
  --tileCounts_[slot(stored)];
  ++tileCounts_[slot(tile)];
  stored = tile;
}

bool Grid::write(CellIndex first, std::string_view tiles, std::span<const double> prices) {
  assert(first >= 0 && first + std::ssize(tiles) <= cellCount());
  bool isChanged = false;
  for (CellIndex cell = first; const Tile tile : tiles) {
    if (tile == kPriced) {
      isChanged |= setPrice(pointOf(cell), prices[cell - first]);
    } else if (tiles_[cell] != tile) {
      isChanged = set(pointOf(cell), tile);
    }
    ++cell;
  }
  return isChanged;
}

bool Grid::setCost(Tile tile, int cost) {
  assert(isTile(tile) && tile != kWall && cost >= 1 && cost <= kMaxTileCost);
  if (costOf(tile) == cost) return false;
  dropTables();
  costs_[slot(tile)] = static_cast<std::uint8_t>(cost);
  return true;
}

bool Grid::chooseLandmarks(std::vector<CellIndex> cells) {
  if (cells == chosenLandmarks_) return false;
  chosenLandmarks_ = std::move(cells);
  dropTables();
  return true;
}

void Grid::dropTables() {
  for (std::shared_ptr<Landmarks>& tables : landmarkTables_) tables.reset();
}

bool Grid::isUniform() const {
  if (!prices_.empty() && !prices_.areAllEqual()) return false;
  constexpr double kNotYet = -1;
  double shared = prices_.empty() ? kNotYet : prices_.cheapest();
  for (const Tile tile : kFreeTiles) {
    if (tileCounts_[slot(tile)] == 0) continue;
    if (shared != kNotYet && shared != costOf(tile)) return false;
    shared = costOf(tile);
  }
  return true;
}

double Grid::totalOfTiles() const {
  double total = 0;
  for (const Tile tile : kFreeTiles) total += static_cast<double>(tileCounts_[slot(tile)]) * costOf(tile);
  return total;
}

void Grid::flipPassable(Point cell) {
  for (BitLanes& lanes : lanes_) lanes.flip(cell);
  for (const Direction direction : kAllDirections) {
    const Point beside = cell + kOffsets[direction];
    if (contains(beside)) freeNeighbours_[indexOf(beside)].bits ^= 1 << opposite(direction);
  }
}

}  // namespace astar
