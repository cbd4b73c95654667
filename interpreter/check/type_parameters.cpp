#include "check/type_parameters.h"

#include <unordered_set>

#include "check/interface_types.h"
#include "check/names.h"

namespace gomap::check {
namespace {

void appendParts(const Type* type, TypeList& parts) {
  const auto appendAll = [&](const auto& list) { parts.insert(parts.end(), list.begin(), list.end()); };
  const auto appendTypesOf = [&](const auto& objects) {
    for (const Object* object : objects) parts.push_back(object->type);
  };
  switch (type->kind) {
    case types::Kind::Pointer: parts.push_back(type->as<types::Pointer>()->element); break;
    case types::Kind::Slice: parts.push_back(type->as<types::Slice>()->element); break;
    case types::Kind::Array: parts.push_back(type->as<types::Array>()->element); break;
    case types::Kind::Chan: parts.push_back(type->as<types::Chan>()->element); break;
    case types::Kind::Map:
      parts.insert(parts.end(), {type->as<types::Map>()->key, type->as<types::Map>()->element});
      break;
    case types::Kind::Struct: appendTypesOf(type->as<types::Struct>()->fields); break;
    case types::Kind::Tuple: appendTypesOf(type->as<types::Tuple>()->variables); break;
    case types::Kind::Signature:
      parts.insert(parts.end(), {type->as<types::Signature>()->parameters, type->as<types::Signature>()->results});
      break;
    case types::Kind::Interface:
      appendTypesOf(type->as<types::Interface>()->methods);
      appendAll(type->as<types::Interface>()->embedded);
      break;
    case types::Kind::Union:
      for (const types::Term& term : type->as<types::Union>()->terms) parts.push_back(term.type);
      break;
    case types::Kind::Named: {
      const auto* named = type->as<types::Named>();
      appendAll(named->typeArguments);
      appendAll(named->outerArguments);
      if (named->outerArguments.empty()) appendAll(named->origin->outerParams);
      break;
    }
    case types::Kind::Alias: parts.push_back(types::unalias(type)); break;
    default: break;
  }
}

}  // namespace

types::TypeParam* declareTypeParameter(Context& context, ast::Ident* name, size_t index) {
  auto* object = define<types::TypeName>(context, name);
  auto* parameter = types::make<types::TypeParam>(object, static_cast<uint32_t>(index));
  parameter->constraint = types::universe().emptyInterface;
  name->mode = Mode::Type;
  name->type = object->type = parameter;
  declare(context, *context.scope, object);
  return parameter;
}

void declareTypeParameters(Context& context, ast::List<ast::Field> fields, types::TypeParamList& parameters) {
  for (const ast::Field* field : fields) {
    for (ast::Ident* name : field->names) parameters.push_back(declareTypeParameter(context, name, parameters.size()));
  }
  auto next = parameters.begin();
  for (const ast::Field* field : fields) {
    const Type* constraint = checkConstraint(context, field->typeExpr);
    for (size_t i = 0; i < field->names.size(); ++i) const_cast<types::TypeParam*>(*next++)->constraint = constraint;
  }
}

types::TypeParamList typeParametersIn(const Type* type) {
  if (type->is<types::Basic>()) return {};
  if (const auto* parameter = type->as<types::TypeParam>()) return {parameter};
  types::TypeParamList found;
  std::unordered_set<const Type*> seen;
  TypeList pending{type};
  while (!pending.empty()) {
    const Type* next = pending.back();
    pending.pop_back();
    if (next->is<types::Basic>() || !seen.insert(next).second) continue;
    if (const auto* parameter = next->as<types::TypeParam>()) found.push_back(parameter);
    appendParts(next, pending);
  }
  return found;
}

}  // namespace gomap::check
