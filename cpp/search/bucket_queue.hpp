#pragma once

#include <array>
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
};

/// The one rule for ties: lowest f, then lowest h, then reading order.
constexpr bool takenAfter(const OpenCell& a, const OpenCell& b) {
  if (a.f != b.f) return a.f > b.f;
  if (a.h != b.h) return a.h > b.h;
  return a.cell > b.cell;
}

/// A priority queue in exact `takenAfter` order that sorts only what is about to be taken.
///
/// f rises slowly in a search, so most cells wait unsorted in a ring of narrow buckets. When a bucket's
/// turn comes it moves to a small heap. Cells beyond the ring wait in a second heap.
class BucketQueue {
 public:
  /// Empties the queue, and turns the ring to the first f that is expected.
  void reset(Cost firstF);
  void push(const OpenCell& open);
  /// Takes the first cell that is not closed, or returns false. An improved cell is simply pushed
  /// again: its older entries come later, find it closed and are dropped.
  bool pop(const Labels& labels, OpenCell& open);

 private:
  static constexpr int kBucketShift = 22;  // A bucket spans 0.04 of a step.
  static constexpr unsigned kBucketCount = 2048;
  static constexpr unsigned kWordBits = 64;
  static constexpr int kNone = -1;

  struct Link {
    OpenCell open;
    int next;
  };

  bool refill(const Labels& labels);
  [[nodiscard]] Cost nextInRing() const;

  Cost current_ = 0;
  std::vector<OpenCell> near_;
  std::vector<OpenCell> far_;
  // Each bucket is a list threaded through `links_`, as are the links that are free for reuse.
  std::vector<Link> links_;
  int freeLink_ = kNone;
  std::array<int, kBucketCount> firstLinks_{};
  std::array<std::uint64_t, kBucketCount / kWordBits> occupied_{};
};

}  // namespace astar
