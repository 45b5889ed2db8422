#include "search/order.hpp"

namespace astar {

Rank Order::rankOf(const SortValues& values) const {
  using enum SortKey;
  Rank rank{.entry = values.entry};
  if (has(kF)) rank.priority = values.f;
  if (has(kG)) rank.priority = values.g;
  if (has(kDepth) || has(kOldestParent)) rank.priority = values.level;
  if (has(kNewestParent)) rank.priority = -values.level;
  if (has(kH)) rank.h = values.h;
  if (has(kName) || has(kStraight)) rank.tie = values.tie;
  if (has(kReadingOrder)) rank.lastTie = values.node;
  if (has(kNewest)) rank.lastTie = -values.entry;
  return rank;
}

DecidedBy Order::decide(const Rank& a, const Rank& b) const {
  using enum SortKey;
  if (a.priority != b.priority) {
    if (has(kOldestParent)) return DecidedBy::kOldest;
    if (has(kNewestParent)) return DecidedBy::kNewest;
    return has(kDepth) ? DecidedBy::kDepth : DecidedBy::kPriority;
  }
  if (a.h != b.h) return has(kF) ? DecidedBy::kLowH : DecidedBy::kPriority;
  if (a.tie != b.tie) return has(kName) ? DecidedBy::kName : DecidedBy::kStraight;
  if (a.lastTie != b.lastTie) return has(kNewest) ? DecidedBy::kNewest : DecidedBy::kReadingOrder;
  return DecidedBy::kOldest;
}

}  // namespace astar
