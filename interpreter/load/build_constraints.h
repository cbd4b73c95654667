// Which files of a directory belong to its package. gomap builds as Go 1.26 does for linux/amd64 without cgo, and also
// sets the tag `gomap`.
#pragma once

#include <string_view>

#include "load/source_files.h"

namespace gomap::load {

// False for tests, hidden files and names such as x_windows.go.
bool nameAllowsBuild(std::string_view fileName);
// Judges the //go:build line, if there is one. Throws LoadError if it is malformed.
bool constraintAllowsBuild(const SourceText& source);
// The oldest version that the //go:build line accepts, if it asks for one, and otherwise that of the module.
int goVersionOf(const SourceText& source);

}  // namespace gomap::load
