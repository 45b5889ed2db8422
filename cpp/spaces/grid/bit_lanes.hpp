#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "spaces/grid/point.hpp"

namespace astar {

/// The free cells, one bit each, laid out so that travel in one straight direction reads rising bits.
/// Vertical lanes are a transposed copy of the grid, and those that run left or up are mirrored.
/// Blocked bits surround the grid, so a scan needs no bounds check.
class BitLanes {
 public:
  /// A read starts on a byte, so up to seven of its 64 bits are shifted away.
  static constexpr int kBitsPerRead = 57;

  /// All that a scan needs, small enough to stay in registers.
  struct Reader {
    const std::uint8_t* bytes = nullptr;
    /// The distance from a bit to the bit beside it in the next lane.
    int laneBits = 0;
    int origin = 0;
    Point stride;

    [[nodiscard]] int bitOf(Point cell) const { return origin + (cell.x * stride.x) + (cell.y * stride.y); }

    /// The cell at `bit` in the lowest place, and the cells ahead of it above.
    [[nodiscard]] std::uint64_t read(unsigned bit) const {
      static_assert(std::endian::native == std::endian::little);
      std::uint64_t word = 0;
      std::memcpy(&word, bytes + (bit / 8), sizeof word);
      return word >> (bit % 8);
    }
  };

  BitLanes(int width, int height, Direction direction) {
    const Point step = kOffsets[direction];
    const bool vertical = step.x == 0;
    const int laneBytes = ((vertical ? height : width) / 8) + 1;
    const int byteCount = ((vertical ? width : height) + 2) * laneBytes;
    bytes_ = std::vector<std::uint8_t>(byteCount + sizeof(std::uint64_t));
    const int laneBits = laneBytes * 8;
    const int origin = laneBits + (step.x < 0 ? width - 1 : 0) + (step.y < 0 ? height - 1 : 0);
    reader_ = {bytes_.data(), laneBits, origin, vertical ? Point{laneBits, step.y} : Point{step.x, laneBits}};
  }
  BitLanes(const BitLanes&) = delete;
  BitLanes& operator=(const BitLanes&) = delete;

  [[nodiscard]] const Reader& reader() const { return reader_; }

  void flip(Point cell) {
    const unsigned bit = reader_.bitOf(cell);
    bytes_[bit / 8] ^= 1 << (bit % 8);
  }

 private:
  std::vector<std::uint8_t> bytes_;
  Reader reader_;
};

}  // namespace astar
