#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "search/space.hpp"
#include "spaces/grid/cost.hpp"

namespace astar {

/// What a tuned search knows of one cell, in eight bytes: g, whether it is closed, and the way it was entered.
class CellRecord {
 public:
  static constexpr int kArrivalCount = 8;

  CellRecord() = default;
  /// `arrival` is a Direction.
  explicit CellRecord(Cost g, int arrival = 0) : bits_((g << kFlagBits) | arrival) {
    assert(g >= 0 && g < kInfinity && arrival >= 0 && arrival < kArrivalCount);
  }

  [[nodiscard]] Cost g() const { return bits_ >> kFlagBits; }
  [[nodiscard]] int arrival() const { return static_cast<int>(bits_ & (kArrivalCount - 1)); }
  [[nodiscard]] bool exceeds(Cost g) const { return bits_ >= (g + 1) << kFlagBits; }
  [[nodiscard]] bool reached() const { return g() != kInfinity; }
  [[nodiscard]] bool closed() const { return (bits_ & kClosed) != 0; }
  [[nodiscard]] bool open() const { return reached() && !closed(); }
  void close() { bits_ |= kClosed; }

 private:
  static constexpr int kFlagBits = 4;
  static constexpr Cost kClosed = kArrivalCount;

  Cost bits_ = kInfinity << kFlagBits;
};

/// A record for every cell. It notes which blocks a search wrote to, and the next search resets only those.
class CellRecords {
 public:
  CellRecords() = default;
  CellRecords(const CellRecords&) = delete;
  CellRecords& operator=(const CellRecords&) = delete;

  /// Leaves every node unreached. `margin` more records can be read before the first and after the last.
  void reset(int nodeCount, int margin = 0);

  /// If this has no room yet, takes the other's, unless much of that is in use. The other keeps what it has written,
  /// packed, and cannot be read until it is unpacked.
  void takeRoomOf(CellRecords& other);
  void unpack();

  CellRecord operator[](NodeId node) const {
    assert(node >= -margin_ && node < nodeCount_ + margin_);
    return records_[node];
  }

  void set(NodeId node, CellRecord record) {
    assert(node >= 0 && node < nodeCount_);
    const unsigned block = static_cast<unsigned>(node) / kBlockSize;
    if (isDirty_[block] == 0) [[unlikely]]
      markDirty(block);
    records_[node] = record;
  }

  void close(NodeId node) {
    assert((*this)[node].open());
    records_[node].close();
  }

 private:
  static constexpr unsigned kBlockSize = 16;

  [[gnu::noinline]] void markDirty(unsigned block);

  /// Leaves `packed_` as it is.
  void clear(int nodeCount, int margin);

  struct Block {
    unsigned index = 0;
    std::array<CellRecord, kBlockSize> records;
  };

  CellRecord* records_ = nullptr;
  int nodeCount_ = 0;
  int margin_ = 0;
  std::vector<Block> packed_;
  std::vector<CellRecord> storage_;
  std::vector<std::uint8_t> isDirty_;
  std::vector<unsigned> dirtyBlocks_;
};

}  // namespace astar
