// A tool of the build: parses the library's Go files and writes the image that gomap embeds.
//
//   pack_library IMAGE FILE...
//
// A .go file's folder is its import path. Any other file is the list of gaps.
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "ast/pack.h"
#include "stdlib/image.h"
#include "syntax/parse.h"

namespace gomap::stdlib::image {
namespace {

struct ParsedPackage {
  std::vector<const source::File*> files;
  std::vector<ast::File*> trees;
};

class Writer {
 public:
  std::string write(std::map<std::string, ParsedPackage>& parsed, const std::string& gaps) {
    // What every start reads comes first and together, so that it takes few pages.
    std::vector<Package> packages;
    packages.reserve(parsed.size());
    for (const auto& entry : parsed) packages.push_back({append<char>(entry.first)});
    const Array<Package> directory = append<Package>(packages);

    auto package = packages.begin();
    for (auto& entry : parsed) {
      package->files = appendFiles(entry.second.files);
      package->trees = append<uint8_t>(ast::pack(entry.second.trees));
      ++package;
    }
    const Header header{directory, append<char>(gaps)};
    std::memcpy(bytes_.data(), &header, sizeof header);
    std::memcpy(bytes_.data() + directory.offset, packages.data(), packages.size() * sizeof(Package));
    return bytes_;
  }

 private:
  template <class T>
  Array<T> append(const auto& elements) {
    bytes_.append(-bytes_.size() % alignof(T), '\0');
    const Array<T> array{static_cast<uint32_t>(bytes_.size()), static_cast<uint32_t>(elements.size())};
    bytes_.append(reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(T));
    return array;
  }

  Array<File> appendFiles(const std::vector<const source::File*>& sources) {
    std::vector<File> files;
    files.reserve(sources.size());
    for (const source::File* file : sources) {
      files.push_back({{}, file->start(), file->end() - file->start(), append<uint32_t>(file->lineStarts())});
    }
    for (size_t index = 0; index < files.size(); ++index) files[index].name = append<char>(sources[index]->name());
    return append<File>(files);
  }

  std::string bytes_ = std::string(sizeof(Header), '\0');
};

std::string readWhole(const std::string& path, source::Diagnostics& diagnostics) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) diagnostics.error(source::kNoPos, "cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

bool packLibrary(const std::string& output, const std::vector<std::string>& inputs) {
  source::FileSet files(source::kFirstLibraryPos);
  source::Arena arena;
  source::Diagnostics diagnostics;
  std::map<std::string, ParsedPackage> packages;
  std::string gaps;
  for (const std::string& path : inputs) {
    if (!path.ends_with(".go")) {
      gaps = readWhole(path, diagnostics);
      continue;
    }
    const source::File& file = files.add(path, readWhole(path, diagnostics));
    ast::File* tree = syntax::parse(file, arena, diagnostics);
    if (tree && tree->isSnippet()) diagnostics.error(file.start(), "a library file needs a package clause");
    ParsedPackage& package = packages[path.substr(0, path.rfind('/'))];
    package.files.push_back(&file);
    package.trees.push_back(tree);
  }
  if (diagnostics.empty() &&
      !(std::ofstream(output, std::ios::binary) << Writer().write(packages, gaps) << std::flush)) {
    diagnostics.error(source::kNoPos, "cannot write " + output);
  }
  diagnostics.print(files);
  return diagnostics.empty();
}

}  // namespace
}  // namespace gomap::stdlib::image

int main(int count, char** arguments) {
  if (count < 3) {
    std::cerr << "usage: pack_library IMAGE FILE...\n";
    return 2;
  }
  return gomap::stdlib::image::packLibrary(arguments[1], {arguments + 2, arguments + count}) ? 0 : 1;
}
