// The Go packages that come with gomap. The build parses them and embeds the trees, so opening one is cheap.
#pragma once

#include <string_view>
#include <vector>

#include "ast/ast.h"
#include "source/arena.h"
#include "source/file_set.h"

namespace gomap::stdlib {

// The import paths, sorted.
std::vector<std::string_view> paths();

// Fresh trees of the package's files, which it also adds to `files`. Empty if there is no such package.
ast::List<ast::File> openPackage(std::string_view path, source::FileSet& files, source::Arena& arena);

// The text of missing.txt: what Go has and this library lacks.
std::string_view gaps();

}  // namespace gomap::stdlib
