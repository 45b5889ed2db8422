// Graphs as JavaScript sees them.

#include <memory>
#include <vector>

#include "analysis/components.hpp"
#include "analysis/survey.hpp"
#include "spaces/graph/graph_space.hpp"
#include "wasm/searcher.hpp"

namespace astar {
namespace {

class GraphSearcher final : public Searcher {
 public:
  explicit GraphSearcher(const Graph& graph)
      : Searcher([&graph](const Query& query) { return std::make_unique<GraphSpace>(graph, query); }), graph_(&graph) {}

  [[nodiscard]] Guarantee guarantee() const override { return guaranteeOf(*graph_, query_); }
  [[nodiscard]] std::unique_ptr<Survey> survey() const { return std::make_unique<Survey>(surveyOf(*graph_, query_)); }
  Int32Array component() { return ints(component_ = largestComponent(*graph_)); }

 private:
  const Graph* graph_;
  std::vector<NodeId> component_;
};

/// `edges` has the fields of each Edge in turn. `coordinates` may be empty.
std::unique_ptr<Graph> makeGraph(const Float64Array& edges, const Float64Array& h, const Uint8Array& names,
                                 const Float64Array& coordinates, bool isGeographic) {
  return std::make_unique<Graph>(copyOf<Edge>(edges), copyOf(h), copyOf(names),
                                 Positions(copyOf(coordinates), isGeographic));
}

}  // namespace

EMSCRIPTEN_BINDINGS(graphs) {
  using namespace emscripten;
  class_<Graph>("Graph").constructor(&makeGraph);
  class_<GraphSearcher, base<Searcher>>("GraphSearcher")
      .constructor<const Graph&>()
      .function("survey", &GraphSearcher::survey, nonnull<ret_val>())
      .function("component", &GraphSearcher::component);
}

}  // namespace astar
