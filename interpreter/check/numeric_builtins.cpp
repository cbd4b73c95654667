#include "check/numeric_builtins.h"

#include "check/assignability.h"
#include "check/report.h"
#include "check/untyped.h"
#include "constant/operations.h"
#include "types/identity.h"

namespace gomap::check {
namespace {

constexpr std::pair<BasicKind, BasicKind> kFloatsAndComplexes[] = {
    {BasicKind::Float32, BasicKind::Complex64},
    {BasicKind::Float64, BasicKind::Complex128},
    {BasicKind::UntypedFloat, BasicKind::UntypedComplex},
};

bool refuseTypeParameter(Context& context, const BuiltinCall& call, types::Traits accepted) {
  const Operand& operand = call.arguments[0];
  if (!types::isTypeParam(operand.type) || !types::allHave(operand.type, accepted)) return false;
  report(context, operand, "{} not supported as argument to built-in {} for go1.18 (see go.dev/issue/50937)", operand,
         call.name);
  return true;
}

bool matchComplexParts(Context& context, Operand& real, Operand& imaginary) {
  if (!real.isUntyped() || !imaginary.isUntyped()) {
    return real.isUntyped() ? takeType(context, real, imaginary.type) : takeType(context, imaginary, real.type);
  }
  if (!real.isConstant() || !imaginary.isConstant()) {
    return takeType(context, real, types::basic(BasicKind::Float64)) && takeType(context, imaginary, real.type);
  }
  for (Operand* part : {&real, &imaginary}) {
    if (!part->value.isNumeric() || part->value.imaginary().sign() != 0) continue;
    part->type = types::basic(BasicKind::UntypedFloat);
    part->value = part->value.toFloat();
  }
  return true;
}

}  // namespace

Operand checkComplex(Context& context, BuiltinCall& call) {
  Operand& real = call.arguments[0];
  Operand& imaginary = call.arguments[1];
  if (!matchComplexParts(context, real, imaginary)) return {};
  if (!types::identical(real.type, imaginary.type)) {
    return report(context, real, "invalid operation: {} (mismatched types {} and {})", &call.syntax, real.type,
                  imaginary.type);
  }
  if (refuseTypeParameter(context, call, types::kFloat)) return {};
  for (const auto& [part, whole] : kFloatsAndComplexes) {
    if (!types::isBasic(real.type, part)) continue;
    if (!real.isConstant() || !imaginary.isConstant()) return valueOf(types::basic(whole));
    return constantOf(types::basic(whole), Value::ofComplex(real.value, imaginary.value));
  }
  return report(context, real, "invalid argument: arguments have type {}, expected floating-point", real.type);
}

Operand checkComplexPart(Context& context, BuiltinCall& call) {
  Operand& operand = call.arguments[0];
  if (operand.isUntyped() && operand.value.isNumeric()) {
    operand.type = types::basic(BasicKind::UntypedComplex);
  } else if (!operand.isConstant() && !takeType(context, operand, types::basic(BasicKind::Complex128))) {
    return {};
  }
  if (refuseTypeParameter(context, call, types::kComplex)) return {};
  for (const auto& [part, whole] : kFloatsAndComplexes) {
    if (!types::isBasic(operand.type, whole)) continue;
    if (!operand.isConstant()) return valueOf(types::basic(part));
    return constantOf(types::basic(part),
                      (call.id == types::BuiltinId::Real ? operand.value.real() : operand.value.imaginary()).toFloat());
  }
  return report(context, operand, "invalid argument: argument has type {}, expected complex type", operand.type);
}

Operand checkMinOrMax(Context& context, BuiltinCall& call) {
  const auto better = call.id == types::BuiltinId::Min ? constant::Relation::Less : constant::Relation::Greater;
  Operand result = call.arguments[0];
  for (Operand& argument : call.arguments) {
    if (!types::allHave(argument.type, types::kOrdered)) {
      return report(context, argument, "invalid argument: {} cannot be ordered", argument);
    }
    if (!matchTypes(context, result, argument)) return {};
    if (!types::identical(result.type, argument.type)) {
      return report(context, argument, "invalid argument: mismatched types {} (previous argument) and {} (type of {})",
                    result.type, argument.type, argument.expr);
    }
    if (!argument.isConstant() || (result.isConstant() && constant::compare(argument.value, better, result.value))) {
      result = argument;
    }
  }
  if (result.isConstant()) return constantOf(result.type, result.value);
  const Type* type = types::defaultType(result.type);
  for (const Operand& argument : call.arguments) settle(context, argument.expr, type);
  return valueOf(type);
}

}  // namespace gomap::check
