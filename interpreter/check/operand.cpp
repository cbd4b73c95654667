#include "check/operand.h"

#include "ast/print.h"
#include "types/spelling.h"
#include "types/type_set.h"

namespace gomap::check {
namespace {

std::string_view modeName(Mode mode) {
  switch (mode) {
    case Mode::Invalid: return "invalid operand";
    case Mode::NoValue: return "no value";
    case Mode::Builtin: return "built-in";
    case Mode::Type: return "type";
    case Mode::Constant: return "constant";
    case Mode::Variable: return "variable";
    case Mode::MapIndex: return "map index expression";
    case Mode::CommaOk: return "comma, ok expression";
    default: return "value";
  }
}

std::string describeType(const Type* type, const types::Package* from) {
  if (!types::isValid(type)) return " with invalid type";
  std::string text = types::isGeneric(type) ? " of generic " : " of ";
  const auto* parameter = types::unalias(type)->as<types::TypeParam>();
  if (!parameter && (type->is<types::Named>() || type->is<types::Alias>())) {
    const auto* basic = types::under<types::Basic>(type);
    text.append(basic ? basic->name : kindName(type)).append(" ");
  }
  text += "type " + types::spell(type, from);
  if (parameter && parameter->constraint) {
    text += " constrained by " + types::spell(parameter->constraint, from);
    if (types::typeSet(parameter).isEmpty()) text += " with empty type set";
  }
  return text;
}

}  // namespace

void annotate(Context& context, const Operand& operand) {
  Expr& expr = *operand.expr;
  expr.mode = operand.mode;
  expr.type = operand.type;
  expr.value = operand.isConstant() ? context.session.arena.make<Value>(operand.value) : nullptr;
}

std::string describe(const Operand& operand, const types::Package* from) {
  if (operand.isNil()) return operand.isUntyped() ? "nil" : "nil (of type " + types::spell(operand.type, from) + ")";
  const std::string expression = ast::print(*operand.expr);
  const bool hasType = operand.mode > Mode::Type;
  std::string text = expression + " (";
  if (hasType && operand.isUntyped()) text += types::spell(operand.type) + " ";
  text += modeName(operand.mode);
  if (operand.isConstant() && operand.value.text() != expression) text += " " + operand.value.text();
  if (hasType && !operand.isUntyped()) text += describeType(operand.type, from);
  return text + ")";
}

std::string_view kindName(const Type* type) {
  switch (types::underlying(type)->kind) {
    case types::Kind::Pointer: return "pointer";
    case types::Kind::Slice: return "slice";
    case types::Kind::Array: return "array";
    case types::Kind::Map: return "map";
    case types::Kind::Chan: return "chan";
    case types::Kind::Struct: return "struct";
    case types::Kind::Signature: return "func";
    case types::Kind::Interface: return "interface";
    default: return {};
  }
}

}  // namespace gomap::check
