// The tokens of a file, in the form that ANTLR's parser reads. They are a third the size of ANTLR's own.
#pragma once

#include <string_view>
#include <vector>

#include "grammar/GoParser.h"
#include "source/position.h"

namespace gomap::syntax {

using Grammar = grammar::GoParser;
using source::Pos;

constexpr size_t kEndOfFile = antlr4::Token::EOF;

struct Token final : antlr4::Token {
  Token(size_t type, std::string_view text, Pos pos, uint32_t index) : type(type), text(text), pos(pos), index(index) {}

  size_t type;
  std::string_view text;  // of an inserted semicolon: "\n", or nothing at the end of the file
  Pos pos;
  uint32_t index;
  uint32_t closer = 0;  // the index of the bracket that closes this one, if any does

  bool isAnyOf(auto... types) const { return ((type == static_cast<size_t>(types)) || ...); }
  bool isOpener() const { return isAnyOf(Grammar::LPAREN, Grammar::LBRACKET, Grammar::LBRACE); }
  bool isCloser() const { return isAnyOf(Grammar::RPAREN, Grammar::RBRACKET, Grammar::RBRACE); }
  bool isLiteral() const { return isAnyOf(Grammar::NUMBER, Grammar::RUNE, Grammar::STRING); }
  bool isKeyword() const { return type >= Grammar::BREAK && type <= Grammar::VAR; }
  // As Go names it after "unexpected".
  std::string describe() const;

  size_t getType() const override { return type; }
  size_t getTokenIndex() const override { return index; }
  std::string getText() const override { return std::string(text); }
  std::string toString() const override { return getText(); }
  size_t getChannel() const override { return DEFAULT_CHANNEL; }
  size_t getStartIndex() const override { return pos; }
  size_t getStopIndex() const override { return pos + text.size() - 1; }
  // The parser never asks for these.
  size_t getLine() const override { return 0; }
  size_t getCharPositionInLine() const override { return 0; }
  antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  antlr4::CharStream* getInputStream() const override { return nullptr; }
};

inline const Token& tokenOf(const antlr4::Token* token) { return *static_cast<const Token*>(token); }

class TokenStream final : public antlr4::TokenStream {
 public:
  // The last token must be the end of the file.
  explicit TokenStream(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  // Past the end, this is the end of the file.
  const Token& at(size_t index) const { return tokens_[std::min(index, tokens_.size() - 1)]; }
  const Token& peek(size_t ahead = 0) const { return at(next_ + ahead); }
  const Token& previous() const { return at(next_ - 1); }
  // What follows a token, or for an opening bracket, what follows its closer.
  const Token& after(const Token& token) const { return at(std::max(token.index, token.closer) + 1); }

  antlr4::Token* get(size_t index) const override { return const_cast<Token*>(&at(index)); }
  antlr4::Token* LT(ssize_t ahead) override { return get(next_ + ahead - (ahead > 0)); }
  size_t LA(ssize_t ahead) override { return at(next_ + ahead - (ahead > 0)).type; }
  void consume() override { ++next_; }
  size_t index() override { return next_; }
  void seek(size_t index) override { next_ = index; }
  size_t size() override { return tokens_.size(); }
  // The parser never asks for these.
  ssize_t mark() override { return 0; }
  void release(ssize_t) override {}
  std::string getSourceName() const override { return {}; }
  antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  std::string getText() override { return {}; }
  std::string getText(const antlr4::misc::Interval&) override { return {}; }
  std::string getText(antlr4::RuleContext*) override { return {}; }
  std::string getText(antlr4::Token*, antlr4::Token*) override { return {}; }

 private:
  std::vector<Token> tokens_;
  size_t next_ = 0;
};

}  // namespace gomap::syntax
