// Grids as JavaScript sees them.

#include <memory>
#include <optional>

#include "analysis/field.hpp"
#include "analysis/smoothing.hpp"
#include "analysis/survey.hpp"
#include "fast/grid_search.hpp"
#include "fast/strides.hpp"
#include "spaces/grid/generators/generate.hpp"
#include "spaces/grid/layered_space.hpp"
#include "wasm/searcher.hpp"

namespace astar {
namespace {

std::unique_ptr<Space> spaceOf(const Grid& grid, const Query& query) {
  if (hasLayers(query.options)) return std::make_unique<LayeredSpace>(grid, query);
  return std::make_unique<GridSpace>(grid, query);
}

class GridSearcher final : public Searcher {
 public:
  /// The rota is the grid's, and must outlive it too.
  GridSearcher(const Grid& grid, MemoryRota& rota)
      : Searcher([&grid](const Query& query) { return spaceOf(grid, query); }), grid_(&grid), rota_(&rota) {}
  GridSearcher(const GridSearcher&) = delete;
  GridSearcher& operator=(const GridSearcher&) = delete;
  ~GridSearcher() override { rota_->leave(memory_); }

  /// The answer has x and y in turn.
  [[nodiscard]] Submission submit(NodeId start, const Int32Array& answer) const override {
    Submission submission = Searcher::submit(start, answer);
    submission.grid = grid_;
    submission.cells = copyOf<Point>(answer);
    submission.answer.clear();
    for (const Point cell : submission.cells) submission.answer.push_back(grid_->nodeAt(cell));
    return submission;
  }

  std::unique_ptr<Survey> survey() {
    resume();
    return std::make_unique<Survey>(surveyOf(*grid_, query_, memory_.records.front()));
  }

  /// From the goals or, backwards, to them.
  Float64Array spread(Heading heading, double maxCost) {
    resume();
    const bool paysStart = query_.options.countStart && heading == Heading::kForward;
    const double paid = paysStart ? grid_->costAt(query_.goals.front()) : 0;
    field_.spread(*grid_, movement(), query_.goals, heading, paid, maxCost, memory_.records.front());
    return doubles(field_.entries);
  }

  [[nodiscard]] Layers layers() const { return Layers(query_); }

  /// It builds the tables first.
  [[nodiscard]] Int32Array landmarks() const {
    const auto tables = Landmarks::of(*grid_, movement());
    tables->buildAll();
    return ints(tables->places());
  }

  /// Gives the size of the tables.
  [[nodiscard]] double prepare() const {
    const auto tables = Landmarks::of(*grid_, movement());
    astar::prepare(*grid_, movement(), *tables);
    return static_cast<double>(tables->bytes());
  }

  /// Smooths about this many more cells of the path. Returns whether the waypoints are complete.
  bool smooth(int cells) {
    if (smoother_ == nullptr) smoother_ = std::make_unique<Smoother>(*grid_, movement(), path().nodes);
    return smoother_->advance(cells);
  }
  [[nodiscard]] Int32Array waypoints() const { return ints(smoother_->waypoints()); }

 private:
  [[nodiscard]] Movement movement() const { return {query_.options, grid_->scale()}; }

  void resume() override { rota_->handTo(memory_); }

  std::unique_ptr<Search> searchIn(Space& space, const Rules& rules, Trace* trace) override {
    smoother_.reset();
    if (hasLayers(query_.options)) return static_cast<LayeredSpace&>(space).begin(rules, trace);
    return std::make_unique<GridSearch>(static_cast<GridSpace&>(space), rules, memory_, trace);
  }

  const Grid* grid_;
  MemoryRota* rota_;
  GridMemory memory_;
  Field field_;
  std::unique_ptr<Smoother> smoother_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(grids) {
  using namespace emscripten;
  value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);
  register_optional<Point>();
  value_object<Markers>("Markers").field("start", &Markers::start).field("goal", &Markers::goal);

  value_object<Layer>("Layer")
      .field("visited", &Layer::visited)
      .field("broken", &Layer::broken)
      .field("facing", &Layer::facing);
  value_object<Layers>("Layers")
      .field("goals", &Layers::goals)
      .field("breaks", &Layers::breaks)
      .field("moves", &Layers::moves)
      .field("firstFacing", &Layers::firstFacing);
  function("layerCount(layers)", +[](const Layers& layers) { return layers.count(); });
  function("layerAt(layers, number)", +[](const Layers& layers, int number) { return layers.at(number); });
  function("eighthsBetween(facing, next)", &eighthsBetween);

  class_<Grid>("Grid")
      .constructor<int, int>()
      .function(
          "tiles", +[](const Grid& it) { return bytes(it.tiles()); })
      .function(
          "set(cell, tile)", +[](Grid& it, CellIndex cell, Tile tile) { return it.set(it.pointOf(cell), tile); })
      .function(
          "prices", +[](const Grid& it) { return doubles(it.prices().all()); })
      .function(
          "maxCost", +[](const Grid& it) { return maxCostOn(it.cellCount()); })
      .function(
          "setPrice(cell, price)",
          +[](Grid& it, CellIndex cell, double price) { return it.setPrice(it.pointOf(cell), price); })
      .function(
          "write(first, tiles, prices)",
          +[](Grid& it, CellIndex first, const Uint8Array& tiles, const Float64Array& prices) {
            return it.write(first, copyOf(tiles), copyOf(prices));
          })
      .function("setCost(tile, cost)", &Grid::setCost)
      .function(
          "chooseLandmarks(cells)",
          +[](Grid& it, const Int32Array& cells) { return it.chooseLandmarks(copyOf(cells)); })
      .function("generate(generator, seed)", &generate)
      .function("placeMarkers(start, goal)", &placeMarkers);

  class_<MemoryRota>("MemoryRota").constructor<>();
  class_<GridSearcher, base<Searcher>>("GridSearcher")
      .constructor<const Grid&, MemoryRota&>()
      .function("survey", &GridSearcher::survey, nonnull<ret_val>())
      .function("spread(heading, maxCost)", &GridSearcher::spread)
      .function("layers", &GridSearcher::layers)
      .function("landmarks", &GridSearcher::landmarks)
      .function("prepare", &GridSearcher::prepare)
      .function("smooth(cells)", &GridSearcher::smooth)
      .function("waypoints", &GridSearcher::waypoints);
}

}  // namespace astar
