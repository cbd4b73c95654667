// Directed graphs on the numbers from 0, for finding cycles without recursion.
#pragma once

#include <cstdint>
#include <vector>

namespace gomap::check {

// The successors of each vertex.
using Graph = std::vector<std::vector<uint32_t>>;

// Numbers the vertices so that two have the same number exactly if each can reach the other.
std::vector<uint32_t> strongComponents(const Graph& graph);

// A shortest path of at least one edge within a strong component, with `from` but without `to`; empty if there is none.
std::vector<uint32_t> shortestPath(const Graph& graph, const std::vector<uint32_t>& components, uint32_t from,
                                   uint32_t to);

}  // namespace gomap::check
