#include "stdlib/library.h"

#include <algorithm>

#include "ast/pack.h"
#include "stdlib/image.h"

extern "C" const uint8_t gomapLibraryImage[];

namespace gomap::stdlib {
namespace image {
namespace {

const Header& header() { return *reinterpret_cast<const Header*>(gomapLibraryImage); }

template <class T>
std::span<const T> elements(Array<T> array) {
  return {reinterpret_cast<const T*>(gomapLibraryImage + array.offset), array.count};
}

std::string_view text(Array<char> array) { return {elements(array).data(), array.count}; }

}  // namespace
}  // namespace image

std::vector<std::string_view> paths() {
  std::vector<std::string_view> all;
  for (const image::Package& package : image::elements(image::header().packages)) {
    all.push_back(image::text(package.path));
  }
  return all;
}

ast::List<ast::File> openPackage(std::string_view path, source::FileSet& files, source::Arena& arena) {
  const auto packages = image::elements(image::header().packages);
  const auto package = std::partition_point(packages.begin(), packages.end(),
                                            [&](const image::Package& next) { return image::text(next.path) < path; });
  if (package == packages.end() || image::text(package->path) != path) return {};
  for (const image::File& file : image::elements(package->files)) {
    files.addLibraryFile(std::string(image::text(file.name)), file.start, file.size, image::elements(file.lineStarts));
  }
  return ast::unpackFiles(image::elements(package->trees).data(), arena);
}

std::string_view gaps() { return image::text(image::header().gaps); }

}  // namespace gomap::stdlib
