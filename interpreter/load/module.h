// The Go module that a program belongs to, which maps import paths to directories.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomap::load {

struct Module {
  // From the nearest go.mod in or above the directory. Throws LoadError if that names no module.
  static std::optional<Module> find(const std::string& directory);

  bool contains(std::string_view importPath) const;
  std::string directoryOf(std::string_view importPath) const;
  std::string importPathOf(const std::string& directory) const;

  std::string path;
  std::string root;  // relative if the directory was, to keep messages short
  int goVersion;
};

// Whether `importer` may import `path`: a package under internal/ is only for the tree that the folder stands in.
bool isVisibleTo(std::string_view path, std::string_view importer);

}  // namespace gomap::load
