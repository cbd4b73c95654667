#include "check/assertions.h"

#include "check/expressions.h"
#include "check/implements.h"
#include "check/report.h"
#include "check/type_expressions.h"

namespace gomap::check {

Operand checkAssertion(Context& context, ast::TypeAssert& assertion) {
  const Operand operand = checkValue(context, assertion.operand);
  if (!operand) return {};
  if (!assertion.typeExpr) {
    return report(context, &assertion, "invalid syntax tree: use of .(type) outside type switch");
  }
  if (types::isTypeParam(operand.type)) {
    return report(context, operand, "invalid operation: cannot use type assertion on type parameter value {}", operand);
  }
  if (!types::isInterface(operand.type)) {
    return report(context, operand, "invalid operation: {} is not an interface", operand);
  }
  const Type* type = checkVariableType(context, assertion.typeExpr);
  const std::string cause = whyImpossible(context, operand.type, type);
  if (!cause.empty()) {
    report(context, &assertion, "impossible type assertion: {}\n\t{} does not implement {} {}", &assertion, type,
           operand.type, cause);
  }
  return {Mode::CommaOk, type};
}

std::string whyImpossible(const Context& context, const Type* interface, const Type* type) {
  if (types::isInterface(type) || types::isTypeParam(type)) return {};
  const types::MissingMethod missing = types::missingMethod(type, interface);
  return missing && !hasInvalidEmbedding(type) ? describeMissingMethod(context, type, missing) : "";
}

}  // namespace gomap::check
