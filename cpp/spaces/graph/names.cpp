#include "spaces/graph/names.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>

namespace astar {
namespace {

bool isDigit(char symbol) { return symbol >= '0' && symbol <= '9'; }

/// Appends bytes whose plain order is the natural order of the names.
void appendKey(std::string_view name, std::string& keys) {
  constexpr std::size_t kLongestNumber = 255;
  for (std::size_t at = 0; at < name.size();) {
    if (!isDigit(name[at])) {
      const char symbol = name[at++];
      keys.push_back(symbol >= 'A' && symbol <= 'Z' ? symbol - 'A' + 'a' : symbol);
      continue;
    }
    while (at < name.size() && name[at] == '0') ++at;
    std::size_t end = at;
    while (end < name.size() && isDigit(name[end])) ++end;
    // A number stands where a digit would, and the shorter comes first.
    keys.push_back('0');
    keys.push_back(static_cast<char>(std::min(end - at, kLongestNumber)));
    while (at < end) keys.push_back(name[at++]);
  }
  // Only the spelling tells A from a, or 01 from 1.
  keys.push_back('\0');
  for (const char symbol : name) keys.push_back(symbol);
}

}  // namespace

std::vector<int> ranksOf(std::string_view names) {
  std::string keys;
  std::vector<int> starts(1);
  for (std::size_t start = 0, end = 0; end < names.size(); ++end) {
    if (names[end] != '\n') continue;
    appendKey({&names[start], end - start}, keys);
    starts.push_back(static_cast<int>(keys.size()));
    start = end + 1;
  }
  const auto keyOf = [&](int name) { return std::string_view(&keys[starts[name]], starts[name + 1] - starts[name]); };
  const int count = static_cast<int>(starts.size()) - 1;
  std::vector<int> sorted(count);
  std::iota(sorted.begin(), sorted.end(), 0);
  std::ranges::stable_sort(sorted, {}, keyOf);
  std::vector<int> ranks(count);
  for (int rank = 0; const int name : sorted) ranks[name] = rank++;
  return ranks;
}

}  // namespace astar
