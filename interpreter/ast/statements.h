// The nodes for statements.
#pragma once

#include "ast/node.h"
#include "ast/operators.h"

namespace gomap::ast {

// Lists of statements leave out the empty ones, so this is found only under a label.
struct Empty : Tagged<Kind::Empty, Stmt> {
  void fields(auto&& visit) { visit(); }
};

// One const, var or type keyword with what it declares. At the top level of a snippet, also one FuncDecl.
struct DeclStmt : Tagged<Kind::DeclStmt, Stmt> {
  List<Decl> decls;
  void fields(auto&& visit) { visit(decls); }
};

struct Labeled : Tagged<Kind::Labeled, Stmt> {
  Ident* label = nullptr;
  Stmt* statement = nullptr;
  void fields(auto&& visit) { visit(label, statement); }
};

struct ExprStmt : Tagged<Kind::ExprStmt, Stmt> {
  Expr* expr = nullptr;
  void fields(auto&& visit) { visit(expr); }
};

// channel <- element
struct Send : Tagged<Kind::Send, Stmt> {
  Pos arrow{};
  Expr* channel = nullptr;
  Expr* element = nullptr;
  void fields(auto&& visit) { visit(channel, arrow, element); }
};

struct IncDec : Tagged<Kind::IncDec, Stmt> {
  Op op{};  // Add or Sub
  Pos opPos{};
  Expr* operand = nullptr;
  void fields(auto&& visit) { visit(operand, op, opPos); }
};

// left = right, left := right, or left op= right with one expression on each side.
struct Assign : Tagged<Kind::Assign, Stmt> {
  Op op = Op::None;
  bool define = false;  // the checker refuses what is not a name on the left of :=
  Pos opPos{};
  List<Expr> left;
  List<Expr> right;
  void fields(auto&& visit) { visit(left, op, define, opPos, right); }
};

// The checker refuses a `call` that is not a Call, here and in Defer.
struct Go : Tagged<Kind::Go, Stmt> {
  Expr* call = nullptr;
  void fields(auto&& visit) { visit(call); }
};

struct Defer : Tagged<Kind::Defer, Stmt> {
  Expr* call = nullptr;
  void fields(auto&& visit) { visit(call); }
};

struct Return : Tagged<Kind::Return, Stmt> {
  List<Expr> results;
  void fields(auto&& visit) { visit(results); }
};

struct Break : Tagged<Kind::Break, Stmt> {
  Ident* label = nullptr;  // may be null
  void fields(auto&& visit) { visit(label); }

  Stmt* target = nullptr;  // a For, Range, Switch, TypeSwitch or Select
};

struct Continue : Tagged<Kind::Continue, Stmt> {
  Ident* label = nullptr;  // may be null
  void fields(auto&& visit) { visit(label); }

  Stmt* target = nullptr;  // a For or Range
};

struct Goto : Tagged<Kind::Goto, Stmt> {
  Ident* label = nullptr;
  void fields(auto&& visit) { visit(label); }

  Labeled* target = nullptr;
};

struct Fallthrough : Tagged<Kind::Fallthrough, Stmt> {
  void fields(auto&& visit) { visit(); }
};

struct Block : Tagged<Kind::Block, Stmt> {
  List<Stmt> statements;
  Pos rbrace{};
  void fields(auto&& visit) { visit(statements, rbrace); }
};

// What an arm's `init` declares is in scope in all later arms and in the final else.
struct IfArm : Tagged<Kind::IfArm, Node> {
  Stmt* init = nullptr;  // may be null
  Expr* condition = nullptr;
  Block* body = nullptr;
  void fields(auto&& visit) { visit(init, condition, body); }
};

// An if with all its else-ifs, side by side so that a long chain is not deep.
struct If : Tagged<Kind::If, Stmt> {
  List<IfArm> arms;
  Block* elseBody = nullptr;  // may be null
  void fields(auto&& visit) { visit(arms, elseBody); }
};

struct CaseClause : Tagged<Kind::CaseClause, Node> {
  List<Expr> cases;  // values or types; empty for default
  Pos colon{};
  List<Stmt> body;
  void fields(auto&& visit) { visit(cases, colon, body); }

  types::Object* implicit = nullptr;  // this clause's own copy of a type switch's variable
};

struct Switch : Tagged<Kind::Switch, Stmt> {
  Stmt* init = nullptr;  // may be null
  Expr* tag = nullptr;   // may be null
  List<CaseClause> clauses;
  Pos rbrace{};
  void fields(auto&& visit) { visit(init, tag, clauses, rbrace); }
};

// switch init; variable := operand.(type)
struct TypeSwitch : Tagged<Kind::TypeSwitch, Stmt> {
  Stmt* init = nullptr;       // may be null
  Ident* variable = nullptr;  // may be null
  Expr* operand = nullptr;
  List<CaseClause> clauses;
  Pos rbrace{};
  void fields(auto&& visit) { visit(init, variable, operand, clauses, rbrace); }
};

struct CommClause : Tagged<Kind::CommClause, Node> {
  Stmt* communication = nullptr;  // null for default; the checker refuses all but a send or a receive
  Pos colon{};
  List<Stmt> body;
  void fields(auto&& visit) { visit(communication, colon, body); }
};

struct Select : Tagged<Kind::Select, Stmt> {
  List<CommClause> clauses;
  Pos rbrace{};
  void fields(auto&& visit) { visit(clauses, rbrace); }
};

struct For : Tagged<Kind::For, Stmt> {
  Stmt* init = nullptr;       // may be null
  Expr* condition = nullptr;  // may be null
  Stmt* post = nullptr;       // may be null
  Block* body = nullptr;
  void fields(auto&& visit) { visit(init, condition, post, body); }
};

// for variables := range operand
struct Range : Tagged<Kind::Range, Stmt> {
  bool define = false;
  Pos rangePos{};
  List<Expr> variables;  // the checker refuses more than the operand yields
  Expr* operand = nullptr;
  Block* body = nullptr;
  void fields(auto&& visit) { visit(variables, define, rangePos, operand, body); }
};

}  // namespace gomap::ast
