#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "grid/grid.hpp"
#include "rules/heuristic.hpp"
#include "rules/movement.hpp"
#include "rules/options.hpp"
#include "search/frontier.hpp"
#include "search/trace.hpp"

namespace astar {

/// web/engine/search.ts lists the names of these values in the same order.
enum class Status : std::uint8_t {
  kFound,
  kPartial,
  kUnreachable,
  kStartBlocked,
  kGoalBlocked,
  kRunning,
  /// Jump point search cannot promise a shortest path here; guaranteeOf says why.
  kRefused,
  /// The formula has no usable value at `lastCell()`.
  kBadEstimate,
};

/// Runs any of the algorithms, whole or in slices: begin, advance until it is not running, read the result.
/// It keeps its memory from one search to the next. The grid must not change while a search runs.
class Search {
 public:
  /// `start` and `goal` must be inside the grid. `trace`, if given, receives every event.
  void begin(const Grid& grid, Point start, Point goal, const Options& options, Trace* trace = nullptr);
  /// Begins a search backwards from `goal` that labels every cell with its true remaining cost.
  void beginFlood(const Grid& grid, Point goal, const Options& options);
  Status advance(int maxExpansions = std::numeric_limits<int>::max());

  /// The cells taken from the open list.
  [[nodiscard]] int expanded() const { return expanded_; }
  /// Every cell from the start to the end; empty when there is no path.
  [[nodiscard]] const std::vector<Point>& path() const { return path_; }
  /// What the path costs, with the diagonal unrounded; infinite when there is no path.
  [[nodiscard]] double cost() const;
  [[nodiscard]] CellIndex lastCell() const { return end_; }
  /// After a flood: the cost from `cell` to the goal, or kInfinity.
  [[nodiscard]] Cost remaining(CellIndex cell) const { return frontiers_[kBackward].labels[cell].g(); }

 private:
  static constexpr int kForward = 0;
  static constexpr int kBackward = 1;
  static constexpr CellIndex kNoCell = -1;

  /// The cell being expanded.
  struct Taken {
    CellIndex cell;
    Point point;
    Label label;
    Cost f;
  };

  void configure(const Grid& grid, Point goal, const Options& options, Trace* trace);
  void seed(int side, Point origin, const Heuristic& heuristic);

  template <class Listener>
  void run(int maxExpansions, Listener& listener);
  template <class Listener>
  void expandSteps(Frontier& frontier, const Taken& from, Listener& listener);
  template <class Listener>
  [[gnu::noinline]] void expandJumps(Taken from, Listener& listener);
  template <class Listener>
  [[gnu::noinline]] void land(CellIndex parent, Point point, Label offer, Listener& listener);
  template <class Listener>
  [[gnu::always_inline]] bool relax(Frontier& frontier, CellIndex cell, Point point, Label offer, Listener& listener);
  [[nodiscard]] bool accepts(Label known, Label offer) const;
  [[nodiscard]] EventKind reasonToSkip(Label known) const;
  [[nodiscard]] EventKind changeTo(Label known) const;

  void noteMeeting(CellIndex cell);
  void noteNearness(Point cell, Cost g);
  void runOutOfCells();
  void finish(Status status, CellIndex end);
  void appendRouteToOrigin(int side, CellIndex cell);

  const Grid* grid_ = nullptr;
  Options options_;
  Movement movement_;
  Trace* trace_ = nullptr;
  Point goal_;
  /// The cell whose taking ends the search, if there is one.
  CellIndex target_ = kNoCell;
  bool bothWays_ = false;
  bool reopens_ = false;

  std::array<Frontier, 2> frontiers_;
  int side_ = kForward;
  /// A jump's origin cannot be told from the direction of arrival alone.
  std::vector<CellIndex> jumpParents_;

  Status status_ = Status::kUnreachable;
  int expanded_ = 0;
  /// The best end so far: where the frontiers join most cheaply, or the cell nearest the goal.
  CellIndex end_ = kNoCell;
  Cost meetingCost_ = kInfinity;
  bool seeksNearest_ = false;
  /// False in the extra pass that `closest` needs after an algorithm that leaves no exact costs.
  bool countsExpansions_ = true;
  std::pair<Cost, Cost> nearestDistanceAndCost_;
  std::vector<Point> path_;
};

}  // namespace astar
