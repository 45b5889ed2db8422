#pragma once

#include <string_view>
#include <vector>

#include "formats/table.hpp"
#include "spaces/grid/grid.hpp"

namespace astar {

/// Well over the largest map, so that blank rows of a table do not count against it.
inline constexpr int kMostRows = 4 * kMaxSide;

struct Line {
  /// With its blanks, since a spreadsheet's row may be nothing but tabs.
  std::string_view text;
  bool followsBlank = false;
  /// As against a title, a note or code.
  bool isRow = false;
};

/// The lines that are not blank, and at most one more than `kMostRows`.
std::vector<Line> linesOf(std::string_view text);

/// The tables that stand in lines of their own.
std::vector<Table> findBlocks(std::string_view source, const std::vector<Line>& lines);

}  // namespace astar
