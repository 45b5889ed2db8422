#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/order.hpp"

namespace astar {

/// The entries that wait to be taken. A search has a PriorityQueue, unless its caller wants a say in the ties.
class OpenList {
 public:
  OpenList() = default;
  OpenList(const OpenList&) = delete;
  OpenList& operator=(const OpenList&) = delete;
  virtual ~OpenList() = default;

  virtual void push(const Rank& rank) = 0;
  /// The entry that is next, or null if there is none. It is valid until the list changes.
  virtual const Rank* first() = 0;
  /// Removes the first entry, which must exist.
  virtual Rank pop() = 0;
  /// Removes an entry that another has beaten.
  virtual void remove(int entry) = 0;
  /// Of two ways to a node that cost the same, whether the second wins.
  [[nodiscard]] virtual bool prefersNewWay(NodeId /*node*/) const { return false; }
};

/// Gives the entry of the lowest rank. Given the right keys it is a sorted list, a queue or a stack.
///
/// It keeps its binary heap small, as a radix heap does: only the entries with a priority up to a threshold are in it.
/// The others wait unsorted, in a bin for the highest bit in which they differ from the threshold.
class PriorityQueue final : public OpenList {
 public:
  void push(const Rank& rank) override;
  const Rank* first() override;
  Rank pop() override;
  /// The entry is only marked, and is passed over when its turn comes.
  void remove(int entry) override { isRemoved_[entry] = 1; }

 private:
  void place(const Rank& rank);
  Rank popHeap();
  /// Empties the lowest bin into the heap and into lower bins.
  void raiseThreshold();

  std::vector<Rank> heap_;
  double threshold_ = 0;
  std::array<std::vector<Rank>, 64> bins_;
  /// A bit for each bin that holds something.
  std::uint64_t filledBins_ = 0;
  std::vector<std::uint8_t> isRemoved_;
};

}  // namespace astar
