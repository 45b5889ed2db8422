#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "search/search.hpp"
#include "search/tree.hpp"

namespace astar {

/// The reference search. astar.cpp has its loop.
class AStar final : public Search {
 public:
  /// All that it is given must outlive it, but for the rules. An open list of the caller's can break ties its own way.
  AStar(Space& space, const Rules& rules, Recorder recorder = Recorder(), OpenList* open = nullptr)
      : space_(&space),
        rules_(rules),
        recorder_(recorder),
        open_(open != nullptr ? open : &queue_),
        tree_(space, rules_, *open_, recorder),
        stepsLeft_(rules.stepLimit) {}

  /// Puts the start on the open list. It must be called first.
  void begin();
  Status advance(int expansions) override;
  void writePath(Path& path) const override;

  // For a caller that goes one expansion at a time.

  /// Does what is due between two expansions, and gives the entry that is then first, or null if there is none.
  const Rank* prepareNext();
  [[nodiscard]] SearchTree& tree() { return tree_; }
  [[nodiscard]] const SearchTree& tree() const { return tree_; }
  /// The entry by which it reached a goal, or kNoEntry.
  [[nodiscard]] int goalEntry() const { return goalEntry_; }
  /// If set, it is told of each node that gets an entry.
  std::function<void(NodeId)> onOpen;

 private:
  void openStarts();
  [[nodiscard]] bool isBetterWay(const Step& step, double g) const;
  void beginRound(double bound);
  std::span<const Step> successorsOf(const Entry& entry);
  void open(const Step& step, double g, double h, double f);
  [[nodiscard]] EventKind reasonToSkip(const Step& step) const;
  Status arrive(int entry, StopReason reason);
  Status giveUp(StopReason reason);

  Space* space_;
  Rules rules_;
  Recorder recorder_;
  PriorityQueue queue_;
  OpenList* open_;
  SearchTree tree_;
  std::vector<Step> reordered_;
  std::int64_t stepsLeft_;
  int goalEntry_ = kNoEntry;

  // A deepening search has one of these limits in each round.
  double maxF_ = kNoWay;
  double maxDepth_ = kNoWay;
  /// The least limit that would let the next round go further.
  double nextBound_ = kNoWay;

  /// The depth at which a beam was last narrowed.
  int beamDepth_ = 0;
  bool hasDropped_ = false;
};

}  // namespace astar
