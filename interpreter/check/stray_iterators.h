// Code written for golang.org/x/exp/maps may give today's iterator to a function that takes any value. That compiles,
// and then prints an address or panics.
#pragma once

#include <string>

#include "ast/ast.h"
#include "source/file_set.h"

namespace gomap::check {

// What to write at the first such call in a checked snippet. Empty if there is none.
std::string adviceOnStrayIterators(const ast::File& file, const source::FileSet& files);

}  // namespace gomap::check
