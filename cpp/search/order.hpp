#pragma once

// The order of the open list, down to the last tie.

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>

#include "search/events.hpp"
#include "search/space.hpp"

namespace astar {

/// The lowest comes first.
enum class SortKey : std::uint8_t {
  kF,
  kG,
  kH,
  /// The order of the nodes' ids.
  kReadingOrder,
  kOldest,
  kNewest,
  kName,
  /// The distance from the line through the start and the goal.
  kStraight,
  kDepth,
  // The age of the expansion that added it, so that the children of one expansion tie.
  kOldestParent,
  kNewestParent,
};

/// All that an entry can be sorted by.
struct SortValues {
  double f = 0;
  double g = 0;
  double h = 0;
  /// Entries are numbered from the oldest.
  int entry = 0;
  NodeId node = kNoNode;
  /// For kDepth its depth, and for the keys of a parent's age the number of that expansion. Otherwise -1.
  int level = -1;
  /// For kName and kStraight, what the space says of the node. Otherwise -1.
  int tie = -1;
};

/// An entry's place in the open list: each field breaks the ties of the one before. Those that no key fills are 0.
struct Rank {
  double priority = 0;
  double h = 0;
  int tie = 0;
  int lastTie = 0;
  int entry = 0;

  friend auto operator<=>(const Rank&, const Rank&) = default;
};

/// An open list's keys, each breaking the ties of the one before.
class Order {
 public:
  void add(SortKey key) {
    keys_[count_++] = key;
    bits_ |= bitOf(key);
  }
  [[nodiscard]] std::span<const SortKey> keys() const { return {keys_.data(), count_}; }
  [[nodiscard]] bool has(SortKey key) const { return (bits_ & bitOf(key)) != 0; }

  [[nodiscard]] Rank rankOf(const SortValues& values) const;
  /// The first key that tells two entries apart.
  [[nodiscard]] DecidedBy decide(const Rank& a, const Rank& b) const;

 private:
  static constexpr std::size_t kMaxKeys = 5;
  static constexpr unsigned bitOf(SortKey key) { return 1U << static_cast<unsigned>(key); }

  std::array<SortKey, kMaxKeys> keys_{};
  std::size_t count_ = 0;
  unsigned bits_ = 0;
};

}  // namespace astar
