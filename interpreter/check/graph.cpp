#include "check/graph.h"

#include <algorithm>
#include <unordered_map>

namespace gomap::check {

// Tarjan's algorithm. A component takes the number of its first vertex to be visited.
std::vector<uint32_t> strongComponents(const Graph& graph) {
  constexpr uint32_t kNone = UINT32_MAX;
  struct Visit {
    uint32_t vertex;
    uint32_t nextEdge;
    uint32_t earliestReached;
  };
  std::vector<uint32_t> components(graph.size(), kNone);
  std::vector<uint32_t> arrival(graph.size(), kNone);
  std::vector<uint32_t> unassigned;
  std::vector<Visit> path;
  uint32_t clock = 0;
  const auto enter = [&](uint32_t vertex) {
    arrival[vertex] = clock++;
    unassigned.push_back(vertex);
    path.push_back({vertex, 0, arrival[vertex]});
  };

  for (uint32_t root = 0; root < graph.size(); ++root) {
    if (arrival[root] == kNone) enter(root);
    while (!path.empty()) {
      Visit& visit = path.back();
      if (visit.nextEdge < graph[visit.vertex].size()) {
        const uint32_t next = graph[visit.vertex][visit.nextEdge++];
        if (arrival[next] == kNone) {
          enter(next);
        } else if (components[next] == kNone) {
          visit.earliestReached = std::min(visit.earliestReached, arrival[next]);
        }
        continue;
      }
      const Visit done = visit;
      path.pop_back();
      if (done.earliestReached < arrival[done.vertex]) {
        path.back().earliestReached = std::min(path.back().earliestReached, done.earliestReached);
        continue;
      }
      for (; components[done.vertex] == kNone; unassigned.pop_back()) components[unassigned.back()] = done.vertex;
    }
  }
  return components;
}

std::vector<uint32_t> shortestPath(const Graph& graph, const std::vector<uint32_t>& components, uint32_t from,
                                   uint32_t to) {
  std::unordered_map<uint32_t, uint32_t> reachedFrom;
  std::vector<uint32_t> queue{from};
  for (size_t i = 0; i < queue.size() && !reachedFrom.contains(to); ++i) {
    for (const uint32_t next : graph[queue[i]]) {
      if (components[next] == components[from] && reachedFrom.emplace(next, queue[i]).second) queue.push_back(next);
    }
  }
  if (!reachedFrom.contains(to)) return {};
  std::vector<uint32_t> path{reachedFrom[to]};
  while (path.back() != from) path.push_back(reachedFrom[path.back()]);
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace gomap::check
