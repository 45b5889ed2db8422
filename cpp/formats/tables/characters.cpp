// Rows in which every character is a cell, perhaps a space too.

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "formats/tables/rows.hpp"
#include "formats/text.hpp"
#include "spaces/grid/grid.hpp"

namespace astar {
namespace {

constexpr std::string_view kWrapping = " \t\r\n\"',;[]";

Table readAsWritten(std::string_view source, const Rows& rows) {
  TableBuilder builder(source, TableKind::kCharacters);
  for (const std::string_view row : rows) {
    builder.addGlyphs(row);
    builder.endRow(row);
  }
  return builder.finish();
}

std::size_t indentOf(std::string_view row) { return row.size() - text::trimFront(row).size(); }

/// Without the indentation that they share. If all are as long without any, they were only indented unevenly.
Rows unindented(const Rows& rows) {
  Rows kept;
  std::size_t shared = std::string_view::npos;
  for (const std::string_view row : rows) {
    if (text::hasOnly(row, kWrapping) && !text::hasOnly(row, " ")) continue;
    kept.push_back(text::trimBack(row, kWrapping));
    if (!kept.back().empty()) shared = std::min(shared, indentOf(row));
  }
  const int length = text::glyphCount(text::trim(kept.front(), kWrapping));
  const bool isEven = std::ranges::all_of(
      kept, [length](std::string_view row) { return text::glyphCount(text::trim(row, kWrapping)) == length; });
  for (std::string_view& row : kept)
    row = isEven ? text::trim(row, kWrapping) : row.substr(std::min(shared, row.size()));
  return kept;
}

/// Whether every other column is blank, as when cells are printed with a space between them.
bool isSpreadOut(const Rows& rows) {
  return std::ranges::all_of(rows, [](std::string_view row) {
    for (int column = 0; !row.empty(); ++column) {
      if (text::takeGlyph(row) != " " && column % 2 == 1) return false;
    }
    return true;
  });
}

/// Whether the walls show all four edges, so that no blanks can have been lost around them.
bool isFramed(const Table& table) {
  const int space = table.find(" ");
  for (int y = 0; y < table.height; ++y) {
    const auto row = std::span(table.cells).subspan(static_cast<std::size_t>(y) * table.width, table.width);
    const bool isEdge = y == 0 || y == table.height - 1;
    if (std::ranges::count(row, space) > (isEdge ? 2 * table.width / 3 : table.width - 1)) return false;
  }
  return table.height > 2 && table.borderShare(space) < 0.35;
}

/// Editors drop the spaces that end a line, so a short row is filled up with them.
Table readWithSpaces(std::string_view source, const Rows& rows) {
  const int stride = isSpreadOut(rows) ? 2 : 1;
  std::vector<int> lengths;
  for (const std::string_view row : rows) lengths.push_back((text::glyphCount(row) + stride - 1) / stride);
  const int width = std::min(std::ranges::max(lengths), kMaxSide + 1);
  const bool hasSolidTop = lengths.front() >= width - 1 &&
                           std::ranges::count(rows.front(), ' ') <= (std::ptrdiff_t{stride - 1} * lengths.front()) + 1;

  TableBuilder builder(source, TableKind::kCharacters);
  for (std::size_t y = 0; y < rows.size() && !builder.isFull(); ++y) {
    std::string_view row = rows[y];
    for (int column = 0; !row.empty(); ++column) {
      const std::string_view glyph = text::takeGlyph(row);
      if (column % stride == 0) builder.add(glyph, glyph);
    }
    // A way out at the right has floor before it. One cell missing after a wall is a slip.
    const bool isSlip = hasSolidTop && lengths[y] == width - 1 && rows[y].ends_with(rows.front().substr(0, 1)) &&
                        !source.substr(row.data() - source.data()).starts_with(' ');
    for (int x = lengths[y]; x < width && !isSlip; ++x) builder.add(" ", row);
    builder.endRow(rows[y]);
  }
  Table table = builder.finish();
  table.hasLooseEdges = !table.error && !isFramed(table);
  return table;
}

}  // namespace

Table readCharacters(std::string_view source, const Rows& rows, RowSource from) {
  Rows trimmed;
  for (const std::string_view row : rows) trimmed.push_back(text::trim(row, kWrapping));
  const auto hasSpace = [](std::string_view row) { return text::hasAny(row, " "); };
  if (from == RowSource::kString && std::ranges::any_of(rows, hasSpace)) return readAsWritten(source, rows);

  if (std::ranges::any_of(trimmed, hasSpace)) return readWithSpaces(source, unindented(rows));
  Table table = readAsWritten(source, trimmed);
  // Walls alone, in rows that do not line up, stand on a floor of the spaces around them.
  const bool areWallsAlone = std::ranges::count_if(table.symbols, [](const Symbol& s) { return s.count > 1; }) == 1;
  const auto isShifted = [&](std::string_view row) { return indentOf(row) != indentOf(rows.front()); };
  const bool isScattered = areWallsAlone && table.find(".") < 0 && std::ranges::any_of(rows, isShifted) &&
                           (table.error || table.height < std::ssize(rows));
  return isScattered ? readWithSpaces(source, unindented(rows)) : table;
}

}  // namespace astar
