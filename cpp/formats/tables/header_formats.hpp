#pragma once

// The formats that announce themselves with a header. `text` is a view into `source`.

#include <string_view>

#include "formats/table.hpp"
#include "formats/text.hpp"
#include "spaces/grid/grid.hpp"

namespace astar {

/// `text` begins at the header.
Table readMovingAi(std::string_view source, std::string_view text);
/// `text` begins after the word TileSize. The symbols are the tiles' states.
Table readTileList(std::string_view source, std::string_view text);

/// One side's length from a header, or 0 after a fault.
inline int readSide(TableBuilder& builder, std::string_view word) {
  const int side = text::toCount(word);
  if (side >= 1 && side <= kMaxSide) return side;
  builder.fail(side < 1 ? MapFault::kBadHeader : MapFault::kTooLarge, word);
  return 0;
}

}  // namespace astar
