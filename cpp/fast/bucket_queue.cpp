#include "fast/bucket_queue.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace astar {
namespace {

constexpr auto kHeapOrder = [](const OpenNode& a, const OpenNode& b) { return takenAfter(a, b); };

}  // namespace

[[gnu::noinline]] void BucketQueue::reset(const OpenNode& first) {
  for (unsigned firstSlot = 0; std::uint64_t& word : occupied_) {
    for (; word != 0; word &= word - 1) firstInBucket_[firstSlot + std::countr_zero(word)] = kNone;
    firstSlot += kWordBits;
  }
  current_ = bucketOf(first.priority);
  row_[0] = first;
  rowLength_ = 1;
  firstFree_ = kNone;
  heap_.clear();
  entries_.clear();
  addFreeEntry();  // Index 0 stands for no entry, so this one is never used.
}

[[gnu::noinline]] bool BucketQueue::peek(const CellRecords& records, OpenNode& open) {
  if (!pop(records, open)) return false;
  // It comes before all the others, so it can go back on the end of the row, if there is room.
  if (rowLength_ < kRowCapacity) {
    row_[rowLength_++] = open;
  } else {
    pushToHeap(open.priority, open.h, open.node);
  }
  return true;
}

[[gnu::noinline]] void BucketQueue::addFreeEntry() {
  entries_.push_back({});
  firstFree_ = static_cast<int>(entries_.size()) - 1;
}

[[gnu::noinline]] void BucketQueue::pushToHeap(Cost priority, Cost h, NodeId node) {
  heap_.push_back({priority, h, node, kNone});
  std::ranges::push_heap(heap_, kHeapOrder);
}

[[gnu::noinline]] OpenNode BucketQueue::popHeap() {
  const OpenNode first = heap_.front();
  std::ranges::pop_heap(heap_, kHeapOrder);
  heap_.pop_back();
  return first;
}

bool BucketQueue::refill(const CellRecords& records) {
  assert(rowLength_ == 0);
  while (rowLength_ == 0) {
    // The heap may hold a node from before the next bucket, or there may be no next bucket.
    const bool heapIsDue = !heap_.empty() && bucketOf(heap_.front().priority) <= current_;
    const unsigned distance = heapIsDue ? kBucketCount : distanceToOccupied();
    if (distance >= kBucketCount || (!heap_.empty() && bucketOf(heap_.front().priority) < current_ + distance)) {
      if (heap_.empty()) return false;
      row_[rowLength_++] = popHeap();
      current_ = std::max(current_, bucketOf(row_[0].priority));
      break;
    }

    current_ += distance;
    const unsigned slot = static_cast<unsigned>(current_) % kBucketCount;
    occupied_[slot / kWordBits] &= ~(std::uint64_t{1} << (slot % kWordBits));
    for (int index = std::exchange(firstInBucket_[slot], kNone); index != kNone;) {
      OpenNode& entry = entries_[index];
      if (!records[entry.node].closed()) pushToRow(entry);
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
