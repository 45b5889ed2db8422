#include <vector>

#include "formats/tables/header_formats.hpp"

namespace astar {
namespace {

struct ListedTile {
  std::string_view line;
  int place;
  std::string_view state;
};

std::vector<ListedTile> readTiles(TableBuilder& builder, std::string_view text, int width, int height) {
  constexpr int kDrawingFields = 9;
  constexpr std::string_view kStates = "01234";
  std::vector<ListedTile> listed;
  for (std::string_view line = text::takeLine(text); !line.empty(); line = text::takeLine(text)) {
    std::string_view fields = line;
    const std::string_view first = text::takeWord(fields);
    if (text::equalsLowercase(first, "tilescale") || text::equalsLowercase(first, "tileposition")) continue;
    const int x = text::toCount(first);
    const int y = text::toCount(text::takeWord(fields));
    for (int i = 0; i < kDrawingFields; ++i) text::takeWord(fields);
    const auto state = static_cast<std::size_t>(text::toCount(text::takeWord(fields)));
    if (x < 0 || x >= width || y < 0 || y >= height || state >= kStates.size() || !fields.empty()) {
      builder.fail(MapFault::kBadTileLine, line);
      return {};
    }
    // In this format y points up.
    listed.push_back({line, ((height - 1 - y) * width) + x, kStates.substr(state, 1)});
  }
  return listed;
}

}  // namespace

Table readTileList(std::string_view source, std::string_view text) {
  TableBuilder builder(source, TableKind::kTileList);
  const int width = readSide(builder, text::takeWord(text));
  const int height = readSide(builder, text::takeWord(text));
  const std::vector<ListedTile> listed = readTiles(builder, text, width, height);

  // Counted first, so that a header alone cannot claim the memory of a whole map.
  const auto found = static_cast<int>(listed.size());
  if (found < width * height) {
    builder.fail(MapFault::kTileCount, text, found, width * height);
    return builder.finish();
  }
  std::vector<const ListedTile*> placed(static_cast<std::size_t>(width) * height);
  for (const ListedTile& tile : listed) {
    if (placed[tile.place] != nullptr) {
      builder.fail(MapFault::kBadTileLine, tile.line);
      return builder.finish();
    }
    placed[tile.place] = &tile;
  }
  for (const ListedTile* tile : placed) {
    builder.add(tile->state, tile->line);
    if ((tile->place + 1) % width == 0) builder.endRow(tile->line);
  }
  return builder.finish();
}

}  // namespace astar
