#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace astar {

/// A cell: x is the column, y the row, (0, 0) is top left.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

constexpr int squaredLength(Point span) { return (span.x * span.x) + (span.y * span.y); }

/// Clockwise from the top, which is the order that neighbours are checked in.
enum Direction : std::uint8_t { kUp, kUpRight, kRight, kDownRight, kDown, kDownLeft, kLeft, kUpLeft };

inline constexpr int kDirectionCount = 8;
inline constexpr std::array<Point, kDirectionCount> kOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr bool isDiagonal(Direction direction) { return direction % 2 == 1; }

/// Turns clockwise by eighths of a circle; a negative number turns anticlockwise.
constexpr Direction turn(Direction direction, int eighths) {
  return static_cast<Direction>(static_cast<unsigned>(direction + eighths) % kDirectionCount);
}

constexpr Direction opposite(Direction direction) { return turn(direction, kDirectionCount / 2); }

/// A set of directions, one bit each, that a range-for walks clockwise.
struct Directions {
  std::uint8_t bits = 0;

  [[nodiscard]] constexpr bool has(Direction direction) const { return ((bits >> direction) & 1) != 0; }
  constexpr void add(Direction direction, bool when = true) { bits |= static_cast<int>(when) << direction; }
  constexpr void remove(Direction direction) { bits &= ~(1 << direction); }
  [[nodiscard]] constexpr Directions without(Directions others) const {
    return {static_cast<std::uint8_t>(bits & ~others.bits)};
  }
  [[nodiscard]] constexpr Directions turned(int eighths) const { return {std::rotl(bits, eighths)}; }

  friend constexpr bool operator==(Directions, Directions) = default;
  friend constexpr Directions operator&(Directions a, Directions b) {
    return {static_cast<std::uint8_t>(a.bits & b.bits)};
  }
  friend constexpr Directions operator|(Directions a, Directions b) {
    return {static_cast<std::uint8_t>(a.bits | b.bits)};
  }

  [[nodiscard]] constexpr Directions begin() const { return *this; }
  [[nodiscard]] static constexpr Directions end() { return {}; }
  constexpr Direction operator*() const { return static_cast<Direction>(std::countr_zero(unsigned{bits})); }
  constexpr void operator++() { bits &= bits - 1; }
};

inline constexpr Directions kStraights{0b01010101};
inline constexpr Directions kAllDirections{0b11111111};

}  // namespace astar
