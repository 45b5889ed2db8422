#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "check/mistakes.hpp"
#include "check/trial.hpp"

namespace astar {

/// Finds the fewest mistakes, up to two, with which a search gives an answer.
class Diagnosis {
 public:
  /// The submission must outlive it.
  Diagnosis(const Submission& submission, AnswerKind kind);

  /// Does one expansion. Returns false once the matches are known.
  bool advance();

  /// Each has a bit for each of its mistakes. A lone 0 says that the rules themselves give the answer.
  [[nodiscard]] const std::vector<int>& matches() const { return matches_; }
  /// False if it gave up on a trial, or on pairs, as too much work.
  [[nodiscard]] bool isComplete() const { return isComplete_; }

 private:
  /// A trial gets this many expansions, and one for each step of the space. Only a search that repeats itself needs
  /// more.
  static constexpr std::int64_t kSpareWork = 200'000;
  /// Pairs are several times as many, so they are tried only if single mistakes took less than this.
  static constexpr std::int64_t kMostWorkBeforePairs = 500'000;
  /// Where ties off a path matter, so many shuffles of them are tried for one mistake, while the work is little.
  static constexpr std::uint32_t kShuffles = 60;
  static constexpr std::int64_t kMostWorkBeforeShuffles = 100'000;

  struct Suspect {
    int mistakes = 0;
    Program program;
    Arrangement arrangement;
  };

  void suspect(const std::vector<Mistake>& mistakes);
  /// Returns false if there is no need.
  bool suspectOneMore();
  void note(Fit fit);

  const Submission* submission_;
  AnswerKind kind_;
  int mistakesEach_ = 0;
  std::vector<Suspect> suspects_;
  std::size_t next_ = 0;
  std::unique_ptr<Trial> trial_;
  std::int64_t work_ = 0;
  std::int64_t workLimit_ = 0;
  Fit bestFit_ = Fit::kWrong;
  std::vector<int> matches_;
  bool isComplete_ = true;
};

}  // namespace astar
