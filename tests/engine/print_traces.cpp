// Reads searches from standard input and prints a line of events for each, for comparison with WebAssembly.

#include <cstddef>
#include <iostream>
#include <string>

#include "formats/parse_map.hpp"
#include "search/search.hpp"

int main() {
  using namespace astar;
  std::string text;
  Point start;
  Point goal;
  Options options;
  int algorithm = 0;
  int corners = 0;
  int heuristic = 0;
  while (std::cin >> text >> start.x >> start.y >> goal.x >> goal.y >> algorithm >> options.moves >> corners >>
         options.diagonalCost >> heuristic >> options.weight >> options.closest) {
    options.algorithm = static_cast<Algorithm>(algorithm);
    options.cornerCutting = static_cast<CornerCutting>(corners);
    options.heuristic = static_cast<HeuristicKind>(heuristic);
    const ParsedMap map = parseMap(text);
    Grid grid(map.width, map.height);
    grid.write(0, map.tiles);

    Trace trace;
    Search search;
    search.begin(grid, start, goal, options, &trace);
    while (search.advance() == Status::kRunning) continue;
    for (std::size_t i = 0; i < trace.words.size(); ++i) {
      std::cout << trace.words[i] << ':' << static_cast<Cost>(trace.g[i]) << ':' << static_cast<Cost>(trace.h[i])
                << ' ';
    }
    std::cout << '\n';
  }
}
