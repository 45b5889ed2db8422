#include <algorithm>
#include <vector>

#include "formats/find_rows.hpp"
#include "formats/readers.hpp"
#include "formats/text.hpp"
#include "grid/grid.hpp"

namespace astar {
namespace {

constexpr std::string_view kWrapping = " \t\r\n\"'[]{}()";

/// A cell's one symbol, without the ".0" or ".000e+00" that number-minded tools add.
std::string_view withoutDecimals(std::string_view field) {
  if (field.size() < 2 || !text::isOneOf(field[1], ".eE") || field[0] < '0' || field[0] > '9') return field;
  std::string_view rest = field;
  rest.remove_prefix(field[1] == '.' ? 2 : 1);
  rest = text::trim(rest, "0");
  if (rest.empty() || text::equalsLowercase(rest, "e+")) field.remove_suffix(field.size() - 1);
  return field;
}

/// What parts the cells of a row. Empty if every symbol is a cell.
std::string_view findSeparators(const std::vector<std::string_view>& rows) {
  bool tabs = false;
  bool tabsFit = true;
  for (std::string_view row : rows) {
    if (text::hasAny(text::trim(row, ",; \t"), ",;")) return ",;";
    tabs = tabs || text::hasAny(row, "\t");
    // Tabs around whole rows are only indentation.
    while (tabsFit && !row.empty()) {
      tabsFit = withoutDecimals(text::trim(text::takeUntil(row, "\t"), kWrapping)).size() <= 1;
    }
  }
  if (tabs && tabsFit) return "\t";
  if (!rows.empty() && text::hasAny(text::trim(rows.front(), kWrapping), text::kBlanks)) return text::kBlanks;
  const bool sparseTable = std::ranges::all_of(
      rows, [](std::string_view row) { return text::hasAny(row, ",;") && text::trim(row, ",; \t\"").size() <= 1; });
  return sparseTable ? ",;" : "";
}

class RowReader {
 public:
  RowReader(Reading& reading, const std::vector<std::string_view>& rows)
      : reading_(reading), map_(reading.map), separators_(findSeparators(rows)) {
    const auto anyHas = [&](std::string_view set) {
      return std::ranges::any_of(rows, [set](std::string_view row) { return text::hasAny(row, set); });
    };
    // Where floor is written out, an empty field is only padding.
    blankIsFloor_ = !separators_.empty() && separators_ != text::kBlanks && !anyHas(".0");
  }

  bool read(std::string_view row) {
    column_ = 0;
    if (!(separators_.empty() ? readSymbols(row) : readFields(row))) return false;
    if (column_ == 0) return true;
    if (map_.height == 0) map_.width = column_;
    if (column_ != map_.width) return reading_.fail(MapFault::kRagged, row, column_, map_.width);
    ++map_.height;
    return map_.height <= kMaxSide || reading_.fail(MapFault::kTooLarge, row, map_.height);
  }

  bool finish() {
    if (map_.height == 0) return reading_.fail(MapFault::kEmpty, reading_.source);
    if (hasZero_ && !firstNonBinary_.empty()) return reading_.fail(MapFault::kNotBinary, firstNonBinary_);
    if (!firstNonBinary_.empty() || !(hasZero_ || hasBlank_)) return true;
    map_.format = MapFormat::kMatrix;
    std::ranges::replace(map_.tiles, '1', kWall);
    return true;
  }

 private:
  bool readSymbols(std::string_view row) {
    const std::string_view symbols = text::trim(row, " \t\r\n\"',;[]");
    return std::ranges::all_of(symbols, [this](const char& symbol) { return addCell({&symbol, 1}); });
  }

  bool readFields(std::string_view row) {
    if (text::trim(row, " ").empty()) return true;
    for (const char* const end = row.data() + row.size();;) {
      const std::string_view raw = text::takeUntil(row, separators_);
      const std::string_view field = withoutDecimals(text::trim(raw, kWrapping));
      if ((!field.empty() || blankIsFloor_) && !addCell(field)) return false;
      if (raw.data() + raw.size() == end) return true;
    }
  }

  bool addCell(std::string_view field) {
    if (column_ == kMaxSide) return reading_.fail(MapFault::kTooLarge, field, column_ + 1);
    const char symbol = field.empty() ? kFloor : field.front();
    if (symbol == ' ') return reading_.fail(MapFault::kLongCell, field);
    const bool isMarker = symbol == 'S' || symbol == 'G';
    if (!isTile(symbol) && !isMarker && symbol != '0') return reading_.fail(MapFault::kUnknownSymbol, field);
    if (field.size() > 1) return reading_.fail(MapFault::kLongCell, field);
    if (isMarker) {
      std::optional<Point>& marker = symbol == 'S' ? map_.start : map_.goal;
      if (marker) return reading_.fail(MapFault::kSecondMarker, field);
      marker = Point{column_, map_.height};
    }
    hasZero_ = hasZero_ || symbol == '0';
    hasBlank_ = hasBlank_ || field.empty();
    if (firstNonBinary_.empty() && !isMarker && symbol != '0' && symbol != '1') firstNonBinary_ = field;
    map_.tiles.push_back(isMarker || symbol == '0' ? kFloor : symbol);
    ++column_;
    return true;
  }

  Reading& reading_;
  ParsedMap& map_;
  std::string_view separators_;
  std::string_view firstNonBinary_;
  int column_ = 0;
  bool blankIsFloor_ = false;
  bool hasZero_ = false;
  bool hasBlank_ = false;
};

}  // namespace

bool readRows(Reading& reading, std::string_view text) {
  std::vector<std::string_view> rows;
  if (!findRows(reading, text, rows)) return false;
  RowReader reader(reading, rows);
  return std::ranges::all_of(rows, [&](std::string_view row) { return reader.read(row); }) && reader.finish();
}

}  // namespace astar
