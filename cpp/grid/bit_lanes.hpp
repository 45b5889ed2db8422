#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "grid/point.hpp"

namespace astar {

/// The free cells, one bit each, laid out so that travel in one straight direction reads rising bits.
/// Vertical lanes are a transposed copy of the grid, and those that run left or up are mirrored.
/// Blocked bits surround the grid, so a scan needs no bounds check.
class BitLanes {
 public:
  /// A read starts on a byte, so up to seven of its 64 bits are shifted away.
  static constexpr int kBitsPerRead = 57;

  BitLanes(int width, int height, Direction direction) {
    const Point step = kOffsets[direction];
    const bool vertical = step.x == 0;
    laneBits_ = (((vertical ? height : width) / 8) + 1) * 8;
    stride_ = vertical ? Point{laneBits_, step.y} : Point{step.x, laneBits_};
    origin_ = laneBits_ + (step.x < 0 ? width - 1 : 0) + (step.y < 0 ? height - 1 : 0);
    const int lanes = (vertical ? width : height) + 2;
    bytes_.resize(static_cast<std::size_t>(lanes * laneBits_ / 8) + sizeof(std::uint64_t));
  }

  [[nodiscard]] int bitOf(Point cell) const { return origin_ + (cell.x * stride_.x) + (cell.y * stride_.y); }

  /// The distance from a bit to the bit beside it in the next lane.
  [[nodiscard]] int laneBits() const { return laneBits_; }

  /// The cell at `bit` in the lowest place, and the cells ahead of it above.
  [[nodiscard]] std::uint64_t read(unsigned bit) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes_[bit / 8], sizeof word);
    return word >> (bit % 8);
  }

  void flip(Point cell) {
    const unsigned bit = bitOf(cell);
    bytes_[bit / 8] ^= 1 << (bit % 8);
  }

 private:
  int laneBits_;
  int origin_;
  Point stride_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace astar
