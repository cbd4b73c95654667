// Expression switches, type switches and selects. The caller has opened the statement's scope.
#pragma once

#include "check/context.h"

namespace gomap::check {

void checkSwitch(Context& context, ast::Switch& statement);
void checkTypeSwitch(Context& context, ast::TypeSwitch& statement);
void checkSelect(Context& context, ast::Select& select);

}  // namespace gomap::check
