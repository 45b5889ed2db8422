#include "spaces/grid/cell_records.hpp"

#include <algorithm>
#include <cstddef>

namespace astar {

void CellRecords::reset(int nodeCount, int margin) {
  for (const unsigned block : dirtyBlocks_) {
    std::fill_n(records_ + (std::size_t{block} * kBlockSize), kBlockSize, CellRecord{});
    isDirty_[block] = 0;
  }
  dirtyBlocks_.clear();
  if (nodeCount == nodeCount_ && margin == margin_) return;

  nodeCount_ = 0;  // So that the next reset starts afresh if memory runs out in this one.
  const std::size_t blocks = (nodeCount / kBlockSize) + 1;
  dirtyBlocks_.reserve(blocks);
  isDirty_ = std::vector<std::uint8_t>(blocks);
  storage_ = std::vector<CellRecord>((blocks * kBlockSize) + (std::size_t{2} * margin));
  records_ = &storage_[margin];
  nodeCount_ = nodeCount;
  margin_ = margin;
}

void CellRecords::markDirty(unsigned block) {
  isDirty_[block] = 1;
  dirtyBlocks_.push_back(block);
}

}  // namespace astar
