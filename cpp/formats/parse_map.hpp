#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/conventions.hpp"
#include "formats/roles/notes.hpp"
#include "formats/table.hpp"
#include "spaces/grid/point.hpp"

namespace astar {

enum class MapFormat : std::uint8_t { kPlain, kMatrix, kMovingai, kTileList };

/// How to read a text. What is left out is worked out from it.
struct Reading {
  std::optional<int> table;
  std::vector<std::pair<std::string, Role>> roles;
  std::optional<CellOrder> order;
};

struct ParsedMap {
  /// Every table that may be the map, and the one that was read.
  std::vector<Table> tables;
  int chosen = 0;
  /// For each symbol of that table. Empty if no table could be read.
  std::string roles;
  /// If the text gives a start or goal by numbers: how they were read, and the cells that they name.
  std::optional<CellOrder> order;
  std::optional<Point> namedStart;
  std::optional<Point> namedGoal;

  MapFormat format = MapFormat::kPlain;
  int width = 0;
  int height = 0;
  /// In reading order.
  std::string tiles;
  std::optional<Point> start;
  std::optional<Point> goal;
  /// After a doubt, the rest is the likeliest reading. After any other fault, it is incomplete.
  MapError error;
};

/// Reads UTF-8 text of up to 2 GB in any of the formats; see docs/formats.md. Given a reading, it has no doubts.
ParsedMap parseMap(std::string_view text, const std::optional<Reading>& reading = {});

}  // namespace astar
