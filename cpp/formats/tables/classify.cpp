#include "formats/tables/classify.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "formats/conventions.hpp"
#include "formats/text.hpp"

namespace astar {
namespace {

bool nameHas(const Table& table, std::string_view parts) {
  const std::string name = text::lowercase(table.name);
  return std::ranges::any_of(text::split(parts, " ", parts.size()),
                             [&](std::string_view part) { return text::contains(name, part); });
}

bool hasOnlyNumbers(const Table& table) { return std::ranges::all_of(table.symbols, text::isNumber, &Symbol::text); }

/// Steps, cells or edges, a pair or a triple each.
bool listsPairs(const Table& table) {
  if (table.kind != TableKind::kArray || isNamedAsMap(table)) return false;
  const int side = std::min(table.width, table.height);
  if (side <= 3 && nameHas(table, "move dir delta offset neigh action step edge")) return true;
  const bool hasSteps = table.find("-1") >= 0 && table.find("1") >= 0;
  if (table.width != 2) return hasSteps && (side == 2 || (table.width == 3 && table.height % 4 == 0));
  return !isPlain(table) && !isBinary(table) && std::ranges::any_of(table.symbols, text::isNumber, &Symbol::text);
}

/// Whether most cells are symbols that maps use, or a few symbols fill nearly all.
bool hasCells(const Table& table) {
  int known = 0;
  int total = 0;
  std::vector<int> counts;
  for (const auto& [symbol, count, first, second] : table.symbols) {
    if (symbol == " ") continue;
    const Convention convention = conventionOf(symbol);
    const bool isSure = convention.isFirm || (convention.role != kNoRole && !text::isLetter(symbol.substr(0, 1)));
    const bool isCost = text::isNumber(symbol) && (symbol.size() == 1 || count > 1);
    if (isSure || isCost || text::isListed(symbol, "S G") || isMarker(roleOfWord(symbol))) known += count;
    total += count;
    counts.push_back(count);
  }
  std::ranges::sort(counts, std::greater{});
  counts.resize(3);
  const int commonest = counts[0] + counts[1] + counts[2];
  return total > 0 && (3 * known >= 2 * total || (table.height > 1 && 2 * known >= total) ||
                       (table.height > 1 && total >= 9 && 4 * commonest >= 3 * total));
}

/// Two different names, and perhaps a cost.
bool isEdge(const Rows& words) {
  const auto isName = [](std::string_view word) {
    return text::isNumber(word) || text::isLetter(text::takeGlyph(word));
  };
  return (words.size() == 2 || (words.size() == 3 && text::isNumber(words[2]) && words[2] != "0")) &&
         words[0] != words[1] && isName(words[0]) && isName(words[1]);
}

bool listsEdges(std::string_view text) {
  constexpr int kSample = 100;
  std::vector<std::pair<std::string_view, std::string_view>> edges;
  Rows names;
  int lines = 0;
  for (std::string_view line = text::takeLine(text); !line.empty() && lines < kSample; line = text::takeLine(text)) {
    const Rows words = text::split(line, " \t,;|()[]\"'", 4);
    if (!words.empty()) ++lines;
    if (!isEdge(words) || std::ranges::count(edges, std::pair(words[0], words[1])) > 0) continue;
    edges.emplace_back(words[0], words[1]);
    for (const std::string_view name : {words[0], words[1]}) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  const std::size_t fewestNames = !names.empty() && text::isNumber(names.back()) ? 4 : 3;
  // One line may be a header.
  return names.size() >= fewestNames && names.size() < 2 * edges.size() &&
         5 * (static_cast<int>(edges.size()) + 1) >= 4 * lines;
}

}  // namespace

bool isNamedAsMap(const Table& table) { return nameHas(table, "maze map grid board level world laby 미로 지도"); }

Likeness classify(const Table& table) {
  if (!hasCells(table) || listsPairs(table)) return Likeness::kNone;
  const bool isArray = table.kind == TableKind::kArray;
  const bool isSound = 3 * table.raggedRows <= table.height && table.height > 1;
  if (!isSound || (isArray && nameHas(table, "visit seen dist solution expect result answer heuristic colo"))) {
    return Likeness::kFaint;
  }
  if (isArray && isNamedAsMap(table)) return Likeness::kClear;
  const bool isLarge = std::min(table.width, table.height) > 2 || (isPlain(table) && !hasOnlyNumbers(table));
  return isLarge && table.symbols.size() > 1 ? Likeness::kClear : Likeness::kFaint;
}

bool isCostMatrix(const Table& table) {
  if (table.namesNodes) return true;
  const int side = table.width;
  if (table.error || side != table.height || side < 3 || table.symbols.size() < 4 || table.find("0") != 0) return false;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x <= y; ++x) {
      if (table.cells[(y * side) + x] != (x == y ? 0 : table.cells[(x * side) + y])) return false;
    }
  }
  return !isBinary(table) && !isNamedAsMap(table);
}

bool describesGraph(std::string_view text) {
  constexpr std::size_t kSample = 10'000;
  text = text.substr(0, kSample);
  const auto timesOf = [text](std::string_view part) {
    int times = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++times;
    return times;
  };
  const int arrows = timesOf(" -> ") + timesOf(" -- ") + timesOf("-->");
  const int neighbourLists = timesOf(": [") + timesOf(": {") + timesOf(":[") + timesOf(":{");
  const bool isDictionary = neighbourLists > 1 && (timesOf("graph") > 0 || text::trimFront(text).starts_with('{'));
  const bool hasKeyword = timesOf("digraph") + timesOf("graph {") + timesOf("flowchart") + timesOf("add_edge") > 0;
  return hasKeyword || isDictionary || (arrows > 0 && 3 * arrows >= timesOf("\n")) || listsEdges(text);
}

}  // namespace astar
