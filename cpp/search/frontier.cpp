#include "search/frontier.hpp"

namespace astar {

void Frontier::reset(const Grid& grid, Algorithm algorithm, Point origin, const Heuristic& heuristic) {
  grid_ = &grid;
  algorithm_ = algorithm;
  origin_ = lastTaken_ = grid.indexOf(origin);
  estimate = heuristic;
  labels.reset(grid);
  byPriority_.reset(estimate(origin));
  wave_.clear();
  nextWave_.clear();
  takenOfWave_ = 0;
}

void Frontier::pushUnsorted(CellIndex cell) {
  if (algorithm_ == Algorithm::kBreadthFirst) nextWave_.push_back(cell);
}

bool Frontier::popQueue() {
  if (takenOfWave_ == wave_.size()) {
    wave_.swap(nextWave_);
    nextWave_.clear();
    takenOfWave_ = 0;
    if (wave_.empty()) return false;
  }
  lastTaken_ = wave_[takenOfWave_++];
  return true;
}

// The stack needs no memory of its own. Its top is the open child that the last cell taken added
// last or, failing that, the one that its nearest ancestor did.
bool Frontier::popStack() {
  if (!labels[origin_].closed()) return true;
  for (CellIndex cell = lastTaken_;; cell = grid_->neighbour(cell, opposite(labels[cell].arrival()))) {
    bool found = false;
    for (const Direction direction : grid_->freeNeighbours(cell)) {
      const CellIndex child = grid_->neighbour(cell, direction);
      const Label label = labels[child];
      if (!label.reached() || label.closed() || label.arrival() != direction) continue;
      lastTaken_ = child;
      found = true;
    }
    if (found || cell == origin_) return found;
  }
}

}  // namespace astar
