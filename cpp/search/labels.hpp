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
  [[nodiscard]] bool exceeds(Cost g) const { return bits_ >= (g + 1) << kFlagBits; }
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
  Labels() = default;
  Labels(const Labels&) = delete;
  Labels& operator=(const Labels&) = delete;

  void reset(const Grid& grid) {
    for (const unsigned block : dirtyBlocks_) {
      std::fill_n(labels_ + (std::size_t{block} * kBlockSize), kBlockSize, Label{});
      isDirty_[block] = 0;
    }
    dirtyBlocks_.clear();
    const std::size_t blocks = (grid.cellCount() / kBlockSize) + 1;
    // Spare rows above and below let `dearerAround` read past the edge.
    const std::size_t margin = grid.width() + 1;
    if (const std::size_t size = (blocks * kBlockSize) + (2 * margin); size != storage_.size()) {
      dirtyBlocks_.reserve(blocks);
      isDirty_ = std::vector<std::uint8_t>(size / kBlockSize);
      storage_ = std::vector<Label>(size);
    }
    labels_ = &storage_[margin];
  }

  Label operator[](CellIndex cell) const { return labels_[cell]; }

  /// The neighbours whose g is above these limits. It checks all eight without a branch, because which
  /// of them are is too irregular for a processor to predict. Beyond the edge the answer means nothing.
  [[nodiscard]] Directions dearerAround(CellIndex cell, int width, Cost straight, Cost diagonal) const {
    const Label* above = labels_ + cell - width - 1;
    const Label* level = above + width;
    const Label* below = level + width;
    const auto bit = [&](Label label, Direction direction) {
      return static_cast<int>(label.exceeds(isDiagonal(direction) ? diagonal : straight)) << direction;
    };
    return {static_cast<std::uint8_t>(bit(above[0], kUpLeft) | bit(above[1], kUp) | bit(above[2], kUpRight) |
                                      bit(level[0], kLeft) | bit(level[2], kRight) | bit(below[0], kDownLeft) |
                                      bit(below[1], kDown) | bit(below[2], kDownRight))};
  }

  void set(CellIndex cell, Label label) {
    const unsigned block = static_cast<unsigned>(cell) / kBlockSize;
    if (isDirty_[block] == 0) [[unlikely]]
      markDirty(block);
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

  std::vector<Label> storage_;
  Label* labels_ = nullptr;
  std::vector<std::uint8_t> isDirty_;
  std::vector<unsigned> dirtyBlocks_;
};

}  // namespace astar
