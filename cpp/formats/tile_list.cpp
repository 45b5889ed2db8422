#include <array>
#include <cstddef>

#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "grid/tile.hpp"

namespace astar {

bool readTileList(Reading& reading, std::string_view text) {
  constexpr std::array kTileOfState{kFloor, kWall, kDoor, kTrap, kWater};
  constexpr int kDrawingFields = 9;
  constexpr Tile kUnset = '?';

  ParsedMap& map = reading.map;
  map.format = MapFormat::kTileList;
  if (!reading.readSide(text::takeWord(text), map.width) || !reading.readSide(text::takeWord(text), map.height)) {
    return false;
  }
  const int expected = map.width * map.height;
  map.tiles.assign(expected, kUnset);

  int found = 0;
  for (std::string_view line = text::takeLine(text); !line.empty(); line = text::takeLine(text)) {
    std::string_view fields = line;
    const std::string_view first = text::takeWord(fields);
    if (text::equalsLowercase(first, "tilescale") || text::equalsLowercase(first, "tileposition")) continue;
    const int x = text::toCount(first);
    const int y = text::toCount(text::takeWord(fields));
    for (int i = 0; i < kDrawingFields; ++i) text::takeWord(fields);
    const auto state = static_cast<std::size_t>(text::toCount(text::takeWord(fields)));
    if (x < 0 || x >= map.width || y < 0 || y >= map.height || state >= kTileOfState.size() || !fields.empty()) {
      return reading.fail(MapFault::kBadTileLine, line);
    }
    // In this format y points up.
    Tile& tile = map.tiles[((map.height - 1 - y) * map.width) + x];
    if (tile != kUnset) return reading.fail(MapFault::kBadTileLine, line);
    tile = kTileOfState[state];
    ++found;
  }
  return found == expected || reading.fail(MapFault::kTileCount, text, found, expected);
}

}  // namespace astar
