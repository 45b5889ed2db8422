#include "spaces/grid/cell_records.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace astar {

void CellRecords::reset(int nodeCount, int margin) {
  packed_.clear();
  clear(nodeCount, margin);
}

void CellRecords::clear(int nodeCount, int margin) {
  for (const unsigned block : dirtyBlocks_) {
    std::fill_n(records_ + (std::size_t{block} * kBlockSize), kBlockSize, CellRecord{});
    isDirty_[block] = 0;
  }
  dirtyBlocks_.clear();
  if (records_ != nullptr && nodeCount == nodeCount_ && margin == margin_) return;

  records_ = nullptr;  // So that the next reset starts afresh if memory runs out in this one.
  const std::size_t blocks = (nodeCount / kBlockSize) + 1;
  dirtyBlocks_.reserve(blocks);
  isDirty_ = std::vector<std::uint8_t>(blocks);
  storage_ = std::vector<CellRecord>((blocks * kBlockSize) + (std::size_t{2} * margin));
  records_ = &storage_[margin];
  nodeCount_ = nodeCount;
  margin_ = margin;
}

void CellRecords::takeRoomOf(CellRecords& other) {
  // Packing more than this at every turn would cost more than the room is worth.
  constexpr std::size_t kMostPacked = 16;
  const bool isBusy = other.dirtyBlocks_.size() * kMostPacked > other.isDirty_.size();
  if (records_ != nullptr || other.records_ == nullptr || isBusy) return;
  other.packed_.resize(other.dirtyBlocks_.size());
  for (auto block = other.packed_.begin(); const unsigned index : other.dirtyBlocks_) {
    block->index = index;
    std::copy_n(other.records_ + (std::size_t{index} * kBlockSize), kBlockSize, block++->records.begin());
  }
  other.clear(other.nodeCount_, other.margin_);
  records_ = std::exchange(other.records_, nullptr);
  nodeCount_ = other.nodeCount_;
  margin_ = other.margin_;
  storage_.swap(other.storage_);
  isDirty_.swap(other.isDirty_);
  dirtyBlocks_.swap(other.dirtyBlocks_);
}

void CellRecords::unpack() {
  if (packed_.empty()) return;
  clear(nodeCount_, margin_);
  for (const Block& block : packed_) {
    std::ranges::copy(block.records, records_ + (std::size_t{block.index} * kBlockSize));
    markDirty(block.index);
  }
  packed_.clear();
}

void CellRecords::markDirty(unsigned block) {
  isDirty_[block] = 1;
  dirtyBlocks_.push_back(block);
}

}  // namespace astar
