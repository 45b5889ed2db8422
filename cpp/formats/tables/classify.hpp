#pragma once

#include <cstdint>
#include <string_view>

#include "formats/table.hpp"

namespace astar {

/// How like a map a table is. A faint one counts only where the text has no clear one.
enum class Likeness : std::uint8_t { kNone, kFaint, kClear };

Likeness classify(const Table& table);
bool isNamedAsMap(const Table& table);

/// Whether a table gives the costs between nodes.
bool isCostMatrix(const Table& table);
/// Whether a text lists edges, or is written in a language for graphs.
bool describesGraph(std::string_view text);

}  // namespace astar
