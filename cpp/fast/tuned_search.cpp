// Puts each tuned search together from its parts.

#include "fast/tuned_search.hpp"

#include <utility>

#include "fast/jumps.hpp"
#include "fast/one_way.hpp"
#include "fast/queue.hpp"
#include "fast/sight_lines.hpp"
#include "fast/sorted_list.hpp"
#include "fast/stack.hpp"
#include "fast/steps.hpp"
#include "fast/two_way.hpp"

namespace astar {
namespace {

/// Each is compiled once with a trace and once without.
template <template <class, bool> class Loop, class Parts>
std::unique_ptr<TunedSearch> begin(Trace* trace, Parts&& parts, const auto& other) {
  if (trace == nullptr) return std::make_unique<Loop<Parts, false>>(std::forward<Parts>(parts), other, trace);
  return std::make_unique<Loop<Parts, true>>(std::forward<Parts>(parts), other, trace);
}

bool isTuned(const GridSpace& space, const Rules& rules, bool isTraced) {
  using enum SortKey;
  const Options& options = space.query().options;
  // OneWay ends the expansion in which it sees the goal. A trace, a second goal or a bad estimate could tell.
  const bool stopsInTime = rules.goalTest == GoalTest::kExpand ||
                           (!isTraced && rules.sides == 1 && space.ends().size() == 1 && options.formula == nullptr);
  const auto keys = rules.order.keys();
  const bool isPlainOrder =
      keys.size() == 1 && (keys.front() == kOldest || (keys.front() == kNewest && space.hasDefaultRules()));
  return (isPlainOrder || SortedList::follows(rules.order)) && !rules.isTreeSearch() && stopsInTime &&
         rules.deepens == Deepens::kNever && options.limit == 0 && (rules.sides == 1 || space.ends().size() == 1);
}

}  // namespace

std::unique_ptr<TunedSearch> beginTunedSearch(const GridSpace& space, const Rules& rules, GridMemory& memory,
                                              Trace* trace) {
  if (!isTuned(space, rules, trace != nullptr)) return nullptr;
  const Algorithm& algorithm = space.query().algorithm;
  const Heuristic& h = space.heuristic();
  const auto sorted = [&](int side) { return SortedList(memory.queues[side], rules.order, rules.closed); };
  const auto fromStart = [&]<class Successors, class Estimate, class Open>(Successors expander,
                                                                           const Estimate& estimate, Open open) {
    return Parts<Successors, Estimate, Open>{expander,        estimate,
                                             std::move(open), &memory.records.front(),
                                             space.start(),   static_cast<Cost>(space.startCost())};
  };
  const Goals goals{space.ends(), rules.goalTest};
  const auto oneWay = [&](auto parts) { return begin<OneWay>(trace, std::move(parts), goals); };

  if (algorithm.expands == Expansion::kJumps)
    return oneWay(fromStart(Jumps(space, memory.records.back()), h, sorted(0)));
  if (algorithm.expands == Expansion::kAnyAngle) {
    return oneWay(fromStart(SightLines(space, memory.records.back()), h, sorted(0)));
  }
  if (algorithm.key == SortKey::kOldest) return oneWay(fromStart(Steps(space), h, Queue()));
  if (algorithm.key == SortKey::kNewest) return oneWay(fromStart(Steps(space), h, Stack(space.grid())));
  if (rules.sides == 2) {
    const Parts<Steps, Heuristic, SortedList> fromGoal{Steps(space, Heading::kBackward), space.heuristicBack(),
                                                       sorted(1), &memory.records.back(), space.goal()};
    return begin<TwoWay>(trace, fromStart(Steps(space), h, sorted(0)), fromGoal);
  }

  const bool maySpare = trace == nullptr && space.hasDefaultRules() && algorithm.key != SortKey::kH &&
                        h.isExactlyConsistent(space.movement());
  const Steps steps = maySpare ? Steps(space).sparing() : Steps(space);
  if (trace != nullptr || !h.isLinear()) return oneWay(fromStart(steps, h, sorted(0)));
  // Plain A* is what most callers run, so it has a compiled instance of its own.
  auto plain = fromStart(steps, LinearHeuristic{h}, sorted(0));
  return std::make_unique<OneWay<decltype(plain), false>>(plain, goals, nullptr);
}

}  // namespace astar
