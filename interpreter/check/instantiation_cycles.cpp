#include "check/instantiation_cycles.h"

#include <algorithm>

#include "check/graph.h"
#include "check/report.h"
#include "check/type_parameters.h"

namespace gomap::check {

void noteTypeArgument(Context& context, const types::TypeParam* parameter, const Type* argument, Pos pos) {
  // Imports form no cycle, so neither can anything that passes through another package.
  if (context.trusted() || parameter->object->package != context.package()) return;
  for (const types::TypeParam* mentioned : typeParametersIn(argument)) {
    context.unit().flows.push_back({mentioned, parameter, argument, pos, mentioned != types::unalias(argument)});
  }
}

void checkInstantiationCycles(Context& context) {
  const std::vector<TypeFlow>& flows = context.unit().flows;
  std::unordered_map<const types::TypeParam*, uint32_t> vertices;
  for (const TypeFlow& flow : flows) {
    vertices.emplace(flow.from, vertices.size());
    vertices.emplace(flow.to, vertices.size());
  }
  Graph graph(vertices.size());
  for (const TypeFlow& flow : flows) graph[vertices[flow.from]].push_back(vertices[flow.to]);
  const std::vector<uint32_t> components = strongComponents(graph);

  const auto growing = std::find_if(flows.begin(), flows.end(), [&](const TypeFlow& flow) {
    return flow.grows && components[vertices[flow.from]] == components[vertices[flow.to]];
  });
  if (growing == flows.end()) return;
  const types::TypeName& parameter = *growing->to->object;
  report(context, parameter.pos, "instantiation cycle\n\t{}: {} instantiated as {}", Where{growing->pos},
         parameter.name, growing->argument);
}

}  // namespace gomap::check
