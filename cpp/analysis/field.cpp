#include "analysis/field.hpp"

#include "spaces/grid/flood.hpp"
#include "spaces/grid/neighbours.hpp"

namespace astar {

void Field::spread(const Grid& grid, const Movement& movement, std::span<const CellIndex> origins, Heading heading,
                   double maxCost, CellRecords& records) {
  // The cost of each diagonal on the way was rounded, and no move costs less than 1.
  const Cost limit = maxCost < toNumber(kInfinity) / 2 ? toCost(maxCost) + static_cast<Cost>(maxCost) : kInfinity;
  Flood flood(grid, movement, records, heading, limit);
  for (const CellIndex origin : origins) flood.addOrigin(origin);
  entries.clear();
  for (CellIndex cell = flood.next(); cell != kNoNode; cell = flood.next()) {
    const CellRecord record = records[cell];
    const CellIndex nearer = record.g() == 0 ? kNoNode : grid.neighbour(cell, opposite(arrivalOf(record)));
    for (const double number : {static_cast<double>(cell), toNumber(record.g()), static_cast<double>(nearer)}) {
      entries.push_back(number);
    }
  }
}

}  // namespace astar
