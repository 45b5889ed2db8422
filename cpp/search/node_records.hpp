#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "search/space.hpp"

namespace astar {

inline constexpr int kNoEntry = -1;

/// The way to a node that a search has kept.
struct NodeRecord {
  double g = kNoWay;
  int entry = kNoEntry;
  bool isClosed = false;

  [[nodiscard]] bool isReached() const { return entry != kNoEntry; }
};

/// A record for every node. They come in pages, so that a search pays only for the part of its space that it visits.
class NodeRecords {
 public:
  NodeRecord operator[](NodeId node) const {
    const std::size_t page = pageOf(node);
    return page < pages_.size() && pages_[page] != nullptr ? (*pages_[page])[placeOf(node)] : NodeRecord{};
  }

  void set(NodeId node, const NodeRecord& record) {
    const std::size_t page = pageOf(node);
    if (page >= pages_.size()) pages_.resize(page + 1);
    if (pages_[page] == nullptr) pages_[page] = std::make_unique<Page>();
    (*pages_[page])[placeOf(node)] = record;
  }

 private:
  static constexpr std::size_t kPageSize = 128;
  using Page = std::array<NodeRecord, kPageSize>;

  static std::size_t pageOf(std::size_t node) { return node / kPageSize; }
  static std::size_t placeOf(std::size_t node) { return node % kPageSize; }

  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace astar
