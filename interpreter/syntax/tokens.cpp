#include "syntax/tokens.h"

namespace gomap::syntax {

std::string Token::describe() const {
  if (text.empty()) return "EOF";
  if (type == Grammar::SEMICOLON) return text == ";" ? "semicolon" : "newline";
  if (type == Grammar::COMMA) return "comma";
  if (type == Grammar::NAME) return "name " + getText();
  if (isLiteral()) return "literal " + getText();
  return isKeyword() ? "keyword " + getText() : getText();
}

}  // namespace gomap::syntax
