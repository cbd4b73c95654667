#include "check/calls.h"

#include <algorithm>

#include "check/assignability.h"
#include "check/builtins.h"
#include "check/conversions.h"
#include "check/core_types.h"
#include "check/expressions.h"
#include "check/inference.h"
#include "check/report.h"
#include "types/parts.h"

namespace gomap::check {
namespace {

std::string summarizeType(const Context& context, const Type* type) {
  if (!types::isValid(type)) return "unknown type";
  if (types::isBasic(type, BasicKind::UntypedNil)) return "nil";
  if (types::isUntyped(type) && types::has(type, types::kNumeric)) return "number";
  return format(context, "{}", types::defaultType(type));
}

// The parameter that each argument goes to; nothing after an error.
std::optional<TypeList> pairWithParameters(Context& context, const ast::Call& call, const types::Signature& signature,
                                           const Operands& arguments) {
  if (call.ellipsis && !signature.variadic) {
    report(context, &call, "cannot use ... in call to non-variadic {}", call.callee);
    return std::nullopt;
  }
  if (call.ellipsis && arguments.size() > call.arguments.size()) {
    report(context, &call, "cannot use ... with {}-valued {}", arguments.size(), call.arguments[0]);
    return std::nullopt;
  }
  const std::vector<types::Var*>& declared = signature.parameters->variables;
  const bool gathers = signature.variadic && !call.ellipsis;
  const size_t fixed = declared.size() - gathers;
  if (arguments.size() < fixed || (arguments.size() > fixed && !gathers)) {
    const bool tooMany = arguments.size() > fixed;
    const Expr* culprit = tooMany ? arguments[fixed].expr : arguments.empty() ? &call : arguments.back().expr;
    report(context, culprit, "{} arguments in call to {}{}", tooMany ? "too many" : "not enough", call.callee,
           describeCountMismatch(context, arguments, call.ellipsis, *signature.parameters, signature.variadic));
    return std::nullopt;
  }
  TypeList parameters;
  parameters.reserve(arguments.size());
  for (size_t i = 0; i < arguments.size(); ++i) {
    parameters.push_back(i < fixed ? declared[i]->type : declared.back()->type->as<types::Slice>()->element);
  }
  return parameters;
}

Operand resultOf(const types::Signature& signature) {
  const types::Tuple& results = *signature.results;
  if (results.empty()) return noValue();
  return valueOf(results.size() == 1 ? results.at(0) : &results);
}

Operand reportNotCallable(Context& context, const Operand& callee) {
  if (!callee || !types::isValid(types::underlying(callee.type))) return {};
  for (const types::Term& term : types::typeSet(callee.type).terms) {
    if (types::under<types::Signature>(term.type)) continue;
    return report(context, callee, "invalid operation: cannot call {}: {} is not a function", callee, term.type);
  }
  if (!types::coreType(callee.type)) {
    return report(context, callee, "invalid operation: cannot call {}: {}", callee,
                  whyNoCoreType(context, callee.type));
  }
  return report(context, callee, "invalid operation: cannot call {}: {} is not a function", callee, callee.type);
}

// The number of arguments is unknown if they come from a call that is in error.
bool isCountKnown(const ast::Call& call, const Operands& arguments) {
  return call.arguments.size() != 1 || arguments[0] || !ast::unparen(call.arguments[0])->is<ast::Call>();
}

bool inferIfNeeded(Context& context, const ast::Call& call, Operand& callee, Operands& arguments) {
  const auto isGeneric = [](const Operand& operand) { return operand.isGenericFunction(); };
  if (!isGeneric(callee) && std::none_of(arguments.begin(), arguments.end(), isGeneric)) return true;
  const auto parameters = pairWithParameters(context, call, *core<types::Signature>(callee.type), arguments);
  return parameters && allValid(arguments) && inferFromArguments(context, call, callee, *parameters, arguments);
}

Operand checkFunctionCall(Context& context, ast::Call& call, Operand callee) {
  context.sawCallOrReceive = true;
  if (!core<types::Signature>(callee.type)) {
    checkForErrorsOnly(context, call.arguments);
    return reportNotCallable(context, callee);
  }
  Operands arguments = checkSources(context, call.arguments);
  const bool canPass = isCountKnown(call, arguments) && inferIfNeeded(context, call, callee, arguments);
  const types::Signature& signature = *core<types::Signature>(callee.type);
  if (canPass) passArguments(context, call, signature, arguments);
  if (callee.isGenericFunction() && !types::typeParametersIn(signature.results).empty()) return {};
  return resultOf(signature);
}

}  // namespace

Operand checkCall(Context& context, ast::Call& call) {
  Operand callee = checkAnything(context, call.callee);
  if (callee.mode == Mode::Builtin) return checkBuiltinCall(context, call);
  if (callee.mode == Mode::Type) callee = requireInstantiated(context, callee);
  if (callee.mode == Mode::Type) return checkConversion(context, call, callee.type);
  if (callee.mode == Mode::NoValue) callee = report(context, callee, "{} used as value or type", callee);
  return checkFunctionCall(context, call, requireValue(context, callee));
}

void passArguments(Context& context, const ast::Call& call, const types::Signature& signature, Operands& arguments) {
  const auto parameters = pairWithParameters(context, call, signature, arguments);
  if (!parameters) return;
  for (size_t i = 0; i < arguments.size(); ++i) {
    assign(context, arguments[i], (*parameters)[i], {"argument to", call.callee});
  }
}

std::string describeCountMismatch(const Context& context, const Operands& have, bool spread, const types::Tuple& want,
                                  bool variadic) {
  std::string text = "\n\thave (";
  for (const Operand& operand : have) {
    text += (&operand == have.data() ? "" : ", ") + summarizeType(context, operand.type);
  }
  text += spread ? "...)\n\twant (" : ")\n\twant (";
  for (size_t i = 0; i < want.size(); ++i) {
    const bool gathers = variadic && i + 1 == want.size();
    text.append(i == 0 ? "" : ", ").append(gathers ? "..." : "");
    text += summarizeType(context, gathers ? want.at(i)->as<types::Slice>()->element : want.at(i));
  }
  return text + ")";
}

}  // namespace gomap::check
