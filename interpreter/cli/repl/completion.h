// What Tab offers: commands, file names, keywords, names in scope, packages, and what may follow a dot.
#pragma once

#include <string_view>

#include "cli/repl/line_source.h"
#include "cli/repl/workspace.h"

namespace gomap::cli {

Completions completionsFor(std::string_view beforeCursor, Workspace& workspace);

}  // namespace gomap::cli
