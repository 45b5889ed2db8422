#include "spaces/grid/heuristics/landmarks.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <limits>
#include <utility>

#include "spaces/grid/heuristics/landmark_builder.hpp"

namespace astar {

std::shared_ptr<Landmarks> Landmarks::of(const Grid& grid, const Movement& movement) {
  auto& [latest, earlier] = grid.landmarkTables();
  if (latest == nullptr || latest->movement_ != movement) latest.swap(earlier);
  if (latest == nullptr || latest->movement_ != movement) latest = std::make_shared<Landmarks>(grid, movement);
  return latest;
}

std::shared_ptr<Landmarks> Landmarks::prepared(const Grid& grid, const Movement& movement) {
  for (const std::shared_ptr<Landmarks>& tables : grid.landmarkTables()) {
    if (tables != nullptr && tables->isPrepared_ && tables->movement_ == movement) return tables;
  }
  return nullptr;
}

Landmarks::Landmarks(const Grid& grid, const Movement& movement) : grid_(&grid), movement_(movement) {}

Landmarks::~Landmarks() = default;

bool Landmarks::build(int cells) {
  if (isComplete_) return true;
  // Held here meanwhile, so that if memory runs out the next call starts afresh.
  std::unique_ptr<Builder> builder = builder_ != nullptr ? std::move(builder_) : std::make_unique<Builder>(*this);
  for (; cells > 0 && !isComplete_; --cells) isComplete_ = !builder->advance();
  if (!isComplete_) builder_ = std::move(builder);
  return isComplete_;
}

void Landmarks::buildAll() {
  while (!build(std::numeric_limits<int>::max())) continue;
}

void Landmarks::prepare() {
  buildAll();
  isPrepared_ = true;
}

Cost Landmarks::bound(Point from, Point to) const {
  assert(isComplete_);
  // Two columns at a time, which is one SIMD instruction where there are any.
  using Pair = double __attribute__((vector_size(2 * sizeof(double))));
  const double* a = &table_[static_cast<std::size_t>(grid_->indexOf(from)) * columns_];
  const double* b = &table_[static_cast<std::size_t>(grid_->indexOf(to)) * columns_];
  const auto pairAt = [](const double* costs) {
    Pair pair;
    std::memcpy(&pair, costs, sizeof pair);
    return pair;
  };
  Pair most{0, a[columns_ - 1] - b[columns_ - 1]};
  Pair least = most;
  for (int column = 0; column + 1 < columns_; column += 2) {
    const Pair gap = pairAt(a + column) - pairAt(b + column);
    most = most < gap ? gap : most;
    least = gap < least ? gap : least;
  }
  if (isSymmetric_) most = most < -least ? -least : most;
  return static_cast<Cost>(std::max(most[0], most[1]));
}

}  // namespace astar
