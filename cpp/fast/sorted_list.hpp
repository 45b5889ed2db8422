#pragma once

#include <cassert>

#include "fast/bucket_queue.hpp"
#include "fast/frontier.hpp"
#include "search/events.hpp"
#include "search/rules.hpp"

namespace astar {

/// The open list of a best-first search. It accepts a way to a node if that is cheaper than the one known.
class SortedList {
 public:
  static constexpr bool kAcceptsDearerWays = false;

  /// Whether it can keep this order. A beaten entry stays in the queue, and so must come after the one that beat it.
  static bool follows(const Order& order) {
    using enum SortKey;
    const SortKey key = order.keys().front();
    return (key == kF || key == kG || (key == kH && !order.has(kOldest))) && !order.has(kStraight);
  }

  /// `queue` lends its memory.
  SortedList(BucketQueue& queue, const Order& order, Closed closed)
      : queue_(&queue),
        weightOfG_(order.keys().front() == SortKey::kH ? 0 : 1),
        maskOfH_(order.has(SortKey::kF) && order.has(SortKey::kH) ? ~Cost{0} : 0),
        ageStep_(static_cast<int>(order.has(SortKey::kOldest)) - static_cast<int>(order.has(SortKey::kNewest))),
        reopens_(closed == Closed::kReopens) {}

  [[nodiscard]] bool reopens() const { return reopens_; }
  [[nodiscard]] bool accepts(CellRecord known, Cost g) const {
    return known.exceeds(g) && (!known.closed() || reopens_);
  }
  static EventKind refusal(CellRecord known) { return known.closed() ? EventKind::kClosed : EventKind::kNoBetter; }
  static EventKind change(CellRecord known) {
    if (!known.reached()) return EventKind::kAdd;
    return known.closed() ? EventKind::kReopen : EventKind::kImprove;
  }

  void seed(NodeId origin, Cost g, Cost h) { queue_->reset({(weightOfG_ * g) + h, tieOf(h), origin}); }

  [[gnu::always_inline]] void push(NodeId node, Cost g, Cost h) { queue_->push((weightOfG_ * g) + h, tieOf(h), node); }

  [[gnu::always_inline]] bool pop(const CellRecords& records, OpenNode& first) { return queue_->pop(records, first); }

  /// Why `taken`, which has just been popped and closed, came before the node that is first now.
  Choice explain(const CellRecords& records, const OpenNode& taken) {
    OpenNode next;
    if (!queue_->peek(records, next)) return {};
    assert(takenAfter(next, taken));
    if (next.priority != taken.priority) return {DecidedBy::kPriority, next.node};
    if (ageStep_ != 0) return {ageStep_ > 0 ? DecidedBy::kOldest : DecidedBy::kNewest, next.node};
    return {next.h != taken.h ? DecidedBy::kLowH : DecidedBy::kReadingOrder, next.node};
  }

 private:
  /// What breaks a tie before reading order does: h, the entry's age, or nothing.
  [[gnu::always_inline]] Cost tieOf(Cost h) { return (h & maskOfH_) + (age_ += ageStep_); }

  BucketQueue* queue_;
  Cost weightOfG_;
  Cost maskOfH_;
  Cost ageStep_;
  Cost age_ = 0;
  bool reopens_;
};

}  // namespace astar
