#include "analysis/smoothing.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <numeric>

#include "spaces/grid/line_of_sight.hpp"

namespace astar {

Smoother::Smoother(const Grid& grid, const Movement& movement, std::span<const CellIndex> path)
    : grid_(&grid), movement_(movement), path_(path) {
  if (!path.empty()) anchorAt(0);
}

bool Smoother::advance(int cells) {
  while (cells > 0 && !isDone()) {
    if (trial_.end < trialEnd()) {
      extendTrial();
      --cells;
    } else {
      const Point line = at(trial_.end) - at(anchor_);
      cells -= trial_.isStraight ? 1 : std::abs(line.x) + std::abs(line.y);
      judgeTrial();
    }
  }
  return isDone();
}

void Smoother::anchorAt(int place) {
  waypoints_.push_back(path_[place]);
  anchor_ = place;
  replaced_ = trial_ = {place, grid_->costAt(path_[place]), true};
  refusedEnd_ = static_cast<int>(path_.size());
}

int Smoother::trialEnd() const {
  const int doubled = replaced_.end + std::max(1, replaced_.end - anchor_);
  const bool anyRefused = refusedEnd_ < std::ssize(path_);
  return anyRefused ? std::midpoint(replaced_.end, refusedEnd_) : std::min(doubled, refusedEnd_ - 1);
}

void Smoother::extendTrial() {
  const int end = ++trial_.end;
  trial_.cheapestTile = std::min(trial_.cheapestTile, grid_->costAt(path_[end]));
  trial_.isStraight = trial_.isStraight && at(end) - at(end - 1) == at(anchor_ + 1) - at(anchor_);
}

void Smoother::judgeTrial() {
  assert(replaced_.end < trial_.end && trial_.end < refusedEnd_);
  if (trial_.isStraight || isClear(*grid_, movement_, at(anchor_), at(trial_.end), trial_.cheapestTile)) {
    replaced_ = trial_;
  } else {
    refusedEnd_ = trial_.end;
    trial_ = replaced_;
  }
  if (replaced_.end + 1 == refusedEnd_) anchorAt(replaced_.end);
}

}  // namespace astar
