#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "check/submission.hpp"
#include "search/search.hpp"
#include "spaces/grid/heuristics/formula.hpp"
#include "wasm/arrays.hpp"

namespace astar {

/// A query, with the search, trace and results that belong to it, as JavaScript holds them. Each kind of space has its
/// own kind of searcher. Nothing here checks an argument: web/engine does.
class Searcher {
 public:
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  virtual ~Searcher() = default;

  /// Allocates nothing, since embind would not free `options` if it failed.
  void configure(int algorithm, const Options& options) {
    query_.algorithm = algorithms()[algorithm];
    query_.options = options;
  }

  /// After `configure`.
  bool appendToFormula(Formula::Op op, double number) {
    if (query_.options.formula == nullptr) formula_ = {};
    query_.options.formula = &formula_;
    return formula_.append(op, number);
  }

  /// The first goal, in place of all the last ones. kNoNode leaves none.
  void setGoal(NodeId goal) {
    query_.goals.clear();
    if (goal != kNoNode) addGoal(goal);
  }
  void addGoal(NodeId goal) { query_.goals.push_back(goal); }

  [[nodiscard]] virtual Guarantee guarantee() const {
    return query_.algorithm.guarantee(spaceFor_(query_)->facts(), query_.options);
  }

  /// The answer's places are as the kind of space writes them.
  [[nodiscard]] virtual Submission submit(NodeId start, const Int32Array& answer) const {
    Submission submission{spaceFor_, query_, copyOf(answer), {}, nullptr, {}};
    submission.query.start = start;
    return submission;
  }

  void begin(NodeId start, bool isTraced) {
    search_.reset();
    query_.start = start;
    space_ = spaceFor_(query_);
    const Facts facts = space_->facts();
    rules_ = rulesOf(query_.algorithm, query_.options, facts);
    path_.nodes.clear();
    path_.cost = kNoWay;
    trace_.clear();
    progress_ = {.status = Status::kRefused};
    if (isRefusal(query_.algorithm.guarantee(facts, query_.options))) return;
    progress_ = {};
    // Each step may make a node, and the last expansion may pass the limit.
    constexpr std::int64_t kMostTracedSteps = 16'000'000;
    static_assert(kMostTracedSteps < kMostNodes);
    if (isTraced && facts.isMadeOnDemand) rules_.stepLimit = std::min(rules_.stepLimit, kMostTracedSteps);
    search_ = searchIn(*space_, rules_, isTraced ? &trace_ : nullptr);
  }

  Status advance(int expansions) {
    if (search_ == nullptr) return progress_.status;
    resume();
    search_->advance(expansions);
    progress_ = search_->progress();
    if (progress_.hasPath()) search_->writePath(path_);
    if (progress_.status != Status::kRunning) {
      search_.reset();
      space_.reset();
    }
    return progress_.status;
  }

  // Between `begin` and the first `advance`.
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] HeuristicRule heuristic(int side) const {
    return side == 0 ? space_->heuristicRule() : space_->reversed()->heuristicRule();
  }
  [[nodiscard]] double unit() const { return space_->unit(); }

  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] Trace& trace() { return trace_; }

 protected:
  explicit Searcher(SpaceMaker spaceFor) : spaceFor_(std::move(spaceFor)) {}

  /// Before each slice.
  virtual void resume() {}
  virtual std::unique_ptr<Search> searchIn(Space& space, const Rules& rules, Trace* trace) {
    return beginSearch(space, rules, trace);
  }

  Query query_;

 private:
  SpaceMaker spaceFor_;
  Formula formula_;
  std::unique_ptr<Space> space_;
  Rules rules_;
  std::unique_ptr<Search> search_;
  Progress progress_;
  Path path_;
  Trace trace_;
};

}  // namespace astar
