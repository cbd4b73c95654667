#include "check/type_expressions.h"

#include <algorithm>

#include "check/containment.h"
#include "check/expressions.h"
#include "check/function_body.h"
#include "check/imports.h"
#include "check/instances.h"
#include "check/interface_types.h"
#include "check/map_notes.h"
#include "check/names.h"
#include "check/report.h"
#include "check/signatures.h"
#include "check/struct_types.h"
#include "types/layout.h"
#include "types/type_set.h"

namespace gomap::check {
namespace {

constexpr int64_t kUnknownLength = -1;

constexpr int64_t kMaxChannelElementSize = 1 << 16;

std::string_view localKindName(const Context& context, const Object& variable) {
  if (!context.body) return "local variable";
  const types::Signature& signature = *context.body->signature;
  const auto isAmong = [&](const types::Tuple* tuple) { return std::ranges::count(tuple->variables, &variable) > 0; };
  if (&variable == signature.receiver) return "receiver";
  if (isAmong(signature.parameters)) return "parameter";
  return isAmong(signature.results) ? "result variable" : "local variable";
}

std::string_view objectKindName(const Context& context, const Object& object) {
  switch (object.kind) {
    case types::ObjectKind::Const: return "constant";
    case types::ObjectKind::Func: return "function";
    case types::ObjectKind::Builtin: return "built-in function";
    case types::ObjectKind::PackageName: return "package name";
    case types::ObjectKind::Nil: return "untyped nil";
    default: return object.packageLevel ? "package-level variable" : localKindName(context, object);
  }
}

const Type* typeNamedBy(Context& context, Operand operand, Expr* expr) {
  operand.expr = expr;
  if (operand.mode == Mode::Type) return operand.type;
  if (operand) report(context, expr, "{} is not a type", operand);
  return types::invalidType();
}

const Type* checkTypeName(Context& context, ast::Ident& name) {
  Object* object = context.scope->lookup(name.name);
  if (!object || object->is<types::TypeName>()) return typeNamedBy(context, checkName(context, name), &name);
  markUsed(object);
  report(context, &name, "{} ({}) is not a type", name.name, objectKindName(context, *object));
  return types::invalidType();
}

const Type* checkQualifiedType(Context& context, ast::Selector& selector) {
  if (const std::optional<Operand> name = checkQualifiedName(context, selector)) {
    return typeNamedBy(context, *name, &selector);
  }
  if (checkValueOrType(context, selector.operand)) report(context, selector.name, "{} is not a type", &selector);
  return types::invalidType();
}

int64_t checkArrayLength(Context& context, Expr* expr) {
  if (const auto* name = expr->as<ast::Ident>()) {
    Object* object = context.scope->lookup(name->name);

    if (!object || !object->is<types::Const>()) {
      report(context, expr, object ? "invalid array length {}" : "undefined array length {} or missing type constraint",
             name->name);
      return kUnknownLength;
    }
  }
  const Operand length = checkValue(context, expr);
  if (!length.isConstant()) {
    if (length) report(context, length, "array length {} must be constant", length);
    return kUnknownLength;
  }
  const bool isInteger = types::has(length.type, types::kInteger);
  const std::optional<int64_t> value = length.value.asInt64();
  if ((isInteger || length.isUntyped()) && value && *value >= 0) return *value;
  report(context, length, isInteger ? "invalid array length {}" : "array length {} must be integer", length);
  return kUnknownLength;
}

const Type* checkArrayType(Context& context, ast::ArrayType& syntax) {
  const bool isCounted = syntax.length->is<ast::Ellipsis>();
  if (isCounted) report(context, &syntax, "invalid use of [...] array (outside a composite literal)");
  const int64_t length = isCounted ? kUnknownLength : checkArrayLength(context, syntax.length);
  const Type* element = checkVariableType(context, syntax.element);
  if (length == kUnknownLength) return types::invalidType();
  const Type* array = types::make<types::Array>(element, length);
  checkSizeLimit(context, syntax.pos, array);
  return array;
}

const Type* checkMapType(Context& context, ast::MapType& syntax) {
  const Type* key = checkVariableType(context, syntax.key);
  context.validate([key, pos = syntax.key->pos](Context& later) {
    if (!types::isValid(types::underlying(key)) || types::isComparable(key)) return;
    report(later, pos, "invalid map key type {}{}", key,
           types::isTypeParam(key) ? " (missing comparable constraint)" : "")
        .note(notes::onInvalidKey(key));
  });
  return types::make<types::Map>(key, checkVariableType(context, syntax.element));
}

const Type* checkChannelType(Context& context, ast::ChanType& syntax) {
  const Type* element = checkVariableType(context, syntax.element);
  context.validateLast([element, pos = syntax.pos](Context& later) {
    if (types::hasVariableSize(element)) return;
    if (types::sizeOf(element) >= kMaxChannelElementSize) report(later, pos, "channel element type too large (>64kB)");
  });
  return types::make<types::Chan>(element, static_cast<types::ChanDirection>(syntax.direction));
}

const Type* checkPointerType(Context& context, ast::Star& syntax) {
  const Type* element = checkVariableType(context, syntax.operand);
  const auto* alias = element->as<types::Alias>();
  const bool isInError = (alias ? alias->target : element) == types::invalidType();
  if (isInError) return types::invalidType();
  return types::make<types::Pointer>(element);
}

const Type* buildType(Context& context, Expr* expr) {
  switch (expr->kind) {
    case ast::Kind::Ident: return checkTypeName(context, expr->to<ast::Ident>());
    case ast::Kind::Selector: return checkQualifiedType(context, expr->to<ast::Selector>());
    case ast::Kind::Paren: return checkType(context, expr->to<ast::Paren>().inner);
    case ast::Kind::Index: {
      auto& index = expr->to<ast::Index>();
      return instantiateType(context, checkPossiblyGenericType(context, index.operand), index);
    }
    case ast::Kind::Star: return checkPointerType(context, expr->to<ast::Star>());
    case ast::Kind::ArrayType: return checkArrayType(context, expr->to<ast::ArrayType>());
    case ast::Kind::SliceType:
      return types::make<types::Slice>(checkVariableType(context, expr->to<ast::SliceType>().element));
    case ast::Kind::MapType: return checkMapType(context, expr->to<ast::MapType>());
    case ast::Kind::ChanType: return checkChannelType(context, expr->to<ast::ChanType>());
    case ast::Kind::StructType: return checkStructType(context, expr->to<ast::StructType>());
    case ast::Kind::FuncType: return checkFunctionType(context, expr->to<ast::FuncType>());
    case ast::Kind::InterfaceType: return checkInterfaceType(context, expr->to<ast::InterfaceType>());
    case ast::Kind::Ellipsis: report(context, expr, "invalid use of ..."); return types::invalidType();
    default:
      report(context, expr, "{} is not a type", expr);
      checkForErrorsOnly(context, {&expr, 1});
      return types::invalidType();
  }
}

}  // namespace

const Type* annotateType(Expr* expr, const Type* type) {
  expr->mode = Mode::Type;
  return expr->type = type;
}

const Type* checkPossiblyGenericType(Context& context, Expr* expr) {
  const Type* type = buildType(context, expr);
  return annotateType(expr, checkNesting(context, expr->pos, type) ? type : types::invalidType());
}

const Type* checkType(Context& context, Expr* expr) {
  const Type* type = checkPossiblyGenericType(context, expr);
  if (!types::isGeneric(type)) return type;
  report(context, expr, "cannot use generic type {} without instantiation", type);
  return types::invalidType();
}

const Type* checkVariableType(Context& context, Expr* expr) {
  const Type* type = checkType(context, expr);
  requireVariableType(context, expr->pos, type);
  return type;
}

void requireVariableType(Context& context, Pos pos, const Type* type) {
  if (!type->is<types::Named>() && !type->is<types::Alias>() && !type->is<types::Interface>()) return;
  context.validate([pos, type](Context& later) {
    if (!types::isInterface(type)) return;
    const types::TypeSet& set = types::typeSet(type);
    if (set.isMethodSet()) return;
    report(later, pos, "cannot use type {} outside a type constraint: interface {}", type,
           set.comparable ? "is (or embeds) comparable" : "contains type constraints");
  });
}

}  // namespace gomap::check
