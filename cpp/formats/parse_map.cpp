// Reading has two stages: `tables` finds the symbols, and `roles` decides what they mean.

#include "formats/parse_map.hpp"

#include <algorithm>
#include <cstddef>

#include "formats/roles/assignment.hpp"
#include "formats/roles/evidence.hpp"
#include "formats/tables/find_tables.hpp"
#include "formats/text.hpp"

namespace astar {
namespace {

MapFormat formatOf(const Table& table) {
  if (table.kind == TableKind::kMovingai) return MapFormat::kMovingai;
  if (table.kind == TableKind::kTileList) return MapFormat::kTileList;
  const bool hasBooleans = std::ranges::all_of(
      table.symbols, [](const Symbol& symbol) { return text::isListed(text::lowercase(symbol.text), "true false"); });
  return isBinary(table) || hasBooleans ? MapFormat::kMatrix : MapFormat::kPlain;
}

void overrule(const Table& table, const Reading& reading, std::string& roles) {
  std::string given(roles.size(), kNoRole);
  for (const auto& [symbol, role] : reading.roles) {
    if (const int index = table.find(symbol); index >= 0) given[index] = role;
  }
  for (std::size_t i = 0; i < roles.size(); ++i) {
    const bool isTaken = isMarker(roles[i]) && given.find(roles[i]) != std::string::npos;
    if (isTaken) roles[i] = kFloor;
    if (given[i] != kNoRole) roles[i] = given[i];
  }
}

/// Decides between row and column, and x and y. False if that is only a guess.
bool chooseOrder(const Table& table, NamedCells named, ParsedMap& map) {
  // A marker that is drawn needs no numbers.
  if (text::hasAny(map.roles, "S")) named.start.reset();
  if (text::hasAny(map.roles, "G")) named.goal.reset();
  const CellOrder usual = named.order.value_or(CellOrder::kRowColumn);
  const CellOrder other = usual == CellOrder::kXY ? CellOrder::kRowColumn : CellOrder::kXY;
  const std::string open(map.roles.size(), kFloor);
  const auto merit = [&](CellOrder order) {
    return (areOnFloor(table, open, named, order) ? 1 : 0) + (areOnFloor(table, map.roles, named, order) ? 1 : 0);
  };
  map.order = merit(other) > merit(usual) ? other : usual;
  const auto isDiagonal = [](std::optional<Point> cell) { return !cell || cell->x == cell->y; };
  const bool isClear =
      merit(usual) != merit(other) || named.order || (isDiagonal(named.start) && isDiagonal(named.goal));
  return !named || (isClear && !named.areDoubtful && std::max(merit(usual), merit(other)) == 2);
}

/// Finds the one cell whose symbol has `role`, or else takes the named one.
MapError placeMarker(const Table& table, const ParsedMap& map, Role role, std::optional<Point>& marker) {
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
  if (surplus) return surplus;
  if (count == 0) marker = role == kStartRole ? map.namedStart : map.namedGoal;
  return marker && !isInside(table, *marker) ? MapError{MapFault::kMarkerOutside, 0, marker->x, marker->y} : MapError{};
}

void draw(const Table& table, ParsedMap& map) {
  map.format = formatOf(table);
  map.width = table.width;
  map.height = table.height;
  std::string tiles = map.roles;
  std::ranges::replace_if(tiles, isMarker, kFloor);
  map.tiles.resize(table.cells.size());
  std::ranges::transform(table.cells, map.tiles.begin(), [of = tiles.data()](int symbol) { return of[symbol]; });
  map.error = placeMarker(table, map, kStartRole, map.start);
  if (!map.error) map.error = placeMarker(table, map, kGoalRole, map.goal);
}

/// One sign that no map uses is a slip of the finger, with nothing to guess.
bool isSlip(const Table& table, const MapError& doubt) {
  if (doubt.fault != MapFault::kWhichRole) return false;
  const Symbol& symbol = table.symbols[doubt.found];
  return symbol.count == 1 && symbol.text.size() == 1 && !text::isLetter(symbol.text) &&
         conventionOf(symbol.text).role == kNoRole;
}

void readTable(std::string_view text, const std::optional<Reading>& reading, ParsedMap& map) {
  const Table& table = map.tables[map.chosen];
  const bool hasHeader = table.kind == TableKind::kMovingai || table.kind == TableKind::kTileList;
  const Notes notes = hasHeader ? Notes{} : notesAround(text, map.tables, map.chosen);
  NamedCells named = namedCellsOf(table, notes);
  RoleAssignment assignment = assignRoles(table, legendOf(table, notes), named);
  map.roles = assignment.roles;
  if (reading) overrule(table, *reading, map.roles);

  if (named) {
    if (!chooseOrder(table, named, map)) assignment.addDoubt(MapFault::kWhichCells, 0);
    const CellOrder order = (reading && reading->order ? reading->order : map.order).value_or(CellOrder::kRowColumn);
    map.order = order;
    if (named.start) map.namedStart = cellOf(*named.start, order);
    if (named.goal) map.namedGoal = cellOf(*named.goal, order);
  }
  draw(table, map);
  if (reading || map.error) return;

  if (table.hasLooseEdges) assignment.addDoubt(MapFault::kWhichEdges, 0);
  if (map.tables.size() > 1) assignment.addDoubt(MapFault::kWhichTable, 0);
  map.error = assignment.doubt;
  if (isSlip(table, map.error)) map.error.fault = MapFault::kUnknownSymbol;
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
  if (!map.error) readTable(text, reading, map);
  return map;
}

}  // namespace astar
