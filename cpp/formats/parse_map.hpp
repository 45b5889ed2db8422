#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/conventions.hpp"
#include "formats/roles/notes.hpp"
#include "formats/table.hpp"
#include "spaces/grid/point.hpp"

namespace astar {

enum class MapFormat : std::uint8_t { kPlain, kMatrix, kMovingai, kTileList };

struct GivenRole {
  std::string symbol;
  Role role = kNoRole;
  /// If the role is kPriced.
  double cost = 0;
};

/// How to read a text. What is left out is worked out from it.
struct Reading {
  std::optional<int> table;
  std::vector<GivenRole> roles;
  std::optional<CellOrder> order;
  std::optional<NumberSense> numbers;
};

struct ParsedMap {
  /// Every table that may be the map, and the one that was read.
  std::vector<Table> tables;
  int chosen = 0;
  /// For each symbol of that table. Empty if no table could be read.
  std::string roles;
  /// For each symbol whose role is kPriced, its cost. NaN where each cell has its own.
  std::vector<double> costs;
  /// For each symbol, the role that a legend states, or kNoRole.
  std::string legend;
  NumberSense numbers = NumberSense::kSymbols;
  /// If the text gives a start or goal by numbers: how they were read, and the cells that they name.
  std::optional<CellOrder> order;
  std::optional<Point> namedStart;
  std::optional<Point> namedGoal;

  MapFormat format = MapFormat::kPlain;
  int width = 0;
  int height = 0;
  /// In reading order.
  std::string tiles;
  /// Empty unless some tile is kPriced.
  std::vector<double> prices;
  std::optional<Point> start;
  std::optional<Point> goal;
  /// With no start or goal given, a map of its kind is crossed from the top left to the bottom right.
  bool joinsCorners = false;
  /// The table, and the notes that counted.
  std::vector<Span> used;
  /// The weightiest first.
  std::vector<MapError> doubts;
  /// After a doubt, the rest is the likeliest reading. After any other fault, it is incomplete.
  MapError error;
};

/// Reads UTF-8 text of up to 2 GB in any of the formats; see docs/reference/formats.md. Given a reading, no doubt is an
/// error.
ParsedMap parseMap(std::string_view text, const std::optional<Reading>& reading = {});

}  // namespace astar
