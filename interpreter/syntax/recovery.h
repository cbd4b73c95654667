// What the parser does at a syntax error, in place of ANTLR's guesses at single tokens.
//
// It reports the error in Go's words, gives up the innermost statement, clause or top-level declaration, and goes on
// after it. The context of what was given up has its `exception` set.
#pragma once

#include "syntax/parser.h"

namespace gomap::syntax {

class Recovery final : public antlr4::ANTLRErrorStrategy {
 public:
  Recovery(Parser& parser, TokenStream& tokens, Errors& errors) : parser_(parser), tokens_(tokens), errors_(errors) {}

  antlr4::Token* recoverInline(antlr4::Parser* parser) override;
  void reportError(antlr4::Parser* parser, const antlr4::RecognitionException& exception) override;
  void recover(antlr4::Parser* parser, std::exception_ptr exception) override;
  bool inErrorRecoveryMode(antlr4::Parser*) override { return unwinding_; }
  void reset(antlr4::Parser*) override {}
  void sync(antlr4::Parser*) override {}
  void reportMatch(antlr4::Parser*) override {}

 private:
  void report(size_t expected);
  void skipStatement(const Token& start);
  void skipToDeclaration();
  void skipClause();

  Parser& parser_;
  TokenStream& tokens_;
  Errors& errors_;
  bool unwinding_ = false;
};

}  // namespace gomap::syntax
