#pragma once

#include <array>
#include <utility>

#include "fast/bucket_queue.hpp"
#include "spaces/grid/cell_records.hpp"

namespace astar {

/// What is too large to allocate for each search. A part is empty until a search needs it.
struct GridMemory {
  /// For the side from the start, and the side from the goal. Jumps and any-angle lines keep parents in the second.
  std::array<CellRecords, 2> records;
  std::array<BucketQueue, 2> queues;
};

/// Lets the searches that are under way on one grid take turns with one set of records, for as long as they are small.
class MemoryRota {
 public:
  /// Before each slice of a search.
  void handTo(GridMemory& memory) {
    if (holder_ == &memory) return;
    // No one holds it meanwhile, in case memory runs out.
    GridMemory* last = std::exchange(holder_, nullptr);
    for (int side = 0; side < 2; ++side) {
      if (last != nullptr) memory.records[side].takeRoomOf(last->records[side]);
      memory.records[side].unpack();
    }
    holder_ = &memory;
  }

  /// Before the memory is freed.
  void leave(const GridMemory& memory) {
    if (holder_ == &memory) holder_ = nullptr;
  }

 private:
  GridMemory* holder_ = nullptr;
};

}  // namespace astar
