// Text to tokens: runs the generated lexer, inserts semicolons and pairs brackets.
#pragma once

#include "syntax/errors.h"
#include "syntax/tokens.h"

namespace gomap::syntax {

// The file must have passed checkEncoding. The last token is the end of the file.
std::vector<Token> scan(const source::File& file, Errors& errors);

}  // namespace gomap::syntax
