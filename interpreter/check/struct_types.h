// Struct types: their fields, tags and embedding.
#pragma once

#include "check/context.h"

namespace gomap::check {

const Type* checkStructType(Context& context, ast::StructType& syntax);

}  // namespace gomap::check
