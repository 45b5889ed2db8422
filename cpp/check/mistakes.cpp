#include "check/mistakes.hpp"

#include <utility>

namespace astar {
namespace {

using Programs = std::vector<Program>;

Rules rulesOf(const Submission& submission, const Program& program) {
  return rulesOf(program, spaceOf(submission, program)->facts());
}

/// The mistakes that only a grid allows.
void addOnGrid(Programs& all, const Submission& submission, Program program, Mistake mistake) {
  Options& options = program.options;
  const bool usesH = program.algorithm.h != UseOfH::kNone;
  const auto addWith = [&](auto& rule, auto value) {
    if (std::exchange(rule, value) != value) all.push_back(program);
  };
  if (mistake == Mistake::kSwapped) {
    addWith(program.swap, Swap::kInMap);
    if (usesH && submission.query.goals.size() == 1) addWith(program.swap, Swap::kInHeuristic);
  }
  if (options.moves != 8) return;
  if (mistake == Mistake::kManhattan && usesH) {
    if (std::exchange(options.formula, nullptr) != nullptr) options.heuristic = HeuristicKind::kAuto;
    addWith(options.heuristic, HeuristicKind::kManhattan);
  } else if (mistake == Mistake::kCheapDiagonals && options.diagonalCost != 1) {
    addWith(options.diagonalCost, 1.0);
    // Its h may still count a diagonal as more.
    if (usesH && options.heuristic == HeuristicKind::kAuto) addWith(options.heuristic, HeuristicKind::kOctile);
  } else if (mistake == Mistake::kCutsCorners) {
    if (options.cornerCutting == CornerCutting::kNever) addWith(options.cornerCutting, CornerCutting::kOneWall);
    addWith(options.cornerCutting, CornerCutting::kAlways);
  }
}

/// Adds each way in which a program like this one can also make the mistake.
void add(Programs& all, const Submission& submission, Program program, Mistake mistake) {
  const Rules rules = rulesOf(submission, program);
  const bool hasOneEntryEach = !rules.isTreeSearch() && !program.keepsFirstWay;
  const auto addWith = [&](bool isPossible, auto& rule, auto value) {
    if (isPossible && std::exchange(rule, value) != value) all.push_back(program);
  };
  switch (mistake) {
    case Mistake::kStopsEarly: addWith(true, program.options.goalTest, GoalTest::kGenerate); break;
    case Mistake::kNeverImproves:
      // Whoever ignores a node that is open ignores one that is closed.
      program.options.revisit = Revisit::kNever;
      addWith(hasOneEntryEach && rules.keeps != Keeps::kFirst, program.keepsFirstWay, true);
      break;
    case Mistake::kNoG: addWith(program.algorithm.key == SortKey::kF, program.algorithm.key, SortKey::kH); break;
    case Mistake::kNeverReopens:
      addWith(rules.closed == Closed::kReopens, program.options.revisit, Revisit::kNever);
      break;
    case Mistake::kExpandsTwice:
      addWith(hasOneEntryEach && rules.keeps == Keeps::kCheaper, program.leftovers, Leftovers::kBeaten);
      addWith(hasOneEntryEach, program.leftovers, Leftovers::kAll);
      break;
    default:
      if (submission.grid != nullptr) addOnGrid(all, submission, program, mistake);
  }
}

}  // namespace

bool mayCloseTooSoon(const Submission& submission, const Program& program) {
  const bool isSound = spaceOf(submission, program)->facts().admissibility == Guarantee::kShortest;
  const bool isMisled = program.algorithm.key == SortKey::kF && (!isSound || program.swap == Swap::kInHeuristic);
  return isMisled || program.algorithm.key == SortKey::kH;
}

Programs programsWith(const Submission& submission, std::span<const Mistake> mistakes) {
  Programs programs{{.algorithm = submission.query.algorithm, .options = submission.query.options}};
  for (const Mistake mistake : mistakes) {
    for (const Program& program : std::exchange(programs, {})) add(programs, submission, program, mistake);
  }
  // Where no cheapest path is promised either way, a program is free to reopen.
  for (Program program : Programs(programs)) {
    const Rules rules = rulesOf(submission, program);
    program.reopens = program.options.revisit == Revisit::kAuto && rules.closed == Closed::kIsFinal &&
                      rules.keeps == Keeps::kCheaper && mayCloseTooSoon(submission, program);
    if (program.reopens) programs.push_back(program);
  }
  return programs;
}

}  // namespace astar
