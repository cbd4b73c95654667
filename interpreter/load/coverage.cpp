#include "load/coverage.h"

#include <algorithm>

#include "load/words.h"

namespace gomap::load {
namespace {

// The words of the package's line.
std::vector<std::string_view> gapsOf(std::string_view gaps, std::string_view path) {
  for (const std::string_view line : split(gaps, "\n")) {
    if (line[0] != '#' && line.substr(0, line.find(' ')) == path) return split(line, " ");
  }
  return {};
}

}  // namespace

std::vector<std::string_view> missingPackages(std::string_view gaps) {
  std::vector<std::string_view> paths = split(gaps, "\n");
  std::erase_if(paths, [](std::string_view line) { return line.find_first_of("# ") != std::string_view::npos; });
  return paths;
}

bool lacksPackage(std::string_view gaps, std::string_view path) { return gapsOf(gaps, path).size() == 1; }

bool lacksName(std::string_view gaps, std::string_view path, std::string_view name) {
  const std::vector<std::string_view> words = gapsOf(gaps, path);
  return !words.empty() && std::find(words.begin() + 1, words.end(), name) != words.end();
}

}  // namespace gomap::load
