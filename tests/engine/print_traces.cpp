// Reads searches from standard input and prints a line of events for each, for comparison with WebAssembly.

#include <cstddef>
#include <exception>
#include <iostream>
#include <string>

#include "formats/parse_map.hpp"
#include "random_grid.hpp"

namespace astar {
namespace {

void print(const Trace& trace) {
  for (std::size_t i = 0, adds = 0; i < trace.words.size(); ++i) {
    const auto field = [&](int from, int to) { return (trace.words[i] % (1U << to)) >> from; };
    const unsigned kind = field(kWordLayout.code, kWordLayout.side);
    std::cout << kind << ':' << field(0, kWordLayout.code) << ':' << field(kWordLayout.side, kWordLayout.then) << ':'
              << static_cast<Cost>(trace.g[i]);
    if (static_cast<EventKind>(kind) == EventKind::kAdd) std::cout << ':' << static_cast<Cost>(trace.h[adds++]);
    std::cout << ' ';
  }
  std::cout << '\n';
}

void printAll() {
  std::string text;
  std::string algorithm;
  Point start;
  Point end;
  Options options;
  GridMemory memory;
  int corners = 0;
  int heuristic = 0;
  int ties = 0;
  while (std::cin >> text >> start.x >> start.y >> end.x >> end.y >> algorithm >> options.moves >> corners >>
         options.diagonalCost >> heuristic >> options.weight >> options.closest >> ties) {
    options.cornerCutting = static_cast<CornerCutting>(corners);
    options.heuristic = static_cast<HeuristicKind>(heuristic);
    options.ties = static_cast<Ties>(ties);
    const ParsedMap map = parseMap(text);
    Grid grid(map.width, map.height);
    grid.write(0, map.tiles);

    const Query query{algorithmNamed(algorithm), options, grid.indexOf(start), {grid.indexOf(end)}};
    Trace trace;
    if (!isRefusal(query.algorithm.guarantee(GridSpace(grid, query).facts(), options)))
      search(grid, query, memory, &trace);
    print(trace);
  }
}

}  // namespace
}  // namespace astar

int main() {
  try {
    astar::printAll();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
