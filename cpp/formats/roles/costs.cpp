// Tables whose numbers are what their cells cost.

#include "formats/roles/costs.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "formats/text.hpp"
#include "spaces/grid/cost.hpp"

namespace astar {
namespace {

/// Far above every other number, or above any cost at all.
bool isStandIn(const Table& table, const Symbol& symbol) {
  if (!isRoundNumber(symbol.text)) return false;
  const auto isNear = [&](const Symbol& other) { return &other != &symbol && 4 * other.value > symbol.value; };
  return symbol.value > maxCostOn(table.cellCount()) || std::ranges::none_of(table.symbols, isNear);
}

/// Walls and the tiles of a plain map do not count.
bool isMostlyNumbers(const Table& table) {
  int lead = 0;
  for (const Symbol& symbol : table.symbols) {
    if (symbol.isNumber()) {
      lead += symbol.count;
    } else if (symbol.text.empty() || (!isWallAmongCosts(symbol.text) && !isPlainSymbol(symbol.text))) {
      lead -= symbol.count;
    }
  }
  return lead > 0;
}

/// Whether 0 is the wall, floor like any other, or a cell that costs nothing.
Role roleOfZero(const RoleAssignment& assignment, int zero) {
  const Table& table = assignment.table;
  const int count = table.symbols[zero].count;
  if (5 * count > 2 * table.cellCount() && assignment.has(kWall)) return kFloor;
  const bool isEnd = table.find("S") < 0 && table.cornersOf(zero) > 0;
  const bool isOneOfMany = assignment.count() >= 8 && count * assignment.count() <= 2 * table.cellCount();
  return assignment.has(kWall) || (isEnd && table.borderShare(zero) < 0.8) || isOneOfMany ? kPriced : kWall;
}

void assignNumber(RoleAssignment& assignment, int index, bool isForced) {
  const Table& table = assignment.table;
  const Symbol& symbol = table.symbols[index];
  const bool mayBeWall = isStandIn(table, symbol);
  const bool isWall = mayBeWall && (!isForced || symbol.value > maxCostOn(table.cellCount()));
  assignment.roles[index] = isWall ? kWall : roleOfCost(symbol.value);
  if (mayBeWall || (symbol.value < 0 && symbol.value != -1)) assignment.addDoubt(MapFault::kWhichCost, index);
}

}  // namespace

Role roleOfCost(double cost) { return cost < 0 ? kWall : groundOf(cost); }

bool seemsCosts(const Table& table, std::string_view legend) {
  int dear = 0;
  bool hasFraction = false;
  bool isBeyondDigits = false;
  bool hasRepeatedCost = false;
  for (std::size_t i = 0; i < legend.size(); ++i) {
    const Symbol& symbol = table.symbols[i];
    if (!(symbol.value > 0) || symbol.value == 1 || legend[i] != kNoRole || isStandIn(table, symbol)) continue;
    ++dear;
    hasFraction = hasFraction || symbol.value != std::floor(symbol.value);
    isBeyondDigits = isBeyondDigits || symbol.value > 9;
    hasRepeatedCost = hasRepeatedCost || (symbol.value > 3 && symbol.count > 1);
  }
  const int one = table.find("1");
  if (dear == 0 || !isMostlyNumbers(table) || (one >= 0 && legend[one] == kWall)) return false;
  if (hasFraction) return true;
  const int zeros = table.countOf("0");
  if (table.find(".") >= 0 || table.find(" ") >= 0) return isBeyondDigits && zeros == 0;
  if (zeros == 0) return dear > 1 || one >= 0 || isBeyondDigits;
  if (table.isNamed("cost weight 비용 가중치")) return true;
  // Among many zeros, or all round the border, 1 is the wall and the other numbers are kinds of tile.
  const bool isOneWall = one >= 0 && (table.borderShare(one) > 0.9 || 5 * zeros > 2 * table.cellCount());
  return dear > 8 || (!isOneWall && (dear > 2 || (hasRepeatedCost && table.countOf("1") > zeros)));
}

void assignCosts(RoleAssignment& assignment, const NamedCells& named, bool isForced) {
  const Table& table = assignment.table;
  const int zero = assignment.findFree("0");
  for (int i = 0; i < assignment.count(); ++i) {
    const Symbol& symbol = table.symbols[i];
    if (assignment.roles[i] != kNoRole || i == zero) continue;
    if (symbol.isNumber()) assignNumber(assignment, i, isForced);
    if (isWallAmongCosts(symbol.text)) assignment.roles[i] = kWall;
    if (symbol.text.size() == 1 && text::hasAny(symbol.text, ".~^D")) assignment.roles[i] = symbol.text.front();
  }
  if (zero >= 0) {
    assignment.roles[zero] = isForced ? kPriced : roleOfZero(assignment, zero);
    assignment.addDoubt(MapFault::kWhichCost, zero);
    // Where 0 is the wall, 1 is the road.
    if (assignment.roles[zero] == kWall) std::ranges::replace(assignment.roles, '1', kFloor);
  }
  assignMarkers(assignment, named);
  for (int i = 0; i < assignment.count(); ++i) {
    if (assignment.roles[i] != kNoRole) continue;
    assignment.roles[i] = table.symbols[i].text.empty() || table.symbols[i].text == " " ? kFloor : kWall;
    assignment.addDoubt(MapFault::kWhichRole, i);
  }
}

}  // namespace astar
