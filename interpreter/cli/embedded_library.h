// The standard library that is built into gomap, as the loader wants it.
#pragma once

#include "load/library.h"

namespace gomap::cli {

const load::Library& embeddedLibrary();

}  // namespace gomap::cli
