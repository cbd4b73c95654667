#include "cli/embedded_library.h"

#include "stdlib/library.h"

namespace gomap::cli {
namespace {

class EmbeddedLibrary final : public load::Library {
  std::vector<std::string_view> paths() const override { return stdlib::paths(); }
  ast::List<ast::File> open(std::string_view path, source::FileSet& files, source::Arena& arena) const override {
    return stdlib::openPackage(path, files, arena);
  }
  std::string_view gaps() const override { return stdlib::gaps(); }
};

}  // namespace

const load::Library& embeddedLibrary() {
  static constexpr EmbeddedLibrary kLibrary;
  return kLibrary;
}

}  // namespace gomap::cli
