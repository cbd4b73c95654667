#include "check/variables.h"

#include "types/selection.h"
#include "types/type_set.h"

namespace gomap::check {
namespace {

bool mayBeArray(const Type* type) {
  return !types::everyUnderlying(type, [](const Type* each) { return !each->is<types::Array>(); });
}

const Expr* directContainer(const Expr* expr) {
  if (const auto* paren = expr->as<ast::Paren>()) return paren->inner;
  if (const auto* selector = expr->as<ast::Selector>()) {
    const types::Selection* selection = selector->selection;
    if (!selection) return selector->name;
    return selection->kind == types::SelectionKind::Field && !selection->indirect ? selector->operand : nullptr;
  }
  const auto* index = expr->as<ast::Index>();
  return index && index->operand->type && mayBeArray(index->operand->type) ? index->operand : nullptr;
}

types::Var* containingVariable(const Expr* expr) {
  const auto* ident = outermostContainer(expr)->as<ast::Ident>();
  return ident && ident->object ? ident->object->as<types::Var>() : nullptr;
}

}  // namespace

const Expr* outermostContainer(const Expr* expr) {
  while (const Expr* container = directContainer(expr)) expr = container;
  return expr;
}

void markAddressTaken(const Expr* expr) {
  if (types::Var* variable = containingVariable(expr)) variable->addressTaken = true;
}

void markReassigned(const Expr* expr) {
  if (types::Var* variable = containingVariable(expr)) variable->reassigned = true;
}

}  // namespace gomap::check
