#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "search/node_records.hpp"
#include "search/open_list.hpp"

namespace astar {

/// How the open list is arranged among equals. Only under kByNode can an entry be looked up by its node.
struct Arrangement {
  enum Rule : std::uint8_t { kByNode, kOldestFirst, kNewestFirst, kLowHFirst, kShuffled };

  Rule rule = kByNode;
  std::uint32_t seed = 0;
};

/// An open list that leaves every tie to its owner, who can so ask whether any way of breaking them gives an answer.
class TieBreaker final : public OpenList {
 public:
  /// An entry's place in the list.
  struct Slot {
    double priority = 0;
    double h = 0;
    double amongEquals = 0;
    int entry = kNoEntry;

    friend auto operator<=>(const Slot&, const Slot&) = default;
  };

  /// Costs that differ by less than `tolerance` of their size tie. The space must outlive it.
  TieBreaker(const Space& space, Arrangement arrangement, double tolerance)
      : space_(&space), arrangement_(arrangement), tolerance_(tolerance) {}

  void push(const Rank& rank) override;
  const Rank* first() override;
  Rank pop() override;
  void remove(int entry) override { open_.erase(entries_[entry].second); }
  [[nodiscard]] bool prefersNewWay(NodeId node) const override { return node == favourite_; }

  /// From now on `choose` gives the entry for each pop in turn, or kNoEntry to leave it to the arrangement.
  /// The favourite wins a tie between two ways to it.
  void steer(std::function<int(int pop)> choose, NodeId favourite = kNoNode);

  [[nodiscard]] const std::set<Slot>& open() const { return open_; }
  [[nodiscard]] bool isOpen(int entry) const { return entry != kNoEntry && open_.contains(entries_[entry].second); }
  [[nodiscard]] bool hasEntryFor(NodeId node) const;
  /// Whether an open entry is first, or ties with the first.
  [[nodiscard]] bool mayBeNext(int entry) const { return ties(entries_[entry].second); }
  /// An entry of the node that may be next, or kNoEntry.
  [[nodiscard]] int nextEntryFor(NodeId node) const;

 private:
  [[nodiscard]] bool ties(const Slot& slot) const;
  [[nodiscard]] double placeAmongEquals(const Rank& rank) const;

  const Space* space_;
  Arrangement arrangement_;
  double tolerance_;
  std::set<Slot> open_;
  std::vector<std::pair<Rank, Slot>> entries_;
  std::function<int(int)> choose_;
  int pops_ = 0;
  NodeId favourite_ = kNoNode;
};

}  // namespace astar
