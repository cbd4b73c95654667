// Syntax trees as bytes, so that the standard library is parsed when gomap is built and not at each start.
//
// An archive is a table of offsets, the outline of the files, the names that they use, and then the parts
// that stay packed until asked for: the bodies of declared functions and the initialisers of package variables.
// A node is its kind, its position and its fields, as variable-length integers.
#pragma once

#include <string>

#include "ast/ast.h"
#include "source/arena.h"

namespace gomap::ast {

// For trusted trees only: both directions recurse, even down a chain of operators.
std::string pack(List<File> files);

// The trees point into `archive`, and unpack their remaining parts into `arena`, so both must outlive them.
List<File> unpackFiles(const uint8_t* archive, source::Arena& arena);

}  // namespace gomap::ast
