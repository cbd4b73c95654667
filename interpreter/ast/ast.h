// The syntax tree of Go. node.h says how its nodes are made; walk.h, clone.h and print.h work on them.
#pragma once

#include "ast/declarations.h"
#include "ast/expressions.h"
#include "ast/statements.h"
