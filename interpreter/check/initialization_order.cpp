#include "check/initialization_order.h"

#include <queue>

#include "check/cycles.h"
#include "check/graph.h"
#include "check/report.h"

namespace gomap::check {
namespace {

// Variables that share one value count as the first of them.
uint32_t vertexOf(const Object* object) {
  const Initializer* initializer = object->declaration->initializer;
  return (initializer ? initializer->variables.front() : object)->declaration->order;
}

Graph dependencyGraph(const Unit& unit) {
  Graph graph(unit.objects.size());
  for (const Object* object : unit.objects) {
    if (object->is<types::TypeName>()) continue;
    for (const Object* mentioned : object->declaration->mentions)
      graph[vertexOf(object)].push_back(vertexOf(mentioned));
  }
  return graph;
}

// Functions may call each other in circles; a circle is an error once it passes through a variable or a constant.
bool reportInitializationCycles(Session& session, const Unit& unit, const Graph& graph,
                                const std::vector<uint32_t>& components) {
  std::vector<bool> examined(graph.size());
  bool found = false;
  for (uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    const Object& object = *unit.objects[vertex];
    if (object.is<types::Func>() || examined[components[vertex]]) continue;
    examined[components[vertex]] = true;
    std::vector<Object*> cycle;
    for (const uint32_t step : shortestPath(graph, components, vertex, vertex)) cycle.push_back(unit.objects[step]);
    if (cycle.empty()) continue;

    found = true;
    Context context(session, *object.declaration);
    if (cycle.size() == 1) {
      report(context, object.pos, "initialization cycle: {} refers to itself", object.name);
    } else {
      report(context, object.pos, "initialization cycle for {}{}", object.name, describeCycle(context, cycle));
    }
  }
  return found;
}

}  // namespace

void orderInitializers(Session& session, Unit& unit) {
  const Graph graph = dependencyGraph(unit);
  const std::vector<uint32_t> components = strongComponents(graph);
  if (reportInitializationCycles(session, unit, graph, components)) return;

  Graph dependents(graph.size());
  std::vector<uint32_t> awaited(graph.size());
  for (uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    for (const uint32_t needed : graph[vertex]) {
      if (components[needed] == components[vertex]) continue;
      dependents[components[needed]].push_back(components[vertex]);
      ++awaited[components[vertex]];
    }
  }

  // Whatever is not a variable takes no turn, so it goes first as soon as it is ready.
  using Turn = std::pair<bool, uint32_t>;
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> ready;
  const auto offer = [&](uint32_t vertex) {
    if (awaited[vertex] == 0) ready.emplace(unit.objects[vertex]->is<types::Var>(), vertex);
  };
  for (uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    if (components[vertex] == vertex && vertexOf(unit.objects[vertex]) == vertex) offer(vertex);
  }
  while (!ready.empty()) {
    const uint32_t vertex = ready.top().second;
    ready.pop();
    const Initializer* initializer = unit.objects[vertex]->declaration->initializer;
    if (initializer) unit.result.initializers.push_back(*initializer);
    for (const uint32_t dependent : dependents[vertex]) {
      --awaited[dependent];
      offer(dependent);
    }
  }
}

}  // namespace gomap::check
