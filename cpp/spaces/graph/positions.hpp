#pragma once

#include <span>
#include <vector>

#include "search/space.hpp"

namespace astar {

/// Where a graph's nodes are, on the plane or on the globe.
class Positions {
 public:
  Positions() = default;
  /// `coordinates` has x and y for each node or, on the globe, its longitude and latitude in degrees.
  Positions(std::span<const double> coordinates, bool isGeographic);

  [[nodiscard]] bool isEmpty() const { return points_.empty(); }
  /// The straight line. On the globe it follows a great circle, and is in metres.
  [[nodiscard]] double distance(NodeId from, NodeId to) const;

 private:
  /// On the plane z = 0, and the globe has a radius of 1.
  struct Point {
    double x = 0;
    double y = 0;
    double z = 0;
  };

  std::vector<Point> points_;
  bool isGeographic_ = false;
};

}  // namespace astar
