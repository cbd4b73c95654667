// Tells what gomap lacks from what does not exist, given the list of gaps in its library.
//
// A line of the list is an import path alone, for a package that is missing whole, or a path followed by the names
// that are missing from it: "os Chown File.Chown". Lines that start with # are comments.
#pragma once

#include <string_view>
#include <vector>

namespace gomap::load {

std::vector<std::string_view> missingPackages(std::string_view gaps);
bool lacksPackage(std::string_view gaps, std::string_view path);
bool lacksName(std::string_view gaps, std::string_view path, std::string_view name);

}  // namespace gomap::load
