#include "check/struct_types.h"

#include "check/names.h"
#include "check/report.h"
#include "check/type_expressions.h"

namespace gomap::check {
namespace {

std::string_view embeddingProblem(const Type* type) {
  const auto* pointer = types::unalias(type)->as<types::Pointer>();
  const Type* base = pointer ? pointer->element : type;
  if (types::isBasic(base, BasicKind::UnsafePointer)) return "unsafe.Pointer";
  if (types::under<types::Pointer>(base)) return "a pointer";
  if (types::isTypeParam(base)) return "a (pointer to a) type parameter";
  return pointer && types::isInterface(base) ? "a pointer to an interface" : "";
}

types::Var* embeddedField(Context& context, Expr* typeExpr, const Type* type) {
  auto* star = typeExpr->as<ast::Star>();
  const ast::Ident* name = nameOf(star ? star->operand : typeExpr);
  context.validate([type, pos = typeExpr->pos](Context& later) {
    const std::string_view problem = embeddingProblem(type);
    if (!problem.empty()) report(later, pos, "embedded field type cannot be {}", problem);
  });
  auto* field = context.newObject<types::Var>(name ? name->name : Symbol("_"), name ? name->pos : typeExpr->pos, type);
  field->embedded = true;
  return field;
}

}  // namespace

const Type* checkStructType(Context& context, ast::StructType& syntax) {
  auto* structure = types::make<types::Struct>();
  types::Scope names;
  for (const ast::Field* member : syntax.members) {
    const auto add = [&](types::Var* field) {
      field->isField = true;
      if (member->tag) field->tag = Value::ofString(member->tag->string).asString();
      if (const Object* other = field->name.isBlank() ? nullptr : names.insert(field)) {
        report(context, field->pos, "{} redeclared\n\t{}: other declaration of {}", field->name, Where{other->pos},
               field->name);
      } else {
        structure->fields.push_back(field);
      }
    };
    const Type* type = checkVariableType(context, member->typeExpr);
    if (member->names.empty()) add(embeddedField(context, member->typeExpr, type));
    for (ast::Ident* name : member->names) add(define<types::Var>(context, name, type));
  }
  return structure;
}

}  // namespace gomap::check
