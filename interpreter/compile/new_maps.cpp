// Making maps, and telling the trace which variable or field each one is made for.
#include <algorithm>

#include "compile/body.h"

namespace gomap::compile {
namespace {

// Whether Go's compiler can lay the value out without running anything.
bool isStatic(const ast::Expr* expr) {
  expr = ast::unparen(expr);
  if (const auto* pair = expr->as<ast::KeyValue>()) return isStatic(pair->element);
  if (expr->value || expr->mode == ast::Mode::Nil) return true;
  const auto* literal = expr->as<ast::CompositeLit>();
  return literal && isAggregate(literal->type) && std::ranges::all_of(literal->elements, isStatic);
}

// Go inserts the static entries first, so a computed key wins over an equal constant one wherever it stands.
std::vector<const ast::Expr*> inOrderOfInsertion(Expressions entries, const types::Map& map) {
  const auto isStaticAs = [](Type type, const ast::Expr* expr) {
    return structureOf<types::Interface>(type) ? expr->mode == ast::Mode::Nil : isStatic(expr);
  };
  std::vector<const ast::Expr*> ordered(entries.begin(), entries.end());
  std::stable_partition(ordered.begin(), ordered.end(), [&](const ast::Expr* entry) {
    const auto& pair = entry->to<ast::KeyValue>();
    return isStaticAs(map.key, pair.key) && isStaticAs(map.element, pair.element);
  });
  return ordered;
}

}  // namespace

void Body::mapLiteral(const ast::CompositeLit& literal, Value to) {
  const auto* map = structureOf<types::Map>(to.type);
  makeMap(literal, to, code_.constant(std::ssize(literal.elements)));
  for (const ast::Expr* element : inOrderOfInsertion(literal.elements, *map)) {
    const Temporaries temporaries(code_);
    const auto& pair = element->to<ast::KeyValue>();
    order({{pair.key, pair.element}});
    const Slot key = evaluateAs(map->key, {pair.key}).slot;
    const Value value = evaluateAs(map->element, {pair.element});
    code_.at(pair.pos);
    code_.write(Place::inMap(to, key), value);
  }
}

void Body::makeMap(const ast::Expr& expr, Value to, Slot hint) {
  code_.at(expr.pos);
  annotateMapName(expr);
  code_.emit(Op::MakeMap, to.slot, hint, 0, 0, code_.describe(to.type));
}

void Body::nameMap(const ast::Expr* source, source::Symbol name) {
  source = ast::unparen(source);
  const bool mayMake = source->is<ast::CompositeLit>() || source->is<ast::Call>();
  if (mayMake && types::under<types::Map>(typeOf(source))) mapNames_[source] = name;
}

void Body::annotateMapName(const ast::Expr& source) {
  if (const auto named = mapNames_.find(&source); named != mapNames_.end()) {
    code_.annotateNext().mapName = named->second.text();
  }
}

}  // namespace gomap::compile
