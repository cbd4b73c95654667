#include "load/package_order.h"

namespace gomap::load {

std::vector<std::string> initializationOrder(ImportGraph graph) {
  ImportGraph importers;
  std::set<std::string> ready;
  for (const auto& [path, imports] : graph) {
    if (imports.empty()) ready.insert(path);
    for (const std::string& imported : imports) {
      importers[imported].insert(path);
      if (!graph.contains(imported)) ready.insert(imported);
    }
  }
  std::vector<std::string> order;
  while (!ready.empty()) {
    const std::string& next = order.emplace_back(ready.extract(ready.begin()).value());
    for (const std::string& importer : importers[next]) {
      graph[importer].erase(next);
      if (graph[importer].empty()) ready.insert(importer);
    }
  }
  return order;
}

}  // namespace gomap::load
