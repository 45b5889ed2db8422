// Reading has two stages: `tables` finds the symbols, and `roles` decides what they mean.

#include "formats/parse_map.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <map>
#include <utility>

#include "formats/roles/assignment.hpp"
#include "formats/roles/evidence.hpp"
#include "formats/tables/find_tables.hpp"
#include "formats/text.hpp"
#include "spaces/grid/cost.hpp"

namespace astar {
namespace {

MapFormat formatOf(const Table& table) {
  if (table.kind == TableKind::kMovingai) return MapFormat::kMovingai;
  if (table.kind == TableKind::kTileList) return MapFormat::kTileList;
  const bool hasBooleans = std::ranges::all_of(
      table.symbols, [](const Symbol& symbol) { return text::isListed(text::lowercase(symbol.text), "true false"); });
  return isBinary(table) || hasBooleans ? MapFormat::kMatrix : MapFormat::kPlain;
}

void overrule(const Table& table, const Reading& reading, ParsedMap& map) {
  std::string& roles = map.roles;
  std::string given(roles.size(), kNoRole);
  for (const auto& [symbol, role, cost] : reading.roles) {
    const int index = table.find(symbol);
    if (index < 0) continue;
    given[index] = role;
    map.costs[index] = cost;
  }
  for (std::size_t i = 0; i < roles.size(); ++i) {
    const bool isTaken = isMarker(roles[i]) && given.find(roles[i]) != std::string::npos;
    if (isTaken) roles[i] = kFloor;
    if (given[i] != kNoRole) roles[i] = given[i];
  }
}

/// Decides between row and column, and x and y. False if that is only a guess.
bool chooseOrder(const Table& table, const NamedCells& named, ParsedMap& map) {
  const CellOrder usual = named.order.value_or(CellOrder::kRowColumn);
  const CellOrder other = usual == CellOrder::kXY ? CellOrder::kRowColumn : CellOrder::kXY;
  const std::string open(map.roles.size(), kFloor);
  const auto merit = [&](CellOrder order) {
    return (areOnFloor(table, open, named, order) ? 1 : 0) + (areOnFloor(table, map.roles, named, order) ? 1 : 0);
  };
  map.order = merit(other) > merit(usual) ? other : usual;
  const auto isDiagonal = [](std::optional<Point> cell) { return !cell || cell->x == cell->y; };
  const bool isClear = named.order
                           ? map.order == named.order
                           : merit(usual) != merit(other) || (isDiagonal(named.start) && isDiagonal(named.goal));
  return !named || (isClear && !named.areDoubtful && std::max(merit(usual), merit(other)) == 2);
}

/// Finds the one cell whose symbol has `role`, or else takes the named one.
MapError placeMarker(const Table& table, ParsedMap& map, Role role, std::optional<Point>& marker) {
  int count = 0;
  MapError surplus;
  for (int i = 0; i < std::ssize(map.roles); ++i) {
    if (map.roles[i] != role) continue;
    const Symbol& symbol = table.symbols[i];
    if (!surplus && count + symbol.count > 1)
      surplus = {MapFault::kSecondMarker, count > 0 ? symbol.first : symbol.second, i};
    surplus.expected = count += symbol.count;
    const auto cell = static_cast<int>(std::ranges::find(table.cells, i) - table.cells.begin());
    marker = Point{cell % table.width, cell / table.width};
  }
  // A micromouse's goal is several rooms.
  if (surplus && role == kGoalRole && table.kind == TableKind::kThinWalls) {
    map.doubts.push_back({MapFault::kWhichGoal, table.symbols[surplus.found].first, surplus.found, count});
  } else if (surplus) {
    return surplus;
  }
  if (count == 0) marker = role == kStartRole ? map.namedStart : map.namedGoal;
  return marker && !isInside(table, *marker) ? MapError{MapFault::kMarkerOutside, table.begin, marker->x, marker->y}
                                             : MapError{};
}

MapError price(const Table& table, const Reading& reading, ParsedMap& map) {
  if (!text::hasAny(map.roles, "$")) return {};
  // A number may be given a role though it has no symbol of its own.
  std::map<double, const GivenRole*> byNumber;
  for (const GivenRole& given : reading.roles) {
    if (text::isNumber(given.symbol) && !isMarker(given.role)) byNumber[text::toNumber(given.symbol)] = &given;
  }
  const int most = maxCostOn(table.cellCount());
  map.prices.resize(table.cells.size());
  auto other = table.otherCosts.begin();
  for (int cell = 0; cell < table.cellCount(); ++cell) {
    if (map.tiles[cell] != kPriced) continue;
    double& cost = map.prices[cell] = map.costs[table.cells[cell]];
    if (std::isnan(cost)) {
      cost = *other++;
      if (const auto given = byNumber.find(cost); given != byNumber.end()) {
        map.tiles[cell] = given->second->role;
        cost = given->second->cost;
      }
    }
    if (cost > most) return {MapFault::kBadCost, table.symbols[table.cells[cell]].first, 0, most};
  }
  return {};
}

/// As exercises with costs are, and judges' mazes whose road is 1.
bool goesCornerToCorner(const Table& table, const ParsedMap& map) {
  if (map.start || map.goal || map.tiles.size() < 2 || map.tiles.front() == kWall || map.tiles.back() == kWall) {
    return false;
  }
  const bool isOneRoad = isBinary(table) && table.symbols[table.cells.front()].text == "1";
  return map.numbers == NumberSense::kCosts || (isOneRoad && joinsCorners(table, map.roles));
}

void draw(const Table& table, const Reading& reading, ParsedMap& map) {
  map.format = formatOf(table);
  map.width = table.width;
  map.height = table.height;
  std::string tiles = map.roles;
  std::ranges::replace_if(tiles, isMarker, kFloor);
  map.tiles.resize(table.cells.size());
  std::ranges::transform(table.cells, map.tiles.begin(), [of = tiles.data()](int symbol) { return of[symbol]; });
  map.error = price(table, reading, map);
  if (!map.error) map.error = placeMarker(table, map, kStartRole, map.start);
  if (!map.error) map.error = placeMarker(table, map, kGoalRole, map.goal);
  map.joinsCorners = goesCornerToCorner(table, map);
}

/// One sign that no map uses is a slip of the finger, with nothing to guess.
bool isSlip(const Table& table, const MapError& doubt) {
  if (doubt.fault != MapFault::kWhichRole) return false;
  const Symbol& symbol = table.symbols[doubt.found];
  return symbol.count == 1 && symbol.text.size() == 1 && !text::isLetter(symbol.text) &&
         conventionOf(symbol.text).role == kNoRole;
}

/// Takes the start and goal that the text gives by numbers. A marker that is drawn needs none.
void takeNamed(const Table& table, NamedCells named, const Reading& reading, ParsedMap& map) {
  const bool drawsStart = text::hasAny(map.roles, "S");
  const bool drawsGoal = text::hasAny(map.roles, "G");
  if (named.startOffset && !named.start && !drawsStart) {
    map.doubts.push_back({MapFault::kUnplacedMarker, *named.startOffset, 0});
  }
  if (named.goalOffset && !named.goal && !drawsGoal) {
    map.doubts.push_back({MapFault::kUnplacedMarker, *named.goalOffset, 1});
  }
  if (!table.extraNumbers.empty() && named.startOffset != table.extraOffset) {
    map.doubts.push_back({MapFault::kUnusedData, table.extraOffset});
  }
  if (!named) return;
  NamedCells needed = named;
  if (drawsStart) needed.start.reset();
  if (drawsGoal) needed.goal.reset();
  for (const auto& [cell, offset] : {std::pair(needed.start, named.startOffset), {needed.goal, named.goalOffset}}) {
    if (cell && offset) map.used.push_back({*offset, *offset});
  }
  if (!chooseOrder(table, needed, map)) map.doubts.push_back({MapFault::kWhichCells, map.used.back().begin});
  const CellOrder order = reading.order.value_or(map.order.value_or(CellOrder::kRowColumn));
  map.order = order;
  if (named.start) map.namedStart = cellOf(*named.start, order);
  if (named.goal) map.namedGoal = cellOf(*named.goal, order);
}

void readTable(std::string_view text, const Reading& reading, ParsedMap& map) {
  const Table& table = map.tables[map.chosen];
  const Notes notes = table.hasHeader() ? Notes{} : notesAround(text, map.tables, map.chosen);
  const NamedCells named = namedCellsOf(table, notes);
  const Legend legend = legendOf(table, notes);
  const RoleAssignment assignment = assignRoles(table, legend.roles, named, reading.numbers);
  map.roles = assignment.roles;
  map.numbers = assignment.numbers;
  map.doubts.insert(map.doubts.end(), assignment.doubts.begin(), assignment.doubts.end());
  map.used.push_back(table.extent);
  for (int i = 0; i < assignment.count(); ++i) {
    const Symbol& symbol = table.symbols[i];
    const bool isOthers = symbol.text == kOtherCosts;
    map.costs.push_back(isOthers ? std::numeric_limits<double>::quiet_NaN() : symbol.value);
    map.legend += assignment.stated[i] == map.roles[i] ? map.roles[i] : kNoRole;
    if (legend.roles[i] == map.roles[i]) map.used.push_back({legend.offsets[i], legend.offsets[i]});
  }
  overrule(table, reading, map);
  takeNamed(table, named, reading, map);
  draw(table, reading, map);

  const auto doubtTable = [&](MapFault fault) { map.doubts.push_back({fault, table.begin, 0, 0, table.end}); };
  if (table.namesNodes) doubtTable(MapFault::kNamesNodes);
  if (table.hasLooseEdges) doubtTable(MapFault::kWhichEdges);
  if (map.tables.size() > 1) doubtTable(MapFault::kWhichTable);
  std::ranges::sort(map.doubts, {}, [](const MapError& doubt) { return std::pair(doubt.fault, doubt.offset); });
}

}  // namespace

ParsedMap parseMap(std::string_view text, const std::optional<Reading>& reading) {
  FoundTables found = findTables(text);
  ParsedMap map;
  map.tables = std::move(found.tables);
  map.chosen = reading ? reading->table.value_or(found.likeliest) : found.likeliest;
  map.error = found.error;
  if (map.error) return map;
  const int count = static_cast<int>(map.tables.size());
  map.error =
      map.chosen < 0 || map.chosen >= count ? MapError{MapFault::kNoSuchTable, 0, count} : map.tables[map.chosen].error;
  if (map.error) return map;

  for (const auto [begin, end] : found.unused) map.doubts.push_back({MapFault::kUnusedData, begin, 0, 0, end});
  readTable(text, reading.value_or(Reading{}), map);
  if (reading || map.error || map.doubts.empty() || isAside(map.doubts.front().fault)) return map;
  map.error = map.doubts.front();
  if (isSlip(map.tables[map.chosen], map.error)) map.error.fault = MapFault::kUnknownSymbol;
  return map;
}

}  // namespace astar
