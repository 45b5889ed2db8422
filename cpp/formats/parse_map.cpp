#include "formats/parse_map.hpp"

#include <utility>

#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "grid/grid.hpp"

namespace astar {
namespace {

bool readAnyFormat(Reading& reading, std::string_view text) {
  // A header comes early: after a title, or after a tile list's five image slots.
  constexpr int kLinesBeforeHeader = 12;
  std::string_view rest = text;
  for (int i = 0; i < kLinesBeforeHeader; ++i) {
    const std::string_view fromLine = rest;
    std::string_view line = text::takeLine(rest);
    const std::string_view word = text::takeWord(line);
    if (text::equalsLowercase(word, "tilesize")) {
      rest = fromLine;
      text::takeWord(rest);
      return readTileList(reading, rest);
    }
    const std::string_view value = text::takeWord(line);
    const bool isSide = text::equalsLowercase(word, "height") || text::equalsLowercase(word, "width");
    if ((text::equalsLowercase(word, "type") && value.starts_with("octile")) || (isSide && line.empty())) {
      return readMovingAi(reading, fromLine);
    }
  }
  return readRows(reading, text);
}

}  // namespace

bool Reading::fail(MapFault fault, std::string_view where, int found, int expected) {
  map.error = {fault, static_cast<int>(where.data() - source.data()), found, expected};
  return false;
}

bool Reading::readSide(std::string_view word, int& side) {
  side = text::toCount(word);
  if (side < 1) return fail(MapFault::kBadHeader, word);
  return side <= kMaxSide || fail(MapFault::kTooLarge, word, side);
}

ParsedMap parseMap(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  Reading reading{text, {}};
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  readAnyFormat(reading, text);
  return std::move(reading.map);
}

}  // namespace astar
