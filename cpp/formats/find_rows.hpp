#pragma once

#include <string_view>
#include <vector>

#include "formats/readers.hpp"

namespace astar {

/// Finds the text of each row, leaving out titles, notes and the source code around an array.
/// Rows keep their blanks, since a spreadsheet's row may be nothing but tabs.
bool findRows(Reading& reading, std::string_view text, std::vector<std::string_view>& rows);

}  // namespace astar
