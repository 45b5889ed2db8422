#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

#include "search/events.hpp"
#include "search/space.hpp"

namespace astar {

/// Where the fields of a word begin. The node is in the bits below them.
struct WordLayout {
  /// An EventKind, or in a choice a DecidedBy.
  int code = 24;
  /// 0 from the start, 1 from the goal.
  int side = 29;
  /// What follows a take.
  int then = 30;
};

inline constexpr WordLayout kWordLayout;
/// How many nodes a word can tell apart.
inline constexpr int kMostNodes = 1 << kWordLayout.code;

struct Note {
  int event = 0;
  /// A NoteKind.
  int kind = 0;
  int value = 0;

  friend bool operator==(const Note&, const Note&) = default;
};

/// What a search did, in columns that JavaScript copies whole, since there may be many millions of events.
/// An event's parent is the last node taken before it, and so needs no column.
struct Trace {
  /// Skips are two thirds of all events, so they and the choices are kept for this many expansions only.
  static constexpr int kDetailedExpansions = 100'000;

  // For each event. Costs are in the space's units.
  std::vector<std::uint32_t> words;
  std::vector<double> g;
  /// For each add, and each skip over a bound. A node's h never changes.
  std::vector<double> h;
  /// For each take, its index among the events.
  std::vector<int> takes;
  /// For each take, a word of the runner-up and what decided.
  std::vector<std::uint32_t> choices;
  /// In the order of their events.
  std::vector<Note> notes;

  /// Once there is a stop event.
  StopReason stopReason = StopReason::kExhausted;
  int expansions = 0;
  /// Of any take.
  double largestG = 0;
  int drainedEvents = 0;

  friend bool operator==(const Trace&, const Trace&) = default;

  [[nodiscard]] int length() const { return drainedEvents + static_cast<int>(words.size()); }

  /// Forgets the columns, once they have been read.
  void drain() {
    drainedEvents = length();
    words.clear();
    g.clear();
    h.clear();
    takes.clear();
    choices.clear();
    notes.clear();
  }

  /// Makes it ready for another search.
  void clear() {
    drain();
    expansions = drainedEvents = 0;
    largestG = 0;
  }
};

/// Writes what one side of a search does. Without a trace it does nothing.
class Recorder {
 public:
  explicit Recorder(Trace* trace = nullptr, int side = 0) : trace_(trace), side_(side) {}

  [[nodiscard]] bool isOn() const { return trace_ != nullptr; }
  /// Whether skips and choices are worth working out.
  [[nodiscard]] bool wantsDetail() const { return isOn() && trace_->expansions <= Trace::kDetailedExpansions; }
  /// The index that the next event will have.
  [[nodiscard]] int nextEvent() const { return isOn() ? trace_->length() : 0; }

  [[gnu::always_inline]] void write(EventKind kind, NodeId node, double g, double h = 0) {
    if (!isOn()) return;
    if (kind == EventKind::kTake) {
      trace_->largestG = std::max(trace_->largestG, g);
      ++trace_->expansions;
      trace_->takes.push_back(trace_->length());
    }
    if (kind == EventKind::kAdd || kind == EventKind::kOverBound) trace_->h.push_back(h);
    trace_->words.push_back(wordOf(node, kind) | (side_ << kWordLayout.side));
    trace_->g.push_back(g);
  }

  /// A step that the search does not take.
  void skip(EventKind reason, const Step& step, double g, double h = 0) {
    if (!wantsDetail()) return;
    write(reason, step.to, step.isBlocked() ? 0 : g, h);
    note(NoteKind::kEdge, step.edge);
  }

  void stop(StopReason reason, NodeId node, double g = 0) {
    if (isOn()) trace_->stopReason = reason;
    write(EventKind::kStop, node, g);
  }

  // These add to the last event.

  /// A negative value is none.
  void note(NoteKind kind, int value) {
    if (isOn() && value >= 0) trace_->notes.push_back({trace_->length() - 1, static_cast<int>(kind), value});
  }

  /// Of a take, while detail is wanted. The runner-up of one that was alone is 0.
  void choose(DecidedBy decidedBy, NodeId runnerUp = 0) { trace_->choices.push_back(wordOf(runnerUp, decidedBy)); }

  /// Of a take that is not expanded.
  void follow(Sequel then) {
    if (isOn()) trace_->words.back() |= static_cast<unsigned>(then) << kWordLayout.then;
  }

 private:
  static std::uint32_t wordOf(NodeId node, auto code) {
    assert(node >= 0 && node < kMostNodes);
    return node | (static_cast<int>(code) << kWordLayout.code);
  }

  Trace* trace_;
  int side_;
};

}  // namespace astar
