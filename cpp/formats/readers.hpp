#pragma once

#include <string_view>

#include "formats/parse_map.hpp"

namespace astar {

/// A map being read. Readers return false once they have called `fail`.
struct Reading {
  std::string_view source;
  ParsedMap map;

  /// `where` is a view into `source`.
  bool fail(MapFault fault, std::string_view where, int found = 0, int expected = 0);
  /// Reads one side's length from a header.
  bool readSide(std::string_view word, int& side);
};

/// `text` begins at the header.
bool readMovingAi(Reading& reading, std::string_view text);
/// `text` begins after the word TileSize.
bool readTileList(Reading& reading, std::string_view text);
/// Plain maps and 0/1 matrices: typed, in a table, or in source code.
bool readRows(Reading& reading, std::string_view text);

}  // namespace astar
