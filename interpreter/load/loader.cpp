#include "load/loader.h"

#include <filesystem>

#include "load/build_constraints.h"
#include "syntax/parse.h"

namespace gomap::load {
namespace {

bool agreeOnPackage(const std::vector<ast::File*>& trees, source::Diagnostics& diagnostics) {
  const size_t errorsBefore = diagnostics.size();
  const ast::Ident* first = nullptr;
  for (const ast::File* tree : trees) {
    const ast::Ident* name = tree->packageName;
    if (!name) {
      diagnostics.error(tree->pos, "syntax error: package statement must be first").note =
          "a snippet runs only on its own, not as part of a package";
    } else if (!first) {
      first = name;
    } else if (name->name != first->name) {
      diagnostics.error(name->pos, "package " + name->name.string() + "; expected package " + first->name.string());
    }
  }
  return diagnostics.size() == errorsBefore;
}

}  // namespace

Loader::Loader(const Library& library) : library_(library), checker_(files_, arena_, diagnostics_, *this) {}

bool Loader::loadPaths(const std::vector<std::string>& paths, Purpose purpose) {
  const std::filesystem::path first = paths.front();
  if (std::error_code ignored; paths.size() == 1 && first != "-" && is_directory(first, ignored)) {
    mainDirectory_ = first;
    return loadSources(readPackage(first, module() ? module()->goVersion : kGoVersion), purpose);
  }
  if (first.has_parent_path()) mainDirectory_ = first.parent_path();
  std::vector<SourceText> sources;
  sources.reserve(paths.size());
  for (const std::string& path : paths) sources.push_back(readSource(path));
  return loadSources(std::move(sources), purpose);
}

bool Loader::loadSources(std::vector<SourceText> sources, Purpose purpose) {
  const std::vector<ast::File*> trees = parsePackage(std::move(sources));
  if (trees.empty()) return false;

  const check::CheckedPackage* package = nullptr;
  if (const ast::Ident* name = trees.front()->packageName; !name) {
    package = checker_.checkSnippet(*trees.front());
  } else if (purpose == Purpose::Run && name->name.text() != "main") {
    diagnostics_.error(name->pos, "package " + name->name.string() + " is not a main package").note =
        "only a package named main, with a func main, can be run";
  } else {
    package = checker_.checkPackage(name->name.string(), trees, purpose == Purpose::Run);
  }
  if (!package || !diagnostics_.empty()) return false;
  main_ = package;
  return true;
}

std::vector<const check::CheckedPackage*> Loader::takePackages() {
  std::vector<const check::CheckedPackage*> packages;
  for (const std::string& path : initializationOrder(imports_)) {
    if (const auto dependency = dependencies_.extract(path)) packages.push_back(dependency.mapped());
  }
  if (main_) packages.push_back(std::exchange(main_, nullptr));
  return packages;
}

ast::File* Loader::parse(SourceText source) {
  const int version = goVersionOf(source);
  const source::File& file = files_.add(std::move(source.name), std::move(source.text));
  if (version < kGoVersion) olderFiles_[&file] = version;
  return syntax::parse(file, arena_, diagnostics_);
}

int Loader::goVersionAt(source::Pos position) const {
  const auto older = olderFiles_.empty() ? olderFiles_.end() : olderFiles_.find(files_.fileAt(position));
  return older == olderFiles_.end() ? kGoVersion : older->second;
}

std::vector<ast::File*> Loader::parsePackage(std::vector<SourceText> sources) {
  std::vector<ast::File*> trees;
  for (SourceText& source : sources) {
    if (ast::File* tree = parse(std::move(source))) trees.push_back(tree);
  }
  const bool mayBeSnippet = sources.size() == 1 && importChain_.empty();
  if (trees.size() < sources.size() || !(mayBeSnippet || agreeOnPackage(trees, diagnostics_))) trees.clear();
  return trees;
}

bool Loader::verifyLibraryPackage(std::string_view path) {
  const ast::List<ast::File> trees = library_.open(path, files_, arena_);
  if (trees.empty()) throw LoadError("the library has no package " + std::string(path));
  return checker_.checkLibrary(std::string(path), trees) && diagnostics_.empty();
}

}  // namespace gomap::load
