#include "load/module.h"

#include <charconv>
#include <filesystem>

#include "load/source_files.h"
#include "load/words.h"

namespace gomap::load {
namespace {

namespace fs = std::filesystem;

bool isWithin(std::string_view path, std::string_view tree) {
  return path.starts_with(tree) && (path.size() == tree.size() || path[tree.size()] == '/');
}

// Empty if no line has this keyword.
std::string_view directive(const SourceText& manifest, std::string_view keyword) {
  for (const std::string_view line : split(withoutByteOrderMark(manifest.text), "\n")) {
    const std::vector<std::string_view> words = split(line.substr(0, line.find("//")), " \t\r\"`");
    if (words.size() == 2 && words[0] == keyword) return words[1];
  }
  return {};
}

Module readModule(const SourceText& manifest, std::string root) {
  constexpr int kVersionUnlessStated = 16;
  Module module{std::string(directive(manifest, "module")), std::move(root), kVersionUnlessStated};
  if (module.path.empty()) throw LoadError(manifest.name + ": no module declaration");
  if (const std::string_view version = directive(manifest, "go"); version.starts_with("1.")) {
    std::from_chars(version.begin() + 2, version.end(), module.goVersion);
  }
  return module;
}

}  // namespace

std::optional<Module> Module::find(const std::string& directory) {
  std::error_code problem;
  for (fs::path folder = fs::canonical(directory, problem); !folder.empty(); folder = folder.parent_path()) {
    if (fs::is_regular_file(folder / "go.mod", problem)) {
      const bool nearby = fs::path(directory).is_relative();
      return readModule(readSource(folder / "go.mod"), nearby ? fs::proximate(folder, problem) : folder);
    }
    if (folder == folder.root_path()) break;
  }
  return std::nullopt;
}

bool Module::contains(std::string_view importPath) const { return isWithin(importPath, path); }

std::string Module::directoryOf(std::string_view importPath) const {
  return fs::path(root + std::string(importPath.substr(path.size()))).lexically_normal();
}

std::string Module::importPathOf(const std::string& directory) const {
  std::error_code problem;
  const fs::path below = fs::relative(directory, root, problem);
  return below == "." ? path : path + "/" + below.native();
}

bool isVisibleTo(std::string_view path, std::string_view importer) {
  const size_t folder = ("/" + std::string(path) + "/").rfind("/internal/");
  return folder == std::string::npos || (folder > 0 && isWithin(importer, path.substr(0, folder - 1)));
}

}  // namespace gomap::load
