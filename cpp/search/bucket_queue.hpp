#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "grid/grid.hpp"
#include "rules/cost.hpp"
#include "search/labels.hpp"

namespace astar {

struct OpenCell {
  Cost f;
  Cost h;
  CellIndex cell;
  /// BucketQueue's own: the next entry in the same bucket.
  int next;
};

/// The one rule for ties: lowest f, then lowest h, then reading order.
constexpr bool takenAfter(const OpenCell& a, const OpenCell& b) {
  // Each lower rank carries one into the next, as in a long subtraction. That needs no branch.
  return a.f + static_cast<Cost>(a.h + static_cast<Cost>(a.cell > b.cell) > b.h) > b.f;
}

/// A priority queue in exact `takenAfter` order that sorts only what is about to be taken.
///
/// f rises slowly in a search, so most cells wait unsorted in a ring of narrow buckets. When a bucket's
/// turn comes, its cells are sorted into a short row. Whatever fits neither goes to an ordinary heap.
class BucketQueue {
 public:
  /// Empties the queue, and turns the ring to the first f that is expected.
  void reset(Cost firstF);

  [[gnu::always_inline]] void push(Cost f, Cost h, CellIndex cell) {
    const Cost ahead = bucketOf(f) - current_;
    if (ahead <= 0) {
      pushToRow({f, h, cell, kNone});
    } else if (ahead < Cost{kBucketCount}) [[likely]] {
      pushToRing(f, h, cell);
    } else {
      pushToHeap(f, h, cell);
    }
  }

  /// Takes the first cell that is not closed, or returns false. An improved cell is simply pushed
  /// again: its older entries come later, find it closed and are dropped.
  [[gnu::always_inline]] bool pop(const Labels& labels, OpenCell& open) {
    do {
      if (rowLength_ == 0 && !refill(labels)) return false;
      if (!heap_.empty() && takenAfter(row_[rowLength_ - 1], heap_.front())) [[unlikely]] {
        open = popHeap();
      } else {
        open = row_[--rowLength_];
      }
    } while (labels[open.cell].closed());
    return true;
  }

 private:
  static constexpr int kBucketShift = 20;  // A bucket spans 0.01 of a step.
  static constexpr unsigned kBucketCount = 4096;
  static constexpr unsigned kWordBits = 64;
  static constexpr int kRowCapacity = 512;
  /// Sliding an entry further into the row than this costs more than the heap does.
  static constexpr int kDeepestInsertion = 32;
  static constexpr int kNone = 0;

  static Cost bucketOf(Cost f) { return f >> kBucketShift; }

  [[gnu::always_inline]] void pushToRow(const OpenCell open) {
    int place = rowLength_;
    if (place >= kDeepestInsertion && (place == kRowCapacity || takenAfter(open, row_[place - kDeepestInsertion])))
        [[unlikely]] {
      pushToHeap(open.f, open.h, open.cell);
      return;
    }
    ++rowLength_;
    for (; place > 0 && takenAfter(open, row_[place - 1]); --place) row_[place] = row_[place - 1];
    row_[place] = open;
  }

  [[gnu::always_inline]] void pushToRing(Cost f, Cost h, CellIndex cell) {
    if (firstFree_ == kNone) [[unlikely]]
      addFreeEntry();
    const int index = firstFree_;
    const unsigned slot = static_cast<unsigned>(bucketOf(f)) % kBucketCount;
    OpenCell& entry = entries_[index];
    firstFree_ = entry.next;
    entry = {f, h, cell, firstInBucket_[slot]};
    firstInBucket_[slot] = index;
    occupied_[slot / kWordBits] |= std::uint64_t{1} << (slot % kWordBits);
  }

  void addFreeEntry();
  void pushToHeap(Cost f, Cost h, CellIndex cell);
  OpenCell popHeap();
  /// Puts at least one entry in the empty row, or returns false.
  bool refill(const Labels& labels);
  /// How many buckets ahead the next one that holds something is; kBucketCount or more if none does.
  [[nodiscard]] unsigned distanceToOccupied() const;

  Cost current_ = 0;
  int rowLength_ = 0;
  int firstFree_ = kNone;
  std::vector<OpenCell> heap_;
  /// The buckets, and the entries free for reuse, are lists threaded through this.
  std::vector<OpenCell> entries_;
  std::array<std::uint64_t, kBucketCount / kWordBits> occupied_{};
  std::array<int, kBucketCount> firstInBucket_{};
  /// Sorted with the next to be taken last.
  std::array<OpenCell, kRowCapacity> row_{};
};

}  // namespace astar
