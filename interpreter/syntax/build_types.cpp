#include "syntax/builder.h"

namespace gomap::syntax {
namespace {

// T, p.T or either with type arguments.
bool isTypeName(const ast::Expr* type) {
  return type->is<ast::Ident>() || type->is<ast::Selector>() || type->is<ast::Index>();
}

}  // namespace

ast::Expr* Builder::type(const G::TypeContext& context) {
  const Nesting nesting(*this, context);
  const Token& first = tokenOf(context.start);
  switch (first.type) {
    case G::NAME: return namedType(context);
    case G::STAR: return prefixed(first, type(*context.inner));
    case G::ARROW: return chanType(first.pos, ast::ChanDirection::Receive, *context.inner);
    case G::FUNC: return signature(first.pos, *context.shape, "function type");
    case G::LPAREN: {
      auto* paren = make<ast::Paren>(context);
      paren->inner = type(*context.inner);
      return paren;
    }
    default: return typeLiteral(*context.literal);
  }
}

ast::Expr* Builder::namedType(const G::TypeContext& context) {
  ast::Expr* named = name(context.name);
  if (context.member) named = selector(named, context.member);
  if (!context.instance) return named;
  auto* instance = make<ast::Index>(context);
  instance->operand = named;
  instance->lbracket = posOf(context.instance->start);
  instance->indices = each(context.instance->items, &Builder::type);
  instance->rbracket = posOf(context.instance->stop);
  return instance;
}

ast::Expr* Builder::typeLiteral(const G::TypeLiteralContext& context) {
  switch (tokenOf(context.start).type) {
    case G::CHAN:
      return chanType(posOf(context.start), context.arrow ? ast::ChanDirection::Send : ast::ChanDirection::Both,
                      *context.inner);
    case G::MAP: {
      auto* map = make<ast::MapType>(context);
      map->key = type(*context.key);
      map->element = type(*context.inner);
      return map;
    }
    case G::STRUCT: {
      auto* structure = make<ast::StructType>(context);
      structure->members = each(context.fields, &Builder::field);
      return structure;
    }
    case G::INTERFACE: {
      auto* interface = make<ast::InterfaceType>(context);
      interface->members = each(context.members, &Builder::interfaceMember);
      return interface;
    }
    default: break;
  }
  if (!context.dots && !context.length) {
    auto* slice = make<ast::SliceType>(context);
    slice->element = type(*context.inner);
    return slice;
  }
  auto* array = make<ast::ArrayType>(context);
  array->length = context.dots ? make<ast::Ellipsis>(posOf(context.dots)) : expression(*context.length);
  array->element = type(*context.inner);
  return array;
}

ast::ChanType* Builder::chanType(Pos pos, ast::ChanDirection direction, const G::TypeContext& element) {
  auto* channel = make<ast::ChanType>(pos);
  channel->direction = direction;
  channel->element = type(element);
  return channel;
}

ast::Field* Builder::field(const G::FieldContext& context) {
  ast::Field* field = makeField(names(context.names), type(*context.declared));
  if (field->names.empty()) {
    const auto* pointer = field->typeExpr->as<ast::Star>();
    const ast::Expr* embedded = pointer ? pointer->operand : field->typeExpr;
    if (embedded->is<ast::Paren>()) {
      errors_.syntax(embedded->pos, "cannot parenthesize embedded type");
    } else if (!isTypeName(embedded)) {
      errors_.unexpected(tokens_.after(tokenOf(context.start)), "expected name");
    }
  }
  if (context.tag) {
    field->tag = literal(context.tag);
    if (field->tag->literalKind != ast::LiteralKind::String) {
      errors_.syntax(field->tag->pos, "struct field tag must be a string");
    }
  }
  return field;
}

ast::Field* Builder::interfaceMember(const G::InterfaceMemberContext& context) {
  if (context.embedded) return makeField({}, constraint(*context.embedded));
  return makeField(listOf(name(context.name)),
                   signature(posOf(context.shape->start), *context.shape, "interface method"));
}

ast::Expr* Builder::constraint(const G::ConstraintContext& context) {
  ast::Expr* result = nullptr;
  for (size_t index = 0; index < context.terms.size(); ++index) {
    const Token& first = tokenOf(context.terms[index]->start);
    ast::Expr* term = type(*context.terms[index]->allowed);
    if (first.type == G::TILDE) term = prefixed(first, term);
    result = result ? binary(result, context.bars[index - 1], term) : term;
  }
  return result;
}

ast::FuncType* Builder::signature(Pos pos, const G::SignatureContext& context, std::string_view owner) {
  if (context.generics && !owner.empty()) {
    const std::string message = std::string(owner) + " must have no type parameters";
    if (owner == "interface method") {
      errors_.invalid(posOf(context.generics->start), message);
    } else {
      errors_.syntax(posOf(context.generics->start), message);
    }
  }
  auto* signature = make<ast::FuncType>(pos);
  signature->parameters = parameters(*context.inputs);
  if (context.outputs) signature->results = parameters(*context.outputs);
  if (context.output) signature->results = listOf(makeField({}, type(*context.output)));
  return signature;
}

ast::List<ast::Field> Builder::parameters(const G::ParametersContext& context) {
  std::vector<Entry> entries;
  for (const G::ParameterContext* item : context.items) {
    Entry& entry = entries.emplace_back(Entry{name(item->name), type(*item->declared)});
    if (!item->dots) continue;
    auto* variadic = make<ast::Ellipsis>(posOf(item->dots));
    variadic->element = std::exchange(entry.type, variadic);
  }
  if (std::any_of(entries.begin(), entries.end(), [](Entry entry) { return entry.name; })) {
    return groupByType(entries, context);
  }
  const ast::List<ast::Field> fields = arena_.array<ast::Field*>(entries.size());
  std::transform(entries.begin(), entries.end(), fields.begin(),
                 [&](Entry entry) { return makeField({}, entry.type); });
  return fields;
}

ast::List<ast::Field> Builder::typeParameters(const G::TypeParametersContext& context) {
  if (context.items.empty()) errors_.syntax(posOf(context.stop), "empty type parameter list");
  std::vector<Entry> entries;
  for (const G::TypeParameterContext* item : context.items) {
    entries.push_back({name(item->name), constraint(*item->bound)});
  }
  return groupByType(entries, context);
}

// In a list with names, each lone identifier is a name that takes the next type.
ast::List<ast::Field> Builder::groupByType(const std::vector<Entry>& entries, const Context& list) {
  const bool generic = list.getRuleIndex() == G::RuleTypeParameters;
  std::vector<ast::Field*> fields;
  std::vector<ast::Ident*> waiting;
  for (const Entry& entry : entries) {
    if (entry.name) {
      waiting.push_back(entry.name);
      fields.push_back(makeField(arena_.copy(std::exchange(waiting, {})), entry.type));
    } else if (auto* name = entry.type->as<ast::Ident>()) {
      waiting.push_back(name);
    } else {
      errors_.syntax(entry.type->pos, !generic              ? "missing parameter name"
                                      : entries.size() == 1 ? "missing type parameter name or invalid array length"
                                                            : "missing type parameter name");
      return {};
    }
  }
  if (!waiting.empty())
    errors_.syntax(posOf(list.stop), generic ? "missing type constraint" : "missing parameter type");
  return arena_.copy(fields);
}

ast::Field* Builder::makeField(ast::List<ast::Ident> names, ast::Expr* type) {
  auto* field = make<ast::Field>(names.empty() ? type->pos : names[0]->pos);
  field->names = names;
  field->typeExpr = type;
  return field;
}

}  // namespace gomap::syntax
