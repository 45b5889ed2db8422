#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "spaces/grid/cell_records.hpp"
#include "spaces/grid/cost.hpp"

namespace astar {

struct OpenNode {
  Cost priority = 0;
  /// Or whatever else breaks a tie.
  Cost h = 0;
  NodeId node = 0;
  /// BucketQueue's own: the next entry in the same bucket.
  int next = 0;
};

/// The default rule for ties: lowest priority, then lowest h, then reading order.
constexpr bool takenAfter(const OpenNode& a, const OpenNode& b) {
  // Each lower rank carries one into the next, as in a long subtraction. That needs no branch.
  return a.priority + static_cast<Cost>(a.h + static_cast<Cost>(a.node > b.node) > b.h) > b.priority;
}

/// A priority queue in exact `takenAfter` order that sorts only what is about to be taken.
///
/// Priorities rise slowly in a search, so most nodes wait unsorted in a ring of narrow buckets. When a
/// bucket's turn comes, its nodes are sorted into a short row. Whatever fits neither goes to an ordinary heap.
class BucketQueue {
 public:
  /// Leaves only this node in the queue.
  void reset(const OpenNode& first);

  [[gnu::always_inline]] void push(Cost priority, Cost h, NodeId node) {
    const Cost ahead = bucketOf(priority) - current_;
    if (ahead <= 0) {
      pushToRow({priority, h, node, kNone});
    } else if (ahead < Cost{kBucketCount}) [[likely]] {
      pushToRing(priority, h, node);
    } else {
      pushToHeap(priority, h, node);
    }
  }

  /// Takes the first node that is not closed, or returns false. An improved node is simply pushed
  /// again: its older entries come later, find it closed and are dropped.
  [[gnu::always_inline]] bool pop(const CellRecords& records, OpenNode& open) {
    do {
      if (rowLength_ == 0 && !refill(records)) return false;
      if (!heap_.empty() && takenAfter(row_[rowLength_ - 1], heap_.front())) [[unlikely]] {
        open = popHeap();
      } else {
        open = row_[--rowLength_];
      }
    } while (records[open.node].closed());
    return true;
  }

  /// Finds what `pop` would give, and leaves it in the queue.
  bool peek(const CellRecords& records, OpenNode& open);

 private:
  static constexpr int kBucketShift = 20;  // A bucket spans 0.01 of a step.
  static constexpr unsigned kBucketCount = 4096;
  static constexpr unsigned kWordBits = 64;
  static constexpr int kRowCapacity = 512;
  /// Sliding an entry further into the row than this costs more than the heap does.
  static constexpr int kDeepestInsertion = 32;
  static constexpr int kNone = 0;

  static Cost bucketOf(Cost priority) { return priority >> kBucketShift; }

  [[gnu::always_inline]] void pushToRow(const OpenNode open) {
    int place = rowLength_;
    if (place >= kDeepestInsertion && (place == kRowCapacity || takenAfter(open, row_[place - kDeepestInsertion])))
        [[unlikely]] {
      pushToHeap(open.priority, open.h, open.node);
      return;
    }
    ++rowLength_;
    for (; place > 0 && takenAfter(open, row_[place - 1]); --place) row_[place] = row_[place - 1];
    row_[place] = open;
  }

  [[gnu::always_inline]] void pushToRing(Cost priority, Cost h, NodeId node) {
    if (firstFree_ == kNone) [[unlikely]]
      addFreeEntry();
    const int index = firstFree_;
    const unsigned slot = static_cast<unsigned>(bucketOf(priority)) % kBucketCount;
    OpenNode& entry = entries_[index];
    firstFree_ = entry.next;
    entry = {priority, h, node, firstInBucket_[slot]};
    firstInBucket_[slot] = index;
    occupied_[slot / kWordBits] |= std::uint64_t{1} << (slot % kWordBits);
  }

  void addFreeEntry();
  void pushToHeap(Cost priority, Cost h, NodeId node);
  OpenNode popHeap();
  /// Puts at least one entry in the empty row, or returns false.
  bool refill(const CellRecords& records);
  /// How many buckets ahead the next one that holds something is; kBucketCount or more if none does.
  [[nodiscard]] unsigned distanceToOccupied() const;

  Cost current_ = 0;
  int rowLength_ = 0;
  int firstFree_ = kNone;
  std::vector<OpenNode> heap_;
  /// The buckets, and the entries free for reuse, are lists threaded through this.
  std::vector<OpenNode> entries_;
  std::array<std::uint64_t, kBucketCount / kWordBits> occupied_{};
  std::array<int, kBucketCount> firstInBucket_{};
  /// Sorted with the next to be taken last.
  std::array<OpenNode, kRowCapacity> row_{};
};

}  // namespace astar
