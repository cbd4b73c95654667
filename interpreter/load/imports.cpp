// The loader's answers to the checker: where an import leads, or why it leads nowhere.

#include <algorithm>
#include <filesystem>

#include "load/coverage.h"
#include "load/loader.h"
#include "types/universe.h"

namespace gomap::load {
namespace {

// math/rand/v2 is called rand.
std::string_view nameOfPackage(std::string_view path) {
  if (path.ends_with("/v2")) path.remove_suffix(3);
  return path.substr(path.rfind('/') + 1);
}

bool isPublic(std::string_view path) { return path.find("internal") == std::string_view::npos; }

bool hasOnlyPlainElements(std::string_view path) {
  return std::filesystem::path(path).lexically_normal().native() == path && !path.ends_with('/');
}

}  // namespace

Loader::Result Loader::import(std::string_view path, const types::Package& from) {
  const std::string wanted(path);
  if (!from.isLibrary && !importChain_.empty()) imports_[importChain_.back()].insert(wanted);
  const auto forbidden = [&] { return Result{nullptr, "use of internal package " + wanted + " not allowed"}; };
  if (types::Package* package = libraryPackage(path))
    return from.isLibrary || isPublic(path) ? Result{package} : forbidden();
  if (from.isLibrary) return {nullptr, "the library has no package " + wanted};
  try {
    if (!module() || !module()->contains(path) || !hasOnlyPlainElements(path)) return {nullptr, whyUnavailable(wanted)};
    const std::string importer = importChain_.empty() ? module()->importPathOf(mainDirectory_) : importChain_.back();
    return isVisibleTo(path, importer) ? importFromModule(wanted) : forbidden();
  } catch (const LoadError& error) {
    return {nullptr, "could not import " + wanted + " (" + error.what() + ")"};
  }
}

Loader::Result Loader::importByName(source::Symbol name, source::Symbol member) {
  if (name.text().find('/') != std::string_view::npos) return {libraryPackage(name.text())};
  const std::vector<types::Package*> candidates = packagesNamed(name);
  for (types::Package* candidate : candidates) {
    if (candidate->scope.find(member)) return {candidate};
  }
  if (!candidates.empty()) return {candidates.front()};
  for (const std::string_view path : missingPackages(library_.gaps())) {
    if (nameOfPackage(path) != name.text() || !member.isExported()) continue;
    return {nullptr, name.string() + " is not declared; " + whyUnavailable(std::string(path))};
  }
  return {};
}

bool Loader::goDeclares(const types::Package& package, std::string_view name) {
  return lacksName(library_.gaps(), package.path, name);
}

std::vector<types::Package*> Loader::packagesNamed(source::Symbol name) {
  if (name.text() == "unsafe") return {types::universe().unsafe};
  std::vector<std::string_view> paths = library_.paths();
  std::sort(paths.begin(), paths.end());
  // A snippet's rand.Int is math/rand's.
  std::stable_partition(paths.begin(), paths.end(), [](std::string_view path) { return path != "crypto/rand"; });
  std::vector<types::Package*> packages;
  for (const std::string_view path : paths) {
    if (nameOfPackage(path) == name.text() && isPublic(path)) packages.push_back(libraryPackage(path));
  }
  return packages;
}

std::vector<std::string_view> Loader::packageNames() const {
  std::vector<std::string_view> names{"unsafe"};
  for (const std::string_view path : library_.paths()) {
    if (isPublic(path)) names.push_back(nameOfPackage(path));
  }
  return names;
}

types::Package* Loader::libraryPackage(std::string_view path) {
  if (const auto known = libraryPackages_.find(path); known != libraryPackages_.end()) return known->second;
  const ast::List<ast::File> trees = library_.open(path, files_, arena_);
  if (trees.empty()) return nullptr;
  types::Package* package = checker_.declareLibrary(std::string(path), trees);
  libraryPackages_.emplace(path, package);
  return package;
}

const Module* Loader::module() {
  if (!module_) module_ = Module::find(mainDirectory_);
  return module_ ? &*module_ : nullptr;
}

Loader::Result Loader::importFromModule(const std::string& path) {
  if (const auto known = modulePackages_.find(path); known != modulePackages_.end()) {
    // Errors in its source are reported once, but the REPL may have shown and dropped them since.
    if (known->second.package || !diagnostics_.empty()) return known->second;
  }
  if (const auto start = std::find(importChain_.begin(), importChain_.end(), path); start != importChain_.end()) {
    std::string cycle = "import cycle not allowed\n\tpackage ";
    for (auto link = start; link != importChain_.end(); ++link) cycle += *link + "\n\timports ";
    return {nullptr, cycle + path};
  }
  return modulePackages_[path] = checkModulePackage(path);
}

Loader::Result Loader::checkModulePackage(const std::string& path) {
  std::vector<SourceText> sources = readPackage(module()->directoryOf(path), module()->goVersion);
  importChain_.push_back(path);
  imports_[path].clear();
  Result result;
  if (const std::vector<ast::File*> trees = parsePackage(std::move(sources)); !trees.empty()) {
    if (trees.front()->packageName->name.text() == "main") {
      result.error = "import \"" + path + "\" is a program, not an importable package";
    } else if (const check::CheckedPackage* checked = checker_.checkPackage(path, trees)) {
      dependencies_[path] = checked;
      result.package = checked->package;
    }
  }
  importChain_.pop_back();
  return result;
}

std::string Loader::whyUnavailable(const std::string& path) {
  if (path == "C") return "import \"C\": gomap does not support cgo";
  if (path.starts_with('.')) {
    return "\"" + path + "\" is relative, but relative import paths are not supported in module mode";
  }
  if (path.starts_with('/')) return "import path cannot be absolute path";
  if (!hasOnlyPlainElements(path)) return "non-canonical import path \"" + path + "\"";
  if (lacksPackage(library_.gaps(), path)) return "Go has package " + path + ", but gomap does not";
  if (path.find('.') < path.find('/')) {
    return "third-party package " + path + " is not supported\n\tgomap imports only the standard library and " +
           (module() ? "module " + module()->path : "the module of a go.mod, and found no go.mod");
  }
  return "package " + path + " is not in std";
}

}  // namespace gomap::load
