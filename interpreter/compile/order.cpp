// The order of evaluation.
//
// The specification orders calls and receives, and leaves open when variables are read. Programs come to rely on what
// Go's compiler does: it first evaluates the "eager" parts of a statement, from left to right, and reads variables
// afterwards, so `fmt.Println(n, increment())` prints the new n. gomap does the same.
#include "compile/body.h"

namespace gomap::compile {
namespace {

// Go passes most values to an interface by address, so one that has no address is copied out where it stands.
bool isCopiedForBoxing(const rt::Type& type) {
  if (type.size > 1 && type.size == type.alignment && !type.hasPointers) return false;
  return type.kind != rt::Kind::String && type.kind != rt::Kind::Slice && type.kind != rt::Kind::Interface;
}

}  // namespace

const Value* Body::evaluated(const ast::Expr* expr) const {
  if (evaluated_.empty()) return nullptr;
  const auto found = evaluated_.find(expr);
  return found == evaluated_.end() ? nullptr : &found->second;
}

// Evaluates an expression now, into slots that nothing will change.
void Body::fix(const ast::Expr* expr) {
  if (expr->value || expr->mode == ast::Mode::Nil || evaluated(expr)) return;
  const Value value = code_.allocateFor(typeOf(expr));
  evaluateInto(value.slot, expr);
  evaluated_[expr] = value;
}

// Makes it right to evaluate the operands one after the other, and convert them to the types wanted, if given.
void Body::order(Expressions operands, std::span<const Type> wanted) {
  EagerParts eager;
  for (size_t index = 0; index < operands.size(); ++index) {
    const ast::Expr* operand = operands[index];
    findEager(operand, eager);
    const bool boxed = index < wanted.size() && wanted[index] && types::isInterface(wanted[index]);
    const bool computed = operand->mode != ast::Mode::Variable && operand->mode != ast::Mode::Nil && !operand->value;
    if (boxed && computed && index + 1 < operands.size() && isCopiedForBoxing(*code_.describe(typeOf(operand)))) {
      eager.parts.push_back(operand);
    }
  }
  if (!eager.overtake) return;
  for (const ast::Expr* part : eager.parts) fix(part);
}

void Body::evaluateEager(Expressions operands) {
  EagerParts eager;
  for (const ast::Expr* operand : operands) findEager(operand, eager);
  for (const ast::Expr* part : eager.parts) fix(part);
}

void Body::findEager(const ast::Expr* operand, EagerParts& eager) const {
  std::vector<const ast::Expr*> pending{operand};
  const auto found = [&](const ast::Expr* expr) {
    eager.parts.push_back(expr);
    eager.overtake |= eager.sensitive;
  };
  // Null stands for the moment after an expression's operands, at which it reads memory or may panic.
  const auto descend = [&](std::initializer_list<const ast::Expr*> parts) {
    pending.insert(pending.end(), std::rbegin(parts), std::rend(parts));
  };

  while (!pending.empty()) {
    const ast::Expr* expr = pending.back();
    pending.pop_back();
    eager.sensitive |= !expr;
    if (!expr || expr->value || expr->mode == ast::Mode::Type || evaluated(expr)) continue;
    if (const types::Var* variable = variableNamed(expr)) {
      const auto local = variables_.find(variable);
      eager.sensitive |= local == variables_.end() || !local->second.inFrame();
    } else if (const auto* paren = expr->as<ast::Paren>()) {
      descend({paren->inner});
    } else if (const auto* selector = expr->as<ast::Selector>(); selector && selector->selection) {
      descend({selector->operand, nullptr});
    } else if (const auto* index = expr->as<ast::Index>()) {
      descend({index->operand, index->indices[0], nullptr});
    } else if (const auto* star = expr->as<ast::Star>()) {
      descend({star->operand, nullptr});
    } else if (const auto* pair = expr->as<ast::KeyValue>()) {
      descend({pair->element});
    } else if (const auto* unary = expr->as<ast::Unary>()) {
      unary->op == ast::Op::Receive ? found(expr) : descend({unary->operand});
    } else if (const auto* binary = expr->as<ast::Binary>()) {
      if (binary->op == ast::Op::Div || binary->op == ast::Op::Rem) descend({nullptr});
      ast::isLogical(binary->op) ? found(expr) : descend({binary->left, binary->right});
    } else if (const auto* call = expr->as<ast::Call>()) {
      call->callee->mode == ast::Mode::Type ? descend({call->arguments[0], nullptr}) : found(expr);
    } else if (const auto* literal = expr->as<ast::CompositeLit>()) {
      Type type = typeOf(expr);
      if (structureOf<types::Pointer>(type)) type = elementOf(type);
      if (structureOf<types::Map>(type)) {
        found(expr);
      } else {
        pending.insert(pending.end(), literal->elements.rbegin(), literal->elements.rend());
      }
    } else if (expr->is<ast::Slice>() || expr->is<ast::TypeAssert>()) {
      found(expr);
    }
  }
}

// The first phase of an assignment: the operands of the index expressions and indirections on its left.
void Body::fixOperands(const ast::Expr* target) {
  target = ast::unparen(target);
  if (const auto* star = target->as<ast::Star>()) return fix(star->operand);
  if (const auto* index = target->as<ast::Index>()) {
    structureOf<types::Array>(typeOf(index->operand)) ? fixOperands(index->operand) : fix(index->operand);
    return fix(index->indices[0]);
  }
  const auto* selector = target->as<ast::Selector>();
  if (!selector || !selector->selection) return;
  if (!selector->selection->indirect) return fixOperands(selector->operand);
  // The last pointer on the way may be an embedded field, for which there is no expression.
  Place field = place(selector);
  field.base = code_.compute(Op::Move, field.base);
  fixedFields_[selector] = field;
}

}  // namespace gomap::compile
