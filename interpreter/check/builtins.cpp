#include "check/builtins.h"

#include "check/assignability.h"
#include "check/calls.h"
#include "check/conversions.h"
#include "check/core_types.h"
#include "check/expressions.h"
#include "check/indexing.h"
#include "check/map_notes.h"
#include "check/names.h"
#include "check/numeric_builtins.h"
#include "check/paste_notes.h"
#include "check/report.h"
#include "check/type_expressions.h"
#include "check/unsafe_builtins.h"
#include "check/untyped.h"
#include "check/versions.h"
#include "types/identity.h"

namespace gomap::check {
namespace {

using types::BuiltinId;

struct Arity {
  size_t least;
  size_t most;
};

Arity arityOf(BuiltinId id) {
  using enum BuiltinId;
  switch (id) {
    case Recover: return {0, 0};
    case Print:
    case Println: return {0, SIZE_MAX};
    case Append:
    case Make:
    case Max:
    case Min: return {1, SIZE_MAX};
    case Complex:
    case Copy:
    case Delete:
    case Add:
    case Slice:
    case String: return {2, 2};
    default: return {1, 1};
  }
}

const Type* intType() { return types::basic(BasicKind::Int); }

// Text counts as bytes when it is the source of append or copy.
bool isTextForBytes(Context& context, const Operand& source, const Type* destination) {
  const auto* slice = core<types::Slice>(destination);
  const Type* text = coreTypeOrString(source.type);
  if (!slice || !types::identical(slice->element, types::universe().byte) || !text ||
      !types::has(text, types::kString)) {
    return false;
  }
  if (source.isUntyped()) settle(context, source.expr, types::defaultType(text));
  return true;
}

// The element type that all the operand's types share as slices; null after an error.
const Type* sliceElement(Context& context, const Operand& operand, std::string_view action) {
  const Type* element = nullptr;
  const Type* other = nullptr;
  const bool allSlices = types::everyUnderlying(operand.type, [&](const Type* each) {
    const auto* slice = each->as<types::Slice>();
    if (slice && !element) element = slice->element;
    if (slice && !types::identical(element, slice->element)) other = slice->element;
    return slice != nullptr;
  });
  if (!allSlices) {
    report(context, operand, "invalid {}: argument must be a slice; have {}", action,
           operand.isNil() ? MessagePart(operand.type) : MessagePart(operand))
        .note(notes::ifMap(operand.type, action == "append" ? notes::kAppend : notes::kCopy))
        .note(notes::onInterfaceElement(operand))
        .note(notes::onIterator(context, operand));
  } else if (other) {
    report(context, operand, "invalid {}: mismatched slice element types {} and {} in {}", action, element, other,
           operand);
  }
  return allSlices && !other ? element : nullptr;
}

Operand checkAppend(Context& context, BuiltinCall& call) {
  Operands& arguments = call.arguments;
  const Type* type = arguments[0].type;
  if (arguments.size() == 2 && call.syntax.ellipsis && isTextForBytes(context, arguments[1], type)) {
    return valueOf(type);
  }
  const Type* element = sliceElement(context, arguments[0], "append");
  if (!element) return {};

  types::Var slice(Symbol(), source::kNoPos, nullptr, type);
  types::Var added(Symbol(), source::kNoPos, nullptr, types::make<types::Slice>(element));
  const types::Tuple parameters({&slice, &added});
  passArguments(context, call.syntax, types::Signature(&parameters, types::universe().emptyTuple, true), arguments);
  return valueOf(type);
}

Operand checkCopy(Context& context, const BuiltinCall& call) {
  const Operand& destination = call.arguments[0];
  const Operand& source = call.arguments[1];
  if (isTextForBytes(context, source, destination.type)) return valueOf(intType());
  const Type* to = sliceElement(context, destination, "copy");
  if (!to) return {};
  const bool isText = types::allHave(source.type, types::kString);
  const Type* from = isText ? types::universe().byte : sliceElement(context, source, "copy");
  if (!from) return {};
  if (types::identical(to, from)) return valueOf(intType());
  return report(context, destination, "invalid copy: arguments {} and {} have different element types {} and {}",
                destination, source, to, from);
}

Operand checkLengthOrCapacity(Context& context, const BuiltinCall& call) {
  const Operand& operand = call.arguments[0];
  const bool isLength = call.id == BuiltinId::Len;
  const bool isMeasurable = types::everyUnderlying(operand.type, [&](const Type* each) {
    each = throughArrayPointer(each);
    return each->is<types::Array>() || each->is<types::Slice>() || each->is<types::Chan>() ||
           (isLength && (each->is<types::Map>() || types::has(each, types::kString)));
  });
  if (!isMeasurable) {
    if (!types::isValid(types::underlying(operand.type))) return {};
    return report(context, operand, "invalid argument: {} for built-in {}", operand, call.name)
        .note(notes::onUseAsMap(operand))
        .note(isLength ? "" : notes::ifMap(operand.type, notes::kCapacity))
        .note(notes::onLengthOfIterator(context, operand));
  }
  if (operand.isConstant()) return constantOf(intType(), Value::ofInt(operand.value.stringLength()));
  const auto* array = throughArrayPointer(operand.type)->as<types::Array>();
  return array && !context.sawCallOrReceive ? constantOf(intType(), Value::ofInt(array->length)) : valueOf(intType());
}

Operand checkClear(Context& context, const Operand& operand) {
  if (types::everyUnderlying(operand.type,
                             [](const Type* each) { return each->is<types::Map>() || each->is<types::Slice>(); })) {
    return noValue();
  }
  return report(context, operand,
                "invalid argument: cannot clear {}: argument must be (or constrained by) map or slice", operand)
      .note(notes::onPointer(operand.type));
}

Operand checkClose(Context& context, const Operand& operand) {
  std::string_view problem = "non-channel";
  const bool closable = types::everyUnderlying(operand.type, [&](const Type* each) {
    const auto* channel = each->as<types::Chan>();
    problem = channel ? "receive-only channel" : "non-channel";
    return channel && channel->direction != types::ChanDirection::Receive;
  });
  return closable ? noValue() : report(context, operand, "invalid operation: cannot close {} {}", problem, operand);
}

Operand checkDelete(Context& context, BuiltinCall& call) {
  const Operand& operand = call.arguments[0];
  const Type* key = nullptr;
  bool keysAgree = true;
  const bool allMaps = types::everyUnderlying(operand.type, [&](const Type* each) {
    const auto* map = each->as<types::Map>();
    if (map && key) keysAgree &= types::identical(key, map->key);
    return key = map ? map->key : nullptr;
  });
  if (!allMaps) {
    return report(context, operand, "invalid argument: {} is not a map", operand).note(notes::onUseAsMap(operand));
  }
  if (!keysAgree) {
    return report(context, operand, "invalid argument: maps of {} must have identical key types", operand);
  }
  return assign(context, call.arguments[1], key, Destination("argument to delete").withNote(notes::kKeyType))
             ? noValue()
             : Operand{};
}

std::string whyNotMakeable(const Context& context, const Type* type) {
  const bool eachIsMakeable = types::everyUnderlying(type, [](const Type* each) {
    return each->is<types::Slice>() || each->is<types::Map>() || each->is<types::Chan>();
  });
  const bool hasNoTypes = types::isTypeParam(type) && types::typeSet(type).terms.empty();
  return eachIsMakeable || hasNoTypes ? whyNoCoreType(context, type) : "type must be slice, map, or channel";
}

Operand checkMake(Context& context, ast::Call& call) {
  Expr* typeExpr = call.arguments[0];
  const ast::List<Expr> sizes = call.arguments.subspan(1);
  const Type* type = checkVariableType(context, typeExpr);
  const size_t least = core<types::Slice>(type) ? 1 : 0;
  const bool isMakeable = least > 0 || core<types::Map>(type) || core<types::Chan>(type);
  if (!isMakeable || sizes.size() < least || sizes.size() > least + 1) {
    checkForErrorsOnly(context, sizes);
    if (!types::isValid(types::underlying(type))) return {};
    if (isMakeable) {
      return report(context, &call, "invalid operation: {} expects {} or {} arguments; found {}", &call, least + 1,
                    least + 2, call.arguments.size())
          .note(notes::ifMap(type, notes::kCapacity));
    }
    return report(context, typeExpr, "invalid argument: cannot make {}: {}", typeExpr, whyNotMakeable(context, type));
  }
  std::vector<int64_t> constants;
  for (Expr* size : sizes) {
    const Operand operand = checkIndexValue(context, size);
    if (operand.isConstant()) constants.push_back(*operand.value.asInt64());
  }
  if (constants.size() == 2 && constants[0] > constants[1]) {
    report(context, sizes[0], "invalid argument: length and capacity swapped");
  }
  return valueOf(type);
}

Operand checkNew(Context& context, const ast::Call& call) {
  Expr* argument = call.arguments[0];
  Operand operand = checkValueOrType(context, argument);
  if (operand.mode == Mode::Type) {
    requireVariableType(context, argument->pos, operand.type);
  } else {
    if (!assign(context, operand, nullptr, "argument to new")) return {};
    requireFeature(context, Feature::NewOfValue, call.callee, "new({})", argument);
  }
  return valueOf(types::make<types::Pointer>(operand.type));
}

Operand checkPrint(Context& context, BuiltinCall& call) {
  for (Operand& argument : call.arguments) {
    if (!assign(context, argument, nullptr, {"argument to built-in", call.syntax.callee})) return {};
    if (types::under<types::Struct>(argument.type) || types::under<types::Array>(argument.type)) {
      context.validateLast([type = argument.type, pos = call.syntax.lparen](Context& later) {
        report(later, pos, "illegal types for operand: print\n\t{}", type);
      });
    }
  }
  return noValue();
}

void checkVersionOfBuiltin(Context& context, const BuiltinCall& call) {
  using enum BuiltinId;
  const auto require = [&](Feature feature, std::string_view pattern) {
    requireFeature(context, feature, call.syntax.callee, pattern, call.name);
  };
  switch (call.id) {
    case Clear: return require(Feature::ClearMinAndMax, "{}");
    case Max:
    case Min: return require(Feature::ClearMinAndMax, "built-in {}");
    case Add:
    case Slice: return require(Feature::UnsafeAddAndSlice, "unsafe.{}");
    case SliceData:
    case String:
    case StringData: return require(Feature::UnsafeStringsAndData, "unsafe.{}");
    default: return;
  }
}

Operand applyBuiltin(Context& context, BuiltinCall& call) {
  using enum BuiltinId;
  checkVersionOfBuiltin(context, call);
  switch (call.id) {
    case Append: return checkAppend(context, call);
    case Cap:
    case Len: return checkLengthOrCapacity(context, call);
    case Clear: return checkClear(context, call.arguments[0]);
    case Close: return checkClose(context, call.arguments[0]);
    case Complex: return checkComplex(context, call);
    case Copy: return checkCopy(context, call);
    case Delete: return checkDelete(context, call);
    case Imag:
    case Real: return checkComplexPart(context, call);
    case Make: return checkMake(context, call.syntax);
    case Max:
    case Min: return checkMinOrMax(context, call);
    case New: return checkNew(context, call.syntax);
    case Panic:
      return assign(context, call.arguments[0], types::universe().emptyInterface, "argument to panic") ? noValue()
                                                                                                       : Operand{};
    case Print:
    case Println: return checkPrint(context, call);
    case Recover: return valueOf(types::universe().emptyInterface);
    default: return checkUnsafeBuiltin(context, call);
  }
}

Operand checkArgumentsAndApply(Context& context, BuiltinCall& call) {
  ast::Call& syntax = call.syntax;
  if (syntax.ellipsis && call.id != BuiltinId::Append) {
    checkForErrorsOnly(context, syntax.arguments);
    return report(context, &syntax, "invalid operation: invalid use of ... with built-in {}", call.name);
  }
  const bool takesType = call.id == BuiltinId::Make || call.id == BuiltinId::New;
  if (!takesType) call.arguments = checkSources(context, syntax.arguments);
  for (Operand& argument : call.arguments) {
    const bool isAppended = call.id == BuiltinId::Append && &argument != call.arguments.data();
    if (!isAppended) argument = requireInstantiated(context, argument);
  }
  if (!allValid(call.arguments)) return {};

  const size_t count = takesType ? syntax.arguments.size() : call.arguments.size();
  const Arity arity = arityOf(call.id);
  if (count >= arity.least && count <= arity.most) return applyBuiltin(context, call);
  if (takesType) checkForErrorsOnly(context, syntax.arguments);
  return report(context, &syntax, "invalid operation: {} arguments for {} (expected {}, found {})",
                count < arity.least ? "not enough" : "too many", &syntax, arity.least, count);
}

}  // namespace

Operand checkBuiltinCall(Context& context, ast::Call& call) {
  const auto& builtin = *nameOf(call.callee)->object->as<types::Builtin>();
  BuiltinCall checked{builtin.id, call, builtin.name};
  const bool sawBefore = std::exchange(context.sawCallOrReceive, false);
  const Operand result = checkArgumentsAndApply(context, checked);
  context.sawCallOrReceive = sawBefore || !result.isConstant();
  return result;
}

std::optional<BuiltinId> calledBuiltin(Expr* expr) {
  const auto* call = ast::unparen(expr)->as<ast::Call>();
  if (!call || call->callee->mode != Mode::Builtin) return std::nullopt;
  return nameOf(call->callee)->object->as<types::Builtin>()->id;
}

bool mayDiscardResult(BuiltinId id) {
  using enum BuiltinId;
  return id == Clear || id == Close || id == Copy || id == Delete || id == Panic || id == Print || id == Println ||
         id == Recover;
}

}  // namespace gomap::check
