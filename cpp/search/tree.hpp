#pragma once

#include <deque>
#include <vector>

#include "search/node_records.hpp"
#include "search/open_list.hpp"
#include "search/rules.hpp"
#include "search/space.hpp"
#include "search/trace.hpp"

namespace astar {

/// One way to a node: an item of the open list, and a node of the search tree. It never changes.
struct Entry {
  double g = 0;
  NodeId node = kNoNode;
  int parent = kNoEntry;
  int depth = 0;
  /// The event of the trace that made it.
  int event = 0;
};

/// The entries that a search has made, and which are open and closed. It writes each change to the trace.
class SearchTree {
 public:
  /// All that it is given must outlive it.
  SearchTree(const Space& space, const Rules& rules, OpenList& open, Recorder recorder)
      : space_(&space), rules_(&rules), open_(&open), recorder_(recorder) {}

  /// Entries are numbered from the oldest.
  const Entry& operator[](int entry) const { return entries_[entry]; }
  [[nodiscard]] int size() const { return static_cast<int>(entries_.size()); }
  [[nodiscard]] int lastTaken() const { return lastTaken_; }
  /// A tree search has records only of the nodes that count as closed.
  [[nodiscard]] NodeRecord recordOf(NodeId node) const { return records_[node]; }
  /// Appends the nodes from an entry back to its root.
  void appendWayBack(int entry, std::vector<NodeId>& nodes) const;

  /// Puts a way on the open list, as a child of the entry taken last or else as a root.
  void open(const Step& step, double g, double h, double f);
  /// Takes the first entry off the open list, which must have one, and closes its node.
  const Entry& takeFirst();
  /// Drops all open entries but the first few. Returns whether there were any.
  bool narrowTo(int width);
  /// Forgets every entry. None may be open.
  void clear();

 private:
  [[nodiscard]] EventKind changeTo(const NodeRecord& known) const;
  void recordRemoval(EventKind kind, const Entry& entry);
  void recordChoice(const Rank& taken);

  const Space* space_;
  const Rules* rules_;
  OpenList* open_;
  Recorder recorder_;
  /// Not a vector, so that a reference to an entry stays valid while its children are added.
  std::deque<Entry> entries_;
  NodeRecords records_;
  int lastTaken_ = kNoEntry;
  int takes_ = 0;
};

}  // namespace astar
