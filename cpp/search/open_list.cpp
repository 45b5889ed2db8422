#include "search/open_list.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>

namespace astar {
namespace {

constexpr auto kLowestOnTop = [](const Rank& a, const Rank& b) { return b < a; };

}  // namespace

void PriorityQueue::push(const Rank& rank) {
  if (rank.entry == std::ssize(isRemoved_)) isRemoved_.push_back(0);
  isRemoved_[rank.entry] = 0;
  place(rank);
}

const Rank* PriorityQueue::first() {
  for (;; raiseThreshold()) {
    while (!heap_.empty() && isRemoved_[heap_.front().entry] != 0) popHeap();
    if (!heap_.empty()) return &heap_.front();
    if (filledBins_ == 0) return nullptr;
  }
}

Rank PriorityQueue::pop() {
  [[maybe_unused]] const Rank* next = first();
  assert(next != nullptr);
  return popHeap();
}

void PriorityQueue::place(const Rank& rank) {
  if (rank.priority <= threshold_) {
    heap_.push_back(rank);
    std::ranges::push_heap(heap_, kLowestOnTop);
    return;
  }
  // The bits of positive doubles are in the same order as their values.
  const auto difference = std::bit_cast<std::uint64_t>(rank.priority) ^ std::bit_cast<std::uint64_t>(threshold_);
  const int bin = std::bit_width(difference) - 1;
  bins_[bin].push_back(rank);
  filledBins_ |= std::uint64_t{1} << bin;
}

Rank PriorityQueue::popHeap() {
  const Rank top = heap_.front();
  std::ranges::pop_heap(heap_, kLowestOnTop);
  heap_.pop_back();
  return top;
}

void PriorityQueue::raiseThreshold() {
  std::vector<Rank>& bin = bins_[std::countr_zero(filledBins_)];
  filledBins_ &= filledBins_ - 1;
  threshold_ = std::ranges::min_element(bin, {}, &Rank::priority)->priority;
  for (const Rank& rank : bin) {
    if (isRemoved_[rank.entry] == 0) place(rank);
  }
  bin.clear();
}

}  // namespace astar
