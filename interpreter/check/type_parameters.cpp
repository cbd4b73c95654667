#include "check/type_parameters.h"

#include <stdexcept>

#include "check/interface_types.h"
#include "check/names.h"

namespace gomap::check {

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
  // Inference and substitution search the list, in time that grows with the square of its length.
  constexpr size_t kMaxTypeParameters = 1000;
  if (parameters.size() > kMaxTypeParameters) {
    throw std::length_error("too many type parameters: the limit is " + std::to_string(kMaxTypeParameters));
  }
  auto next = parameters.begin();
  for (const ast::Field* field : fields) {
    const Type* constraint = checkConstraint(context, field->typeExpr);
    for (size_t i = 0; i < field->names.size(); ++i) const_cast<types::TypeParam*>(*next++)->constraint = constraint;
  }
}

}  // namespace gomap::check
