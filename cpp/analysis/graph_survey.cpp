#include <algorithm>
#include <limits>

#include "analysis/survey.hpp"
#include "search/astar.hpp"
#include "spaces/graph/graph_space.hpp"

namespace astar {

Survey surveyOf(const Graph& graph, const Query& query) {
  const GraphSpace space(graph, query);
  // Dijkstra's algorithm from the goals back gives each node its true cost.
  const Query dijkstra{algorithmNamed("dijkstra"), {}, kNoNode, query.goals};
  const std::unique_ptr<Space> reversed = GraphSpace(graph, dijkstra).reversed();
  AStar truths(*reversed, rulesOf(dijkstra.algorithm, dijkstra.options, reversed->facts()));
  truths.begin();
  truths.advance(std::numeric_limits<int>::max());

  Survey survey(graph.nodeCount());
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    const double h = space.estimate(node);
    const double truth = truths.tree().recordOf(node).g;
    survey.estimate[node] = h / graph.unit();
    survey.remaining[node] = truth / graph.unit();
    survey.overestimates[node] = exceeds(h, truth) ? 1 : 0;
    for (const Step& step : graph.stepsOut(node)) {
      if (!exceeds(h, step.cost + space.estimate(step.to))) continue;
      survey.inconsistent[node] = 1;
      survey.inconsistentEdges.push_back(step.edge);
    }
  }
  return survey;
}

Guarantee guaranteeOf(const Graph& graph, const Query& query) {
  Facts facts = GraphSpace(graph, query).facts();
  if (!query.goals.empty() && facts.admissibility == Guarantee::kDependsOnTable &&
      query.algorithm.h == UseOfH::kWeighted) {
    const Survey survey = surveyOf(graph, query);
    const bool overestimates = std::ranges::count(survey.overestimates, 1) > 0;
    facts.admissibility = overestimates ? overestimation(query.options.weight) : Guarantee::kShortest;
    facts.consistency = survey.inconsistentEdges.empty() ? Guarantee::kShortest : Guarantee::kInconsistent;
  }
  return query.algorithm.guarantee(facts, query.options);
}

}  // namespace astar
