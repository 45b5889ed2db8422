#pragma once

#include <memory>

#include "fast/tuned_search.hpp"

namespace astar {

/// Any search on a grid. It answers at once where there can be no path, and otherwise runs a tuned search if there is
/// one for its rules, and the reference search if not.
class GridSearch final : public Search {
 public:
  /// The work begins with the first `advance`: the landmark tables, if h needs them, and then the search.
  /// The algorithm must not be refused. The space, the memory and the trace must outlive it. The trace may be null.
  GridSearch(GridSpace& space, const Rules& rules, GridMemory& memory, Trace* trace = nullptr)
      : space_(&space), rules_(rules), memory_(&memory), trace_(trace) {}

  Status advance(int expansions) override;
  void writePath(Path& path) const override;

 private:
  /// Null while the tables are still being built.
  std::unique_ptr<Search> begin(int work);

  GridSpace* space_;
  Rules rules_;
  GridMemory* memory_;
  Trace* trace_;
  std::unique_ptr<Search> search_;
};

}  // namespace astar
