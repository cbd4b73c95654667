// The order in which packages are initialised.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace gomap::load {

// For each import path, those that its package imports.
using ImportGraph = std::map<std::string, std::set<std::string>>;

// All the paths in the graph. As the specification says, the next is always the first in sorted order whose imports
// have had their turn.
std::vector<std::string> initializationOrder(ImportGraph graph);

}  // namespace gomap::load
