#pragma once

#include <string_view>
#include <vector>

namespace astar {

/// Each name's place in natural order: N2 before N10, a before B, and otherwise by code point. No locale has a say.
/// The names are UTF-8, and a line feed ends each.
std::vector<int> ranksOf(std::string_view names);

}  // namespace astar
