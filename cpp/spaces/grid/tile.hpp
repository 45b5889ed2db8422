#pragma once

namespace astar {

/// A tile is its symbol in a plain map. '1' to '9' are ground of that cost.
using Tile = char;

inline constexpr Tile kFloor = '.';
inline constexpr Tile kWall = '#';
inline constexpr Tile kDoor = 'D';
inline constexpr Tile kWater = '~';
inline constexpr Tile kTrap = '^';
/// Ground whose cost no symbol tells. The grid keeps a price for each such cell.
inline constexpr Tile kPriced = '$';

constexpr bool isGround(char symbol) { return symbol >= '1' && symbol <= '9'; }

/// The digit that tells a cost, or kPriced if none does.
constexpr Tile groundOf(double cost) {
  const bool isDigit = cost >= 1 && cost <= 9 && cost == static_cast<int>(cost);
  return isDigit ? static_cast<Tile>('0' + cost) : kPriced;
}

/// Whether the symbol tells all about its cell.
constexpr bool isTile(char symbol) {
  return symbol == kFloor || symbol == kWall || symbol == kDoor || symbol == kWater || symbol == kTrap ||
         isGround(symbol);
}

}  // namespace astar
