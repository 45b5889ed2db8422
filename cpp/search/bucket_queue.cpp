#include "search/bucket_queue.hpp"

#include <algorithm>
#include <utility>

namespace astar {
namespace {

constexpr auto kHeapOrder = [](const OpenCell& a, const OpenCell& b) { return takenAfter(a, b); };

}  // namespace

void BucketQueue::reset(Cost firstF) {
  for (unsigned firstSlot = 0; std::uint64_t& word : occupied_) {
    for (; word != 0; word &= word - 1) firstInBucket_[firstSlot + std::countr_zero(word)] = kNone;
    firstSlot += kWordBits;
  }
  current_ = bucketOf(firstF);
  rowLength_ = 0;
  firstFree_ = kNone;
  heap_.clear();
  entries_.clear();
  addFreeEntry();  // Index 0 stands for no entry, so this one is never used.
}

[[gnu::noinline]] void BucketQueue::addFreeEntry() {
  entries_.push_back({});
  firstFree_ = static_cast<int>(entries_.size()) - 1;
}

[[gnu::noinline]] void BucketQueue::pushToHeap(Cost f, Cost h, CellIndex cell) {
  heap_.push_back({f, h, cell, kNone});
  std::ranges::push_heap(heap_, kHeapOrder);
}

[[gnu::noinline]] OpenCell BucketQueue::popHeap() {
  const OpenCell first = heap_.front();
  std::ranges::pop_heap(heap_, kHeapOrder);
  heap_.pop_back();
  return first;
}

bool BucketQueue::refill(const Labels& labels) {
  while (rowLength_ == 0) {
    // The heap may hold a cell from before the next bucket, or there may be no next bucket.
    const bool heapIsDue = !heap_.empty() && bucketOf(heap_.front().f) <= current_;
    const unsigned distance = heapIsDue ? kBucketCount : distanceToOccupied();
    if (distance >= kBucketCount || (!heap_.empty() && bucketOf(heap_.front().f) < current_ + distance)) {
      if (heap_.empty()) return false;
      row_[rowLength_++] = popHeap();
      current_ = std::max(current_, bucketOf(row_[0].f));
      break;
    }

    current_ += distance;
    const unsigned slot = static_cast<unsigned>(current_) % kBucketCount;
    occupied_[slot / kWordBits] &= ~(std::uint64_t{1} << (slot % kWordBits));
    for (int index = std::exchange(firstInBucket_[slot], kNone); index != kNone;) {
      OpenCell& entry = entries_[index];
      if (!labels[entry.cell].closed()) pushToRow(entry);
      index = std::exchange(entry.next, std::exchange(firstFree_, index));
    }
  }
  return true;
}

unsigned BucketQueue::distanceToOccupied() const {
  unsigned distance = 1;
  while (distance < kBucketCount) {
    const unsigned slot = (static_cast<unsigned>(current_) + distance) % kBucketCount;
    const std::uint64_t ahead = occupied_[slot / kWordBits] >> (slot % kWordBits);
    if (ahead != 0) return distance + std::countr_zero(ahead);
    distance += kWordBits - (slot % kWordBits);
  }
  return distance;
}

}  // namespace astar
