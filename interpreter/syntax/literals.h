// The finer rules of literals, which the lexer does not apply, and the values of runes and strings.
#pragma once

#include "ast/expressions.h"
#include "source/arena.h"
#include "syntax/errors.h"

namespace gomap::syntax {

// Each takes the text of a whole token and its position, and reports what is malformed.
ast::LiteralKind readNumber(std::string_view text, source::Pos pos, Errors& errors);
char32_t readRune(std::string_view text, source::Pos pos, Errors& errors);
// The value is part of `text` where it can be, and otherwise is in the arena.
std::string_view readString(std::string_view text, source::Pos pos, source::Arena& arena, Errors& errors);

}  // namespace gomap::syntax
