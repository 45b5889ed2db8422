#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <string_view>

#include "formats/parse_map.hpp"
#include "grid/grid.hpp"

namespace {

/// What the wrapper relies on without checking.
bool isSound(const astar::ParsedMap& map, std::string_view text) {
  if (map.error.fault != astar::MapFault::kNone) return map.error.offset >= 0 && map.error.offset <= std::ssize(text);
  const auto isSide = [](int side) { return side >= 1 && side <= astar::kMaxSide; };
  const auto isInside = [&](astar::Point cell) { return cell.x < map.width && cell.y < map.height; };
  return isSide(map.width) && isSide(map.height) && static_cast<int>(map.tiles.size()) == map.width * map.height &&
         std::ranges::all_of(map.tiles, astar::isTile) && (!map.start || isInside(*map.start)) &&
         (!map.goal || isInside(*map.goal));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (!isSound(astar::parseMap(text), text)) std::abort();
  return 0;
}
