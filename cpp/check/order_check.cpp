#include "check/order_check.hpp"

#include <algorithm>

#include "check/mistakes.hpp"

namespace astar {

OrderCheck::OrderCheck(const Submission& submission)
    : submission_(&submission), programs_(programsWith(submission, {})) {
  std::ranges::reverse(programs_);
}

bool OrderCheck::advance() {
  if (!trial_) trial_ = std::make_unique<Trial>(*submission_, AnswerKind::kOrder, programs_.back());
  if (trial_->advance()) return true;
  if (trial_->followed() > verdict_.at || trial_->fit() > verdict_.fit) noteVerdict();
  trial_.reset();
  programs_.pop_back();
  return !programs_.empty() && verdict_.fit != Fit::kRight;
}

void OrderCheck::noteVerdict() {
  verdict_ = {trial_->fit(), fault(), trial_->followed()};
  open_.clear();
  if (trial_->isOver() || verdict_.fit == Fit::kRight) return;
  const Space& space = trial_->space();
  for (const TieBreaker::Slot& slot : trial_->ties().open()) {
    const Entry& entry = trial_->search().tree()[slot.entry];
    open_.push_back({static_cast<double>(entry.node), entry.g / space.unit(), space.estimate(entry.node) / space.unit(),
                     trial_->ties().mayBeNext(slot.entry) ? 1.0 : 0.0});
  }
}

OrderFault OrderCheck::fault() const {
  using enum OrderFault;
  if (trial_->fit() != Fit::kWrong) return kNone;
  const NodeId node = trial_->answerAt(trial_->followed());
  if (!trial_->search().isRunning()) return kAfterEnd;
  if (node == kNoNode) return kNotANode;
  if (trial_->ties().hasEntryFor(node)) return kNotFirst;
  return trial_->search().tree().recordOf(node).isClosed ? kClosed : kNotOpen;
}

}  // namespace astar
