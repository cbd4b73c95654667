// For statements with a range clause. The caller has opened the statement's scope.
#pragma once

#include "check/context.h"

namespace gomap::check {

void checkRange(Context& context, ast::Range& loop);

}  // namespace gomap::check
