// A text with its tree and its errors.
#pragma once

#include <string>

#include "syntax/parse.h"

namespace gomap::syntax {

struct Parsed {
  explicit Parsed(std::string text) : tree(parse(files.add("a.go", std::move(text)), arena, diagnostics)) {}

  // Each as "line:column: message", and then its note in brackets.
  std::vector<std::string> errors() const {
    std::vector<std::string> lines;
    for (const source::Diagnostic& error : diagnostics.sorted(files)) {
      const std::string note = error.note.empty() ? "" : " [" + error.note + "]";
      lines.push_back(files.describe(error.pos).substr(sizeof "a.go") + ": " + error.message + note);
    }
    return lines;
  }

  // Of a snippet that is one expression.
  ast::Expr& expression() const { return *tree->statements[0]->to<ast::ExprStmt>().expr; }

  source::FileSet files;
  source::Arena arena;
  source::Diagnostics diagnostics;
  ast::File* tree;
};

inline std::string repeat(const std::string& text, size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

}  // namespace gomap::syntax
