#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/grid.hpp"
#include "rules/cost.hpp"

namespace astar {

/// What a search knows of one cell, in eight bytes: g, whether it is closed, and the way it was entered.
class Label {
 public:
  Label() = default;
  Label(Cost g, Direction arrival) : bits_((g << kFlagBits) | arrival) {}

  [[nodiscard]] Cost g() const { return bits_ >> kFlagBits; }
  [[nodiscard]] Direction arrival() const { return static_cast<Direction>(bits_ & (kDirectionCount - 1)); }
  [[nodiscard]] bool reached() const { return g() != kInfinity; }
  [[nodiscard]] bool closed() const { return (bits_ & kClosed) != 0; }
  void close() { bits_ |= kClosed; }

 private:
  static constexpr int kFlagBits = 4;
  static constexpr Cost kClosed = kDirectionCount;

  Cost bits_ = kInfinity << kFlagBits;
};

/// A label for every cell. It notes which blocks a search wrote to, and the next search resets only those.
class Labels {
 public:
  void reset(int cellCount) {
    for (const unsigned block : dirtyBlocks_) {
      std::fill_n(&labels_[std::size_t{block} * kBlockSize], kBlockSize, Label{});
      isDirty_[block] = 0;
    }
    dirtyBlocks_.clear();
    const std::size_t blocks = (cellCount / kBlockSize) + 1;
    if (blocks * kBlockSize <= labels_.size()) return;
    dirtyBlocks_.reserve(blocks);
    isDirty_ = std::vector<std::uint8_t>(blocks);
    labels_ = std::vector<Label>(blocks * kBlockSize);
  }

  Label operator[](CellIndex cell) const { return labels_[cell]; }

  void set(CellIndex cell, Label label) {
    const unsigned block = static_cast<unsigned>(cell) / kBlockSize;
    if (isDirty_[block] == 0) markDirty(block);
    labels_[cell] = label;
  }

  /// The cell must have been set.
  void close(CellIndex cell) { labels_[cell].close(); }

 private:
  static constexpr unsigned kBlockSize = 16;

  [[gnu::noinline]] void markDirty(unsigned block) {
    isDirty_[block] = 1;
    dirtyBlocks_.push_back(block);
  }

  std::vector<Label> labels_;
  std::vector<std::uint8_t> isDirty_;
  std::vector<unsigned> dirtyBlocks_;
};

}  // namespace astar
