#include "search/tree.hpp"

#include <cassert>

namespace astar {

void SearchTree::appendWayBack(int entry, std::vector<NodeId>& nodes) const {
  for (; entry != kNoEntry; entry = entries_[entry].parent) nodes.push_back(entries_[entry].node);
}

void SearchTree::open(const Step& step, double g, double h, double f) {
  const NodeId node = step.to;
  const int entry = size();
  const int depth = lastTaken_ == kNoEntry ? 0 : entries_[lastTaken_].depth + 1;
  entries_.push_back({g, node, lastTaken_, depth, recorder_.nextEvent()});

  const NodeRecord known = records_[node];
  if (!rules_->isTreeSearch()) {
    if (known.isReached() && !known.isClosed && rules_->removesBeaten) open_->remove(known.entry);
    records_.set(node, {g, entry});
  }

  const Order& order = rules_->order;
  SortValues values{.f = f, .g = g, .h = h, .entry = entry, .node = node};
  if (order.has(SortKey::kDepth)) values.level = depth;
  if (order.has(SortKey::kOldestParent) || order.has(SortKey::kNewestParent)) values.level = takes_;
  if (order.has(SortKey::kName)) values.tie = space_->rank(node);
  if (order.has(SortKey::kStraight)) values.tie = space_->offLine(node);
  open_->push(order.rankOf(values));

  if (!recorder_.isOn()) return;
  recorder_.write(changeTo(known), node, g, h);
  recorder_.note(NoteKind::kEdge, step.edge);
  recorder_.note(NoteKind::kLevel, values.level);
  recorder_.note(NoteKind::kTie, values.tie);
}

const Entry& SearchTree::takeFirst() {
  const Rank rank = open_->pop();
  const Entry& entry = entries_[rank.entry];
  if (rules_->closed == Closed::kOnlyThePath) {
    // The search is depth-first, so this entry's parent is on the path to the last one. What lies below it is left.
    for (int left = lastTaken_; left != entry.parent; left = entries_[left].parent) {
      records_.set(entries_[left].node, {});
    }
  }
  if (rules_->closed != Closed::kNothing && !records_[entry.node].isClosed) {
    records_.set(entry.node, {entry.g, rank.entry, true});
  }
  lastTaken_ = rank.entry;
  ++takes_;

  recordRemoval(EventKind::kTake, entry);
  if (recorder_.wantsDetail()) recordChoice(rank);
  return entry;
}

bool SearchTree::narrowTo(int width) {
  std::vector<Rank> kept;
  for (; width > 0 && open_->first() != nullptr; --width) kept.push_back(open_->pop());
  const bool drops = open_->first() != nullptr;
  while (open_->first() != nullptr) {
    const Entry& dropped = entries_[open_->pop().entry];
    records_.set(dropped.node, {});
    recordRemoval(EventKind::kDrop, dropped);
  }
  for (const Rank& rank : kept) open_->push(rank);
  return drops;
}

void SearchTree::clear() {
  assert(open_->first() == nullptr);
  for (const Entry& entry : entries_) records_.set(entry.node, {});
  entries_.clear();
  lastTaken_ = kNoEntry;
}

EventKind SearchTree::changeTo(const NodeRecord& known) const {
  if (!known.isReached()) return EventKind::kAdd;
  if (known.isClosed) return EventKind::kReopen;
  return rules_->keeps == Keeps::kCheaper ? EventKind::kImprove : EventKind::kLift;
}

void SearchTree::recordRemoval(EventKind kind, const Entry& entry) {
  recorder_.write(kind, entry.node, entry.g);
  if (rules_->isTreeSearch()) recorder_.note(NoteKind::kEntry, entry.event);
}

void SearchTree::recordChoice(const Rank& taken) {
  const Rank* next = open_->first();
  if (next == nullptr) {
    recorder_.choose(DecidedBy::kAlone);
    return;
  }
  const Entry& runnerUp = entries_[next->entry];
  recorder_.choose(rules_->order.decide(taken, *next), runnerUp.node);
  if (rules_->isTreeSearch()) recorder_.note(NoteKind::kRunnerUp, runnerUp.event);
}

}  // namespace astar
