#include "spaces/states/puzzle.hpp"

#include <cstddef>
#include <cstdlib>

namespace astar {

Puzzle::Puzzle(int width, int height, Board goal) : width_(width), height_(height), goal_(goal) {
  for (int home = 0; home < size(); ++home) {
    const int tile = tileAt(goal, home);
    homes_[tile] = home;
    for (int from = 0; tile != 0 && from < size(); ++from) {
      distances_[tile][from] = std::abs((from % width) - (home % width)) + std::abs((from / width) - (home / width));
    }
  }
}

std::span<const Board> Puzzle::movesFrom(Board board, int directions, std::array<Board, 4>& room) const {
  const int blank = blankOf(board);
  // Clockwise from up. The directions count the diagonals between these too.
  const std::array<bool, 4> isInside{blank >= width_, blank % width_ < width_ - 1, blank + width_ < size(),
                                     blank % width_ > 0};
  const std::array<int, 4> offsets{-width_, 1, width_, -1};
  std::size_t count = 0;
  for (int place = 0; place < 8; ++place) {
    const int direction = directionAt(directions, place);
    if (direction % 2 == 1 || !isInside[direction / 2]) continue;
    const int from = blank + offsets[direction / 2];
    const auto tile = static_cast<Board>(tileAt(board, from));
    room[count++] = board - (tile << (4 * from)) + (tile << (4 * blank));
  }
  return {room.data(), count};
}

Puzzle::Shares Puzzle::shares(Board board, HeuristicKind heuristic) const {
  Shares shares{};
  if (heuristic == HeuristicKind::kZero) return shares;
  for (int position = 0; position < size(); ++position) {
    const int distance = distances_[tileAt(board, position)][position];
    shares[position] = heuristic == HeuristicKind::kMisplaced ? static_cast<int>(distance > 0) : distance;
  }
  if (heuristic != HeuristicKind::kConflicts) return shares;
  for (int row = 0; row < height_; ++row) addConflicts(board, row * width_, 1, width_, shares);
  for (int column = 0; column < width_; ++column) addConflicts(board, column, width_, height_, shares);
  return shares;
}

/// Tiles that are in their own row or column cannot pass each other there. All but the longest run that is in order
/// must step out of it and back, which is two more moves for each.
void Puzzle::addConflicts(Board board, int first, int stride, int length, Shares& shares) const {
  struct Member {
    int position = 0;
    int home = 0;
    /// Of the longest run in order that ends with it.
    int run = 1;
    int previous = -1;
  };
  std::array<Member, 4> members;
  int count = 0;
  int longest = 0;
  for (int position = first; position < first + (stride * length); position += stride) {
    const int tile = tileAt(board, position);
    const int along = homes_[tile] - first;
    if (tile == 0 || along < 0 || along >= stride * length || along % stride != 0) continue;
    Member member{position, along};
    for (int i = 0; i < count; ++i) {
      if (members[i].home < along && members[i].run >= member.run) member = {position, along, members[i].run + 1, i};
    }
    members[count] = member;
    if (member.run > members[longest].run) longest = count;
    ++count;
  }
  for (int i = count - 1, kept = longest; i >= 0; --i) {
    if (i == kept) {
      kept = members[i].previous;
    } else {
      shares[members[i].position] += 2;
    }
  }
}

/// A move along a row changes no inversion. One along a column carries a tile past `width - 1` others.
Solvability Puzzle::solvability(Board board) const {
  int inversions = 0;
  for (int later = 0; later < size(); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      const int a = tileAt(board, earlier);
      const int b = tileAt(board, later);
      inversions += static_cast<int>(a != 0 && b != 0 && homes_[a] > homes_[b]);
    }
  }
  const int rows = std::abs((blankOf(board) / width_) - (homes_[0] / width_));
  return {(inversions + (rows * (width_ - 1))) % 2 == 0, inversions, rows};
}

int Puzzle::blankOf(Board board) const {
  int position = 0;
  while (position < size() - 1 && tileAt(board, position) != 0) ++position;
  return position;
}

}  // namespace astar
