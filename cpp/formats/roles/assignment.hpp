#pragma once

#include <string>
#include <string_view>

#include "formats/conventions.hpp"
#include "formats/roles/notes.hpp"
#include "formats/table.hpp"

namespace astar {

/// A role for each of a table's symbols, as they are being decided.
struct RoleAssignment {
  const Table& table;
  std::string roles;
  /// The weightiest reason to ask first.
  MapError doubt;

  [[nodiscard]] int count() const { return static_cast<int>(roles.size()); }
  [[nodiscard]] bool has(Role role) const { return roles.find(role) != std::string::npos; }
  /// The index of a symbol that has no role yet, or -1.
  [[nodiscard]] int findFree(std::string_view symbol) const {
    const int index = table.find(symbol);
    return index >= 0 && roles[index] == kNoRole ? index : -1;
  }
  void addDoubt(MapFault fault, int symbol) {
    const bool isWeightier = !doubt || fault < doubt.fault || (fault == doubt.fault && symbol < doubt.found);
    if (isWeightier) doubt = {fault, table.symbols[symbol].first, symbol};
  }
};

/// Gives the roles of start and goal to symbols that stand only once.
void assignMarkers(RoleAssignment& assignment);
/// Gives a role to every symbol that is left. `legend` has the roles that the text states.
void assignTerrain(RoleAssignment& assignment, std::string_view legend, const NamedCells& named);

/// The second stage of reading a map.
RoleAssignment assignRoles(const Table& table, std::string_view legend, const NamedCells& named);

}  // namespace astar
