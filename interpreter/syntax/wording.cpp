#include "syntax/wording.h"

namespace gomap::syntax {
namespace {

using G = Grammar;

// What follows "unexpected <token>" or, if `whole`, the entire message. Without text, the expected token says it.
struct Wording {
  std::string_view text;
  bool whole = false;
};

constexpr Wording whole(std::string_view text) { return {text, true}; }

std::string_view spellingOf(size_t type) {
  switch (type) {
    case G::NAME: return "name";
    case G::LPAREN: return "(";
    case G::RPAREN: return ")";
    case G::LBRACKET: return "[";
    case G::RBRACKET: return "]";
    case G::LBRACE: return "{";
    case G::RBRACE: return "}";
    case G::COLON: return ":";
    case G::CHAN: return "chan";
    default: return "semicolon or newline";
  }
}

// A list was neither continued nor closed.
Wording inList(const RuleContext& list, const Token& before, const Token& found) {
  switch (list.getRuleIndex()) {
    case G::RuleArguments: return {"in argument list; possibly missing comma or )"};
    case G::RuleLiteralValue: return {"in composite literal; possibly missing comma or }"};
    case G::RuleParameters: return {"in parameter list; possibly missing comma or )"};
    case G::RuleTypeParameters: return {"in parameter list; possibly missing comma or ]"};
    case G::RuleTypeArguments: return {"in type argument list; possibly missing comma or ]"};
    case G::RuleSubscript: return {"expected comma or ]"};
    case G::RuleTypeLiteral:
      return {tokenOf(list.start).type == G::STRUCT ? "in struct type; possibly missing semicolon or newline or }"
                                                    : "in interface type; possibly missing semicolon or newline or }"};
    case G::RuleStatementLine:
      if (before.type == G::COLON && found.isAnyOf(G::CASE, G::DEFAULT)) return whole("missing statement after label");
      return {"at end of statement"};
    default: return {"in grouped declaration; possibly missing semicolon or newline or )"};
  }
}

// No type begins here.
Wording forType(const RuleContext& owner, const Token& before) {
  switch (owner.getRuleIndex()) {
    case G::RuleTypeSpec: return {"in type declaration"};
    case G::RuleTypeArguments:
      return before.type == G::LBRACKET ? Wording{"expected type argument list"} : Wording{"expected type"};
    case G::RuleParameter: return before.type == G::ELLIPSIS ? whole("... is missing type") : Wording{"expected )"};
    case G::RuleConstraintTerm:
      return {before.type == G::LBRACKET || before.type == G::COMMA ? "expected ]" : "expected ~ term or type"};
    case G::RuleField: return {before.type == G::NAME ? "expected type" : "expected field name or embedded type"};
    default:
      if (before.isAnyOf(G::CHAN, G::ARROW)) return whole("missing channel element type");
      return {"expected type"};
  }
}

// No statement begins here.
Wording forStatement(const RuleContext& statement) {
  if (isRule(parentOf(&statement), G::RuleTopLevel)) return {"expected statement or declaration"};
  const RuleContext* list = parentOf(parentOf(&statement));
  return {isRule(parentOf(list), G::RuleBlock) ? "expected }" : "expected case or default or }"};
}

Wording forBlock(const RuleContext& block, const Token& before) {
  if (before.type == G::ELSE) return whole("else must be followed by if or statement block");
  const RuleContext* owner = parentOf(&block);
  if (isRule(owner, G::RuleIfArm)) {
    return {static_cast<const G::IfArmContext*>(owner)->head->separator ? "expected { after if clause" : ""};
  }
  return {static_cast<const G::StatementContext*>(owner)->loop->separator ? "expected { after for clause" : ""};
}

Wording forTopLevel(const G::TopLevelContext& item, const Token& before, const Token& found) {
  if (item.executed) return {"at end of statement"};
  if (&found != item.start) return {"after top level declaration"};
  if (found.type == G::LBRACE && before.text == "\n") return whole("unexpected semicolon or newline before {");
  return whole("non-declaration statement outside function body");
}

Wording wordingOf(const Mismatch& mismatch) {
  const auto& [rule, expected, tokens] = mismatch;
  const Token& found = tokens.peek();
  const Token& before = tokens.previous();
  const bool closing = expected == G::RPAREN || expected == G::RBRACKET || expected == G::RBRACE;
  switch (rule.getRuleIndex()) {
    case G::RuleComma:
    case G::RuleSemicolon: return inList(*parentOf(&rule), before, found);
    case G::RuleArguments:
    case G::RuleLiteralValue:
    case G::RuleParameters:
    case G::RuleTypeParameters:
    case G::RuleTypeArguments: return closing ? inList(rule, before, found) : Wording{};
    case G::RulePackageClause: return {expected == G::NAME ? "" : "after package clause"};
    case G::RuleTopLevel: return forTopLevel(static_cast<const G::TopLevelContext&>(rule), before, found);
    case G::RuleImportDecl:
    case G::RuleImportSpec: return {"expected import path in quotes"};
    case G::RuleDeclaration: return {closing ? "" : "expected name"};
    case G::RuleVarSpec: return {expected == G::NAME ? "" : found.type == G::DEFINE ? "expected =" : "expected type"};
    case G::RuleFunctionDecl: return {before.type == G::FUNC ? "expected name or (" : ""};
    case G::RuleType: return expected ? Wording{} : forType(*parentOf(&rule), before);
    case G::RuleTerm: return {expected ? "" : "expected expression"};
    case G::RuleSuffix: return {before.type == G::DOT ? "expected name or (" : expected ? "" : "expected type"};
    case G::RuleSubscript:
      if (!expected) return {found.type == G::RBRACKET ? "expected operand" : "expected expression"};
      return {static_cast<const G::SubscriptContext&>(rule).colon ? "" : "expected comma, : or ]"};
    case G::RuleElement:
    case G::RuleRightSide: return {"expected expression"};
    case G::RuleBlock: return closing ? Wording{} : forBlock(rule, before);
    case G::RuleStatement: return expected == G::NAME ? Wording{} : forStatement(rule);
    case G::RuleSimpleStatement: return {"expected := or = or comma"};
    case G::RuleForHeader: return {before.type == G::SEMICOLON ? "expected for loop condition" : ""};
    case G::RuleSwitchStatement:
      if (closing) return {};
      return static_cast<const G::SwitchStatementContext&>(rule).head->separator
                 ? whole("missing { after switch clause")
                 : Wording{};
    case G::RuleSelectStatement: return closing ? Wording{} : whole("missing { after select clause");
    case G::RuleCaseClause:
    case G::RuleCommClause: return {expected ? "" : "expected case or default or }"};
    default: return {};
  }
}

}  // namespace

void reportMismatch(const Mismatch& mismatch, Errors& errors) {
  const Token& found = mismatch.tokens.peek();
  const Wording wording = wordingOf(mismatch);
  if (wording.whole) return errors.syntax(found.pos, std::string(wording.text));
  const std::string expectation = "expected " + std::string(spellingOf(mismatch.expected));
  errors.unexpected(found.pos, found.describe(), wording.text.empty() ? expectation : wording.text);
}

}  // namespace gomap::syntax
