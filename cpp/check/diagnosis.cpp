#include "check/diagnosis.hpp"

#include <algorithm>
#include <iterator>

namespace astar {

Diagnosis::Diagnosis(const Submission& submission, AnswerKind kind) : submission_(&submission), kind_(kind) {
  suspect({});
}

void Diagnosis::suspect(const std::vector<Mistake>& mistakes) {
  using enum Arrangement::Rule;
  int bits = 0;
  for (const Mistake mistake : mistakes) bits |= 1 << static_cast<int>(mistake);
  const bool isPath = kind_ == AnswerKind::kPath;
  // A path does not show it.
  if (isPath && std::ranges::count(mistakes, Mistake::kExpandsTwice) > 0) return;
  for (const Program& program : programsWith(*submission_, mistakes)) {
    suspects_.push_back({bits, program, {}});
    const bool doOtherTiesMatter = isPath && (program.keepsFirstWay || mayCloseTooSoon(*submission_, program));
    if (!doOtherTiesMatter) continue;
    for (const auto rule : {kOldestFirst, kNewestFirst, kLowHFirst}) suspects_.push_back({bits, program, {rule}});
    for (std::uint32_t seed = 0; mistakes.size() < 2 && seed < kShuffles; ++seed) {
      suspects_.push_back({bits, program, {kShuffled, seed}});
    }
  }
}

bool Diagnosis::suspectOneMore() {
  // An order that breaks off may yet turn out whole under one mistake, such as stopping early.
  if (mistakesEach_ == 2 || bestFit_ == Fit::kRight || (mistakesEach_ == 1 && !matches_.empty())) return false;
  if (++mistakesEach_ == 2 && work_ > kMostWorkBeforePairs) {
    isComplete_ = false;
    return false;
  }
  for (int last = 0; last < kMistakeCount; ++last) {
    if (mistakesEach_ == 1) suspect({static_cast<Mistake>(last)});
    for (int first = 0; mistakesEach_ == 2 && first < last; ++first) {
      suspect({static_cast<Mistake>(first), static_cast<Mistake>(last)});
    }
  }
  return true;
}

bool Diagnosis::advance() {
  if (next_ == suspects_.size()) return suspectOneMore();
  if (!trial_ && suspects_[next_].arrangement.rule == Arrangement::kShuffled && work_ > kMostWorkBeforeShuffles) {
    ++next_;
    return true;
  }
  if (!trial_) {
    trial_ = std::make_unique<Trial>(*submission_, kind_, suspects_[next_].program, suspects_[next_].arrangement);
    const std::int64_t steps = trial_->space().facts().stepCount;
    workLimit_ = work_ + kSpareWork + std::ssize(submission_->answer) + steps;
  }
  const bool isRunning = trial_->advance();
  if (isRunning && ++work_ < workLimit_) return true;
  if (isRunning) isComplete_ = false;
  note(trial_->fit());
  trial_.reset();
  return true;
}

/// Of the present suspect, and moves on to the next that could add anything.
void Diagnosis::note(Fit fit) {
  const int mistakes = suspects_[next_++].mistakes;
  if (fit > bestFit_) matches_.clear();
  bestFit_ = std::max(bestFit_, fit);
  if (fit == Fit::kWrong || fit < bestFit_) return;
  const bool isExplained = !matches_.empty() && (matches_.front() == 0 || matches_.back() == mistakes);
  if (!isExplained) matches_.push_back(mistakes);
  while (fit == Fit::kRight && next_ < suspects_.size() && suspects_[next_].mistakes == mistakes) ++next_;
}

}  // namespace astar
