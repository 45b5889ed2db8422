#include "search/bucket_queue.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace astar {
namespace {

constexpr Cost kNoBucket = std::numeric_limits<Cost>::max();
constexpr auto kHeapOrder = [](const OpenCell& a, const OpenCell& b) { return takenAfter(a, b); };

void pushHeap(std::vector<OpenCell>& heap, const OpenCell& open) {
  heap.push_back(open);
  std::ranges::push_heap(heap, kHeapOrder);
}

OpenCell popHeap(std::vector<OpenCell>& heap) {
  const OpenCell first = heap.front();
  std::ranges::pop_heap(heap, kHeapOrder);
  heap.pop_back();
  return first;
}

}  // namespace

void BucketQueue::reset(Cost firstF) {
  current_ = firstF >> kBucketShift;
  near_.clear();
  far_.clear();
  links_.clear();
  freeLink_ = kNone;
  occupied_.fill(0);
}

void BucketQueue::push(const OpenCell& open) {
  const Cost bucket = open.f >> kBucketShift;
  if (bucket <= current_ || bucket >= current_ + kBucketCount) {
    pushHeap(bucket <= current_ ? near_ : far_, open);
    return;
  }
  if (freeLink_ == kNone) {
    links_.push_back({open, kNone});
    freeLink_ = static_cast<int>(links_.size()) - 1;
  }
  const int link = freeLink_;
  freeLink_ = links_[link].next;

  const unsigned slot = static_cast<unsigned>(bucket) % kBucketCount;
  const std::uint64_t bit = std::uint64_t{1} << (slot % kWordBits);
  std::uint64_t& word = occupied_[slot / kWordBits];
  const int first = firstLinks_[slot];
  links_[link] = {open, (word & bit) != 0 ? first : kNone};
  firstLinks_[slot] = link;
  word |= bit;
}

bool BucketQueue::pop(const Labels& labels, OpenCell& open) {
  do {
    while (near_.empty()) {
      if (!refill(labels)) return false;
    }
    open = popHeap(near_);
  } while (labels[open.cell].closed());
  return true;
}

bool BucketQueue::refill(const Labels& labels) {
  const Cost inRing = nextInRing();
  const Cost next = std::min(inRing, far_.empty() ? kNoBucket : far_.front().f >> kBucketShift);
  if (next == kNoBucket) return false;
  current_ = next;

  while (!far_.empty() && far_.front().f >> kBucketShift == current_) pushHeap(near_, popHeap(far_));
  if (inRing != current_) return true;

  const unsigned slot = static_cast<unsigned>(current_) % kBucketCount;
  occupied_[slot / kWordBits] &= ~(std::uint64_t{1} << (slot % kWordBits));
  for (int link = firstLinks_[slot]; link != kNone;) {
    Link& entry = links_[link];
    if (!labels[entry.open.cell].closed()) pushHeap(near_, entry.open);
    const int following = entry.next;
    entry.next = freeLink_;
    freeLink_ = link;
    link = following;
  }
  return true;
}

Cost BucketQueue::nextInRing() const {
  for (Cost bucket = current_ + 1; bucket < current_ + kBucketCount;) {
    const unsigned slot = static_cast<unsigned>(bucket) % kBucketCount;
    const std::uint64_t ahead = occupied_[slot / kWordBits] >> (slot % kWordBits);
    if (ahead != 0) return bucket + std::countr_zero(ahead);
    bucket += kWordBits - (slot % kWordBits);
  }
  return kNoBucket;
}

}  // namespace astar
