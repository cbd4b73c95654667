#include "check/ranges.h"

#include "check/assignability.h"
#include "check/assignments.h"
#include "check/core_types.h"
#include "check/expressions.h"
#include "check/map_notes.h"
#include "check/names.h"
#include "check/paste_notes.h"
#include "check/report.h"
#include "check/statements.h"
#include "check/versions.h"
#include "types/identity.h"

namespace gomap::check {
namespace {

// The types of what each iteration yields, or why there can be none, which may be an empty text.
using Iteration = std::variant<TypeList, std::string>;

Iteration iterateFunction(const Context& context, const types::Signature& function) {
  if (!allows(context, Feature::RangeOverFunction)) return describeRequirement(context, Feature::RangeOverFunction);
  const auto refusal = [](const char* cause) {
    return std::string("func must be func(yield func(...) bool): ") + cause;
  };
  if (function.parameters->size() != 1) return refusal("wrong argument count");
  if (!function.results->empty()) return refusal("unexpected results");
  const auto* yield = core<types::Signature>(function.parameters->at(0));
  if (!yield) return refusal("argument is not func");
  if (yield->parameters->size() > 2) return refusal("yield func has too many parameters");
  if (yield->variadic) return format(context, "yield func of type {} cannot be variadic", yield);
  if (yield->results->size() != 1 || !types::has(yield->results->at(0), types::kBoolean)) {
    return refusal("yield func does not return bool");
  }
  if (!types::identical(yield->results->at(0), types::basic(BasicKind::Bool))) {
    return refusal("yield func returns user-defined boolean, not bool");
  }
  TypeList yielded;
  for (const types::Var* parameter : yield->parameters->variables) yielded.push_back(parameter->type);
  return yielded;
}

bool isSendOnly(const Type* type) {
  const auto* channel = types::under<types::Chan>(type);
  return channel && channel->direction == types::ChanDirection::Send;
}

Iteration iterate(const Context& context, const Type* type) {
  for (const types::Term& term : types::typeSet(type).terms) {
    if (isSendOnly(term.type)) return format(context, "receive from send-only channel {}", term.type);
  }
  if (isSendOnly(type)) return format(context, "receive from send-only channel {}", type);
  const Type* base = types::coreType(type);
  if (!base) return whyNoCoreType(context, type);
  base = throughArrayPointer(base);
  const Type* index = types::basic(BasicKind::Int);
  if (const auto* map = base->as<types::Map>()) return TypeList{map->key, map->element};
  if (const auto* slice = base->as<types::Slice>()) return TypeList{index, slice->element};
  if (const auto* array = base->as<types::Array>()) return TypeList{index, array->element};
  if (const auto* function = base->as<types::Signature>()) return iterateFunction(context, *function);
  if (const auto* channel = base->as<types::Chan>()) return TypeList{channel->element};
  if (types::has(base, types::kString)) return TypeList{index, types::universe().rune};
  if (!types::has(base, types::kInteger)) return std::string();
  if (!allows(context, Feature::RangeOverInteger)) return describeRequirement(context, Feature::RangeOverInteger);
  return TypeList{type};
}

// One value for each variable, invalid where there is none to give.
Operands iterationValues(Context& context, const ast::Range& loop, const Operand& operand) {
  Operands values(loop.variables.size());
  if (!operand || !types::isValid(types::underlying(operand.type))) return values;
  const Iteration iteration = iterate(context, operand.type);
  if (const auto* cause = std::get_if<std::string>(&iteration)) {
    report(context, operand, "cannot range over {}{}", operand, because(*cause)).note(notes::onUseAsMap(operand));
    return values;
  }
  const auto& yielded = std::get<TypeList>(iteration);
  if (values.size() > yielded.size()) {
    const Expr* extra = loop.variables[yielded.size()];
    if (yielded.size() == 2) {
      report(context, extra, "range clause permits at most two iteration variables");
    } else {
      const std::string note = notes::onIndexOfIterator(context, loop, operand);
      report(context, extra, "range over {} permits {}", operand,
             yielded.empty() ? "no iteration variables" : "only one iteration variable")
          .note(note);
      if (!note.empty()) return values;  // the first variable was meant as an index
    }
  }
  for (size_t i = 0; i < std::min(values.size(), yielded.size()); ++i) {
    // An untyped count takes the type of the variable.
    values[i] =
        types::has(operand.type, types::kInteger) ? operand : Operand{Mode::Value, yielded[i], {}, loop.variables[i]};
  }
  return values;
}

void declareIterationVariables(Context& context, const ast::Range& loop, const Operands& values) {
  bool anyNew = false;
  for (size_t i = 0; i < values.size(); ++i) {
    auto* name = loop.variables[i]->as<ast::Ident>();
    anyNew |= !name || !name->name.isBlank();
    if (!name) {
      report(context, loop.variables[i], "invalid syntax tree: cannot declare {}", loop.variables[i]);
      continue;
    }
    auto* variable = define<types::Var>(context, name);
    initializeVariable(context, variable, values[i], "range clause");
    variable->used = !values[i] || !types::isValid(values[i].type);
    annotateDefinition(name, variable);
    declareVariable(context, variable);
  }
  if (!anyNew) report(context, &loop, "no new variables on left side of :=");
}

}  // namespace

void checkRange(Context& context, ast::Range& loop) {
  Operand operand = checkValue(context, loop.operand);
  const Operands values = iterationValues(context, loop, operand);
  if (loop.define) {
    declareIterationVariables(context, loop, values);
  } else {
    const bool counts = types::has(operand.type, types::kInteger);
    for (size_t i = 0; i < values.size(); ++i) {
      assignTo(context, loop.variables[i], values[i], counts ? "range clause" : "assignment");
    }
    const Type* counter = loop.operand->type;
    if (counts && !types::allHave(counter, types::kInteger)) {
      report(context, loop.variables[0], "cannot use iteration variable of type {}", counter);
    }
  }
  const bool isStillUntyped = operand && !operand.isNil() && types::isUntyped(loop.operand->type);
  if (isStillUntyped && (values.empty() || types::has(operand.type, types::kString))) {
    assign(context, operand, nullptr, "range clause");
  }
  checkBlock(context, *loop.body);
}

}  // namespace gomap::check
