// The nodes for expressions and types. Only the checker can tell the two apart, so a type is an Expr.
#pragma once

#include <vector>

#include "ast/node.h"
#include "ast/operators.h"

namespace gomap::ast {

struct Ident : Tagged<Kind::Ident, Expr> {
  Symbol name;
  void fields(auto&& visit) { visit(name); }

  types::Object* object = nullptr;                    // what the name declares or refers to
  std::span<const types::Type* const> typeArguments;  // of the generic function that it names
};

enum class LiteralKind : uint8_t { Int, Float, Imaginary, Rune, String };

// The parser has refused malformed literals.
struct BasicLit : Tagged<Kind::BasicLit, Expr> {
  LiteralKind literalKind{};
  char32_t rune = 0;        // the value of a rune literal
  std::string_view text;    // as written, with its prefix, underscores or quotes
  std::string_view string;  // the value of a string literal
  void fields(auto&& visit) { visit(literalKind, rune, text, string); }
};

struct CompositeLit : Tagged<Kind::CompositeLit, Expr> {
  Expr* typeExpr = nullptr;  // null when elided
  List<Expr> elements;       // each may be a KeyValue
  Pos lbrace{}, rbrace{};
  void fields(auto&& visit) { visit(typeExpr, lbrace, elements, rbrace); }
};

struct KeyValue : Tagged<Kind::KeyValue, Expr> {
  Expr* key = nullptr;
  Expr* element = nullptr;
  void fields(auto&& visit) { visit(key, element); }
};

// What a function literal and a function declaration share.
struct Function : Tagged<Kind::Function, Node> {
  FuncType* signature = nullptr;
  Lazy<Block*> lazyBody;
  uint32_t bodyLength = 0;  // in bytes of source, braces included
  void fields(auto&& visit) { visit(signature, bodyLength, lazyBody); }

  bool hasBody() const { return lazyBody.tree || lazyBody.packed; }
  // Null for a function that is only declared. Unpacks a library function.
  Block* body() const { return lazyBody.get(); }
};

struct FuncLit : Tagged<Kind::FuncLit, Expr> {
  Function* function = nullptr;
  void fields(auto&& visit) { visit(function); }
};

struct Paren : Tagged<Kind::Paren, Expr> {
  Expr* inner = nullptr;
  void fields(auto&& visit) { visit(inner); }
};

// operand.name
struct Selector : Tagged<Kind::Selector, Expr> {
  Expr* operand = nullptr;
  Ident* name = nullptr;
  void fields(auto&& visit) { visit(operand, name); }

  const types::Selection* selection = nullptr;  // null for a name qualified by its package
};

// operand[index], or the instantiation operand[A, B]
struct Index : Tagged<Kind::Index, Expr> {
  Expr* operand = nullptr;
  List<Expr> indices;  // at least one
  Pos lbracket{}, rbracket{};
  void fields(auto&& visit) { visit(operand, lbracket, indices, rbracket); }
};

// operand[low:high:max]
struct Slice : Tagged<Kind::Slice, Expr> {
  Expr* operand = nullptr;
  Expr* low = nullptr;   // may be null
  Expr* high = nullptr;  // may be null if max is
  Expr* max = nullptr;   // may be null
  Pos lbracket{};
  void fields(auto&& visit) { visit(operand, lbracket, low, high, max); }
};

// operand.(T)
struct TypeAssert : Tagged<Kind::TypeAssert, Expr> {
  Expr* operand = nullptr;
  Expr* typeExpr = nullptr;  // null for a .(type) outside a type switch, which the checker refuses
  Pos dot{};
  void fields(auto&& visit) { visit(operand, dot, typeExpr); }
};

// A call or a conversion.
struct Call : Tagged<Kind::Call, Expr> {
  Expr* callee = nullptr;
  List<Expr> arguments;
  Pos lparen{}, rparen{};
  Pos ellipsis{};  // of the ... after the last argument, if there is one
  void fields(auto&& visit) { visit(callee, lparen, arguments, ellipsis, rparen); }
};

// *operand: an indirection or a pointer type.
struct Star : Tagged<Kind::Star, Expr> {
  Expr* operand = nullptr;
  void fields(auto&& visit) { visit(operand); }
};

struct Unary : Tagged<Kind::Unary, Expr> {
  Op op{};  // Add, Sub, Xor, Not, Address, Receive or Tilde
  Expr* operand = nullptr;
  void fields(auto&& visit) { visit(op, operand); }
};

struct Binary : Tagged<Kind::Binary, Expr> {
  Op op{};
  Pos opPos{};
  Expr* left = nullptr;  // may lead to any number of further Binary nodes: see leftSpine
  Expr* right = nullptr;
  void fields(auto&& visit) { visit(left, op, opPos, right); }
};

// The type ...T of a parameter, or the length in [...]T.
struct Ellipsis : Tagged<Kind::Ellipsis, Expr> {
  Expr* element = nullptr;  // null as a length
  void fields(auto&& visit) { visit(element); }
};

struct ArrayType : Tagged<Kind::ArrayType, Expr> {
  Expr* length = nullptr;
  Expr* element = nullptr;
  void fields(auto&& visit) { visit(length, element); }
};

struct SliceType : Tagged<Kind::SliceType, Expr> {
  Expr* element = nullptr;
  void fields(auto&& visit) { visit(element); }
};

// Names that share a type: fields, parameters, results or type parameters. In an interface, a method has one name and
// a FuncType, and an embedded element has none; unions are Binary nodes of Op::Or, and ~T is a Unary.
struct Field : Tagged<Kind::Field, Node> {
  List<Ident> names;  // empty when embedded or unnamed
  Expr* typeExpr = nullptr;
  BasicLit* tag = nullptr;  // may be null
  void fields(auto&& visit) { visit(names, typeExpr, tag); }
};

struct StructType : Tagged<Kind::StructType, Expr> {
  List<Field> members;
  void fields(auto&& visit) { visit(members); }
};

// Any parameter or result may have an Ellipsis for its type; the checker refuses the misplaced ones.
struct FuncType : Tagged<Kind::FuncType, Expr> {
  List<Field> parameters;
  List<Field> results;
  void fields(auto&& visit) { visit(parameters, results); }
};

struct InterfaceType : Tagged<Kind::InterfaceType, Expr> {
  List<Field> members;
  void fields(auto&& visit) { visit(members); }
};

struct MapType : Tagged<Kind::MapType, Expr> {
  Expr* key = nullptr;
  Expr* element = nullptr;
  void fields(auto&& visit) { visit(key, element); }
};

enum class ChanDirection : uint8_t { Both, Send, Receive };

struct ChanType : Tagged<Kind::ChanType, Expr> {
  ChanDirection direction{};
  Expr* element = nullptr;
  void fields(auto&& visit) { visit(direction, element); }
};

inline Expr* unparen(Expr* expr) {
  while (auto* paren = expr->as<Paren>()) expr = paren->inner;
  return expr;
}
inline const Expr* unparen(const Expr* expr) { return unparen(const_cast<Expr*>(expr)); }

// The Binary nodes down the left side of `root`, in the order of evaluation: the first one's left operand is the
// leftmost of the whole chain, and the last is `root`.
std::vector<Binary*> leftSpine(Binary& root);
std::vector<const Binary*> leftSpine(const Binary& root);

}  // namespace gomap::ast
