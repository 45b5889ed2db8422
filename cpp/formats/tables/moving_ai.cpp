#include "formats/tables/header_formats.hpp"

namespace astar {
namespace {

bool readHeader(TableBuilder& builder, std::string_view& text, int& width, int& height) {
  for (;;) {
    std::string_view line = text::takeLine(text);
    const std::string_view key = text::takeWord(line);
    const bool isHeight = text::equalsLowercase(key, "height");
    if (isHeight || text::equalsLowercase(key, "width")) {
      int& side = isHeight ? height : width;
      side = readSide(builder, text::trim(line));
      if (side == 0) return false;
    } else if (!text::equalsLowercase(key, "type")) {
      const bool isComplete = text::equalsLowercase(key, "map") && width > 0 && height > 0;
      if (!isComplete) builder.fail(MapFault::kBadHeader, key);
      return isComplete;
    }
  }
}

}  // namespace

Table readMovingAi(std::string_view source, std::string_view text) {
  TableBuilder builder(source, TableKind::kMovingai);
  int width = 0;
  int height = 0;
  if (!readHeader(builder, text, width, height)) return builder.finish();

  int rows = 0;
  for (std::string_view row = text::takeLine(text); !row.empty(); row = text::takeLine(text)) {
    if (++rows > height) continue;
    const std::string_view fromStranger = text::trimFront(row, ".GS@OTW");
    if (!fromStranger.empty()) builder.fail(MapFault::kUnknownSymbol, fromStranger);
    if (std::ssize(row) != width) builder.fail(MapFault::kRagged, row, static_cast<int>(row.size()), width);
    builder.addGlyphs(row);
    builder.endRow(row);
  }
  if (rows != height) builder.fail(MapFault::kRowCount, text, rows, height);
  return builder.finish(width);
}

}  // namespace astar
