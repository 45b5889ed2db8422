#include "spaces/grid/generators/generate.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <string>
#include <vector>

namespace astar {
namespace {

/// Tiles being drawn, with the dice. The standard's distributions differ between libraries, so none is used.
class Sketch {
 public:
  Sketch(const Grid& grid, std::uint32_t seed) : grid(grid), tiles(grid.cellCount(), kFloor), random_(seed) {}

  const Grid& grid;
  std::string tiles;

  Tile& at(Point cell) { return tiles[grid.indexOf(cell)]; }
  int below(int limit) { return static_cast<int>(random_() % limit); }
  bool chance(int percent) { return below(100) < percent; }

 private:
  std::mt19937 random_;
};

void scatter(Sketch& sketch, int percent) {
  for (Tile& tile : sketch.tiles) tile = sketch.chance(percent) ? kWall : kFloor;
}

/// A random depth-first walk over the cells with even coordinates, which joins any two in one way only.
void carveMaze(Sketch& sketch) {
  std::ranges::fill(sketch.tiles, kWall);
  std::vector<Point> trail{{0, 0}};
  sketch.at({0, 0}) = kFloor;
  while (!trail.empty()) {
    const Point cell = trail.back();
    std::array<Point, 4> steps;
    int count = 0;
    for (const Direction direction : kStraights) {
      const Point next = cell + (kOffsets[direction] * 2);
      if (sketch.grid.contains(next) && sketch.at(next) == kWall) steps[count++] = kOffsets[direction];
    }
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Point step = steps[sketch.below(count)];
    sketch.at(cell + step) = sketch.at(cell + (step * 2)) = kFloor;
    trail.push_back(cell + (step * 2));
  }
}

void addLoops(Sketch& sketch) {
  // Only walls with a passage on both sides: an even size leaves a last row or column of wall.
  const Point last{(sketch.grid.width() - 1) / 2 * 2, (sketch.grid.height() - 1) / 2 * 2};
  bool opened = false;
  for (int y = 0; y <= last.y; ++y) {
    for (int x = 1 - (y % 2); x <= last.x; x += 2) {
      if (sketch.at({x, y}) != kWall || (opened && !sketch.chance(20))) continue;
      sketch.at({x, y}) = kFloor;
      opened = true;
    }
  }
}

/// Splits a room in two until all are small. Walls are on odd lines and doors on even ones, so no wall blocks a door.
void divideRoom(Sketch& sketch, Point corner, Point size) {
  constexpr int kLargestRoom = 7;
  if (std::max(size.x, size.y) <= kLargestRoom) return;
  const bool wide = size.x >= size.y;
  const Point across = wide ? Point{1, 0} : Point{0, 1};
  const Point along{across.y, across.x};
  const int span = wide ? size.x : size.y;
  const int length = wide ? size.y : size.x;
  const int split = std::max(3, ((span / 3) + sketch.below(span / 3)) | 1);
  const Point wall = corner + (across * split);
  for (int i = 0; i < length; ++i) sketch.at(wall + (along * i)) = kWall;
  for (int doors = 1 + (length / kLargestRoom); doors > 0; --doors) {
    sketch.at(wall + (along * (2 * sketch.below((length + 1) / 2)))) = kDoor;
  }
  divideRoom(sketch, corner, (along * length) + (across * split));
  divideRoom(sketch, wall + across, (along * length) + (across * (span - split - 1)));
}

/// Noise in which each cell repeatedly joins the majority around it.
void growCaves(Sketch& sketch) {
  scatter(sketch, 42);
  for (int round = 0; round < 3; ++round) {
    const std::string before = sketch.tiles;
    for (CellIndex cell = 0; cell < sketch.grid.cellCount(); ++cell) {
      const Point point = sketch.grid.pointOf(cell);
      int walls = before[cell] == kWall ? 1 : 0;
      for (const Direction direction : kAllDirections) {
        const bool inside = sketch.grid.contains(point + kOffsets[direction]);
        if (!inside || before[sketch.grid.neighbour(cell, direction)] == kWall) ++walls;
      }
      sketch.tiles[cell] = walls >= 5 ? kWall : kFloor;
    }
  }
}

/// Random heights on a coarse lattice, blended in between: lakes, plains, slopes and peaks.
void raiseTerrain(Sketch& sketch) {
  constexpr std::string_view kByHeight = "~~~~~......2235###";
  const int spacing = std::clamp(std::max(sketch.grid.width(), sketch.grid.height()) / 8, 3, 32);
  const int columns = (sketch.grid.width() / spacing) + 2;
  const int latticeSize = columns * ((sketch.grid.height() / spacing) + 2);
  std::vector<int> heights(latticeSize);
  for (int& height : heights) height = sketch.below(kByHeight.size());
  for (CellIndex cell = 0; cell < sketch.grid.cellCount(); ++cell) {
    const auto [x, y] = sketch.grid.pointOf(cell);
    const auto blend = [&](int a, int b, int at) { return (a * (spacing - (at % spacing))) + (b * (at % spacing)); };
    const int corner = (y / spacing * columns) + (x / spacing);
    const int above = blend(heights[corner], heights[corner + 1], x);
    const int below = blend(heights[corner + columns], heights[corner + columns + 1], x);
    sketch.tiles[cell] = kByHeight[blend(above, below, y) / (spacing * spacing)];
  }
}

}  // namespace

Markers generate(Grid& grid, Generator generator, std::uint32_t seed) {
  Sketch sketch(grid, seed);
  switch (generator) {
    case Generator::kMaze: carveMaze(sketch); break;
    case Generator::kLoops:
      carveMaze(sketch);
      addLoops(sketch);
      break;
    case Generator::kRooms: divideRoom(sketch, {0, 0}, {grid.width(), grid.height()}); break;
    case Generator::kCaves: growCaves(sketch); break;
    case Generator::kScatter: scatter(sketch, 25); break;
    case Generator::kTerrain: raiseTerrain(sketch); break;
  }
  grid.write(0, sketch.tiles);

  Markers markers = placeMarkers(grid);
  if (markers.start == markers.goal || grid.isWall(markers.start)) {
    // A tiny grid can come out with no two free cells side by side.
    markers = {Point{}, grid.pointOf(std::min(1, grid.cellCount() - 1))};
  }
  for (const Point marker : {markers.start, markers.goal}) grid.set(marker, kFloor);
  return markers;
}

}  // namespace astar
