// Graphs as JavaScript sees them.

#include <memory>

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

 private:
  const Graph* graph_;
};

/// `edges` has the fields of each Edge in turn.
std::unique_ptr<Graph> makeGraph(const Float64Array& edges, const Float64Array& h, const Uint8Array& names) {
  return std::make_unique<Graph>(copyOf<Edge>(edges), copyOf(h), copyOf(names));
}

}  // namespace

EMSCRIPTEN_BINDINGS(graphs) {
  using namespace emscripten;
  class_<Graph>("Graph").constructor(&makeGraph);
  class_<GraphSearcher, base<Searcher>>("GraphSearcher")
      .constructor<const Graph&>()
      .function("survey", &GraphSearcher::survey, nonnull<ret_val>());
}

}  // namespace astar
