#include "spaces/graph/positions.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace astar {
namespace {

/// The mean radius, in metres.
constexpr double kEarthRadius = 6'371'009;
constexpr double kDegree = std::numbers::pi / 180;

}  // namespace

Positions::Positions(std::span<const double> coordinates, bool isGeographic) : isGeographic_(isGeographic) {
  points_.reserve(coordinates.size() / 2);
  for (std::size_t at = 0; at < coordinates.size(); at += 2) {
    if (!isGeographic) {
      points_.push_back({coordinates[at], coordinates[at + 1]});
      continue;
    }
    const double longitude = coordinates[at] * kDegree;
    const double latitude = coordinates[at + 1] * kDegree;
    const double fromAxis = std::cos(latitude);
    points_.push_back({fromAxis * std::cos(longitude), fromAxis * std::sin(longitude), std::sin(latitude)});
  }
}

double Positions::distance(NodeId from, NodeId to) const {
  const double dx = points_[to].x - points_[from].x;
  const double dy = points_[to].y - points_[from].y;
  const double dz = points_[to].z - points_[from].z;
  const double chord = std::sqrt((dx * dx) + (dy * dy) + (dz * dz));
  return isGeographic_ ? 2 * kEarthRadius * std::asin(std::min(1.0, chord / 2)) : chord;
}

}  // namespace astar
