#include "check/cycles.h"

#include <algorithm>

#include "check/declarations.h"
#include "check/report.h"

namespace gomap::check {
namespace {

void reportCycle(Context& context, std::vector<Object*> cycle) {
  const auto isEarlier = [](const Object* left, const Object* right) { return left->pos < right->pos; };
  std::rotate(cycle.begin(), std::min_element(cycle.begin(), cycle.end(), isEarlier), cycle.end());
  const Object& first = *cycle.front();
  const std::string problem = first.is<types::TypeName>() ? "invalid recursive type" : "invalid cycle in declaration";
  if (cycle.size() == 1) {
    report(context, first.pos, "{}: {} refers to itself", problem, first.name);
  } else {
    report(context, first.pos, "{}{}{}{}", problem, first.is<types::TypeName>() ? " " : " of ", first.name,
           describeCycle(context, cycle));
  }
}

// Walks the parts that a value holds directly. A generic type is walked once, as declared, to learn which of its
// parameters it holds; for an instance the walk then goes on into just those arguments.
class ContainmentWalk {
 public:
  explicit ContainmentWalk(Context& context) : context_(context) {}

  // Adds the type parameters that the type holds. False if it holds a type that is not complete yet.
  bool visit(const Type* type, types::TypeParamList& held) {
    bool complete = true;
    const auto visitPart = [&](const Type* part) { complete &= visit(part, held); };
    if (const auto* array = type->as<types::Array>()) {
      visitPart(array->element);
    } else if (const auto* structure = type->as<types::Struct>()) {
      for (const types::Var* field : structure->fields) visitPart(field->type);
    } else if (const auto* interface = type->as<types::Interface>()) {
      for (const Type* embedded : interface->embedded) visitPart(embedded);
    } else if (const auto* alternatives = type->as<types::Union>()) {
      for (const types::Term& term : alternatives->terms) visitPart(term.type);
    } else if (const auto* parameter = type->as<types::TypeParam>()) {
      if (std::find(held.begin(), held.end(), parameter) == held.end()) held.push_back(parameter);
    } else if (const auto* alias = type->as<types::Alias>()) {
      if (!alias->target) unfinished_ = alias;
      return alias->target && visit(alias->target, held);
    } else if (const auto* named = type->as<types::Named>()) {
      const Summary summary = summarize(named->origin);
      complete = summary.complete;
      for (const types::TypeParam* own : summary.held) {
        const types::TypeParamList& declared = named->origin->typeParams;
        const bool given = own->index < named->typeArguments.size() && declared[own->index] == own;
        if (given) visitPart(named->typeArguments[own->index]);
      }
    }
    return complete;
  }

  // The type to blame after a visit that returned false.
  const Type* unfinished() const { return unfinished_; }

 private:
  struct Summary {
    types::TypeParamList held;
    bool complete = true;
  };

  Summary summarize(const types::Named* named) {
    auto& finiteTypes = context_.session.finiteTypes;
    if (named->object->package != context_.package() && named->typeParams.empty()) return {};
    if (const auto known = finiteTypes.find(named); known != finiteTypes.end()) return {known->second};
    if (const auto seen = incomplete_.find(named); seen != incomplete_.end()) return {seen->second, false};
    if (!named->definition) {
      unfinished_ = named;
      return {{}, false};
    }
    if (const auto start = std::find(path_.begin(), path_.end(), named->object); start != path_.end()) {
      reportCycle(context_, {start, path_.end()});
      std::for_each(start, path_.end(), invalidate);
      return {};
    }

    Summary summary;
    path_.push_back(named->object);
    summary.complete = visit(named->definition, summary.held);
    path_.pop_back();
    (summary.complete ? finiteTypes : incomplete_)[named] = summary.held;
    return summary;
  }

  Context& context_;
  const Type* unfinished_ = nullptr;
  std::vector<Object*> path_;
  std::unordered_map<const types::Named*, types::TypeParamList> incomplete_;
};

std::vector<Object*> cycleThrough(const Context& context, const Object* object) {
  const std::vector<Object*>& inProgress = context.session.inProgress();
  return {std::find(inProgress.rbegin(), inProgress.rend(), object).base() - 1, inProgress.end()};
}

}  // namespace

bool checkReferenceCycle(Context& context, Object* object) {
  if (context.trusted()) return true;
  const std::vector<Object*> cycle = cycleThrough(context, object);
  size_t values = 0;
  bool hasDefinedType = false;
  for (const Object* member : cycle) {
    values += member->is<types::Const>() || member->is<types::Var>();
    hasDefinedType |= member->is<types::TypeName>() && member->type->is<types::Named>();
  }
  // A cycle of values alone is reported with the order of initialisation.
  if (values == cycle.size() || (values == 0 && hasDefinedType)) return true;
  reportCycle(context, cycle);
  invalidate(object);
  return false;
}

void reportIncompleteType(Context& context, Pos pos, const Type* type) {
  const auto* named = type->as<types::Named>();
  Object* object = named ? named->object : type->as<types::Alias>()->object;
  if (object->resolution == types::Resolution::InProgress) {
    reportCycle(context, cycleThrough(context, object));
    invalidate(object);
  } else {
    report(context, pos, "invalid recursive type {}", type);
  }
}

void checkFiniteSize(Context& context, const Type* declared) {
  types::TypeParamList held;
  ContainmentWalk(context).visit(declared, held);
}

bool checkLayoutIsKnown(Context& context, Pos pos, const Type* type) {
  if (context.trusted() || context.session.inProgress().empty()) return true;
  types::TypeParamList held;
  ContainmentWalk walk(context);
  if (walk.visit(type, held)) return true;
  reportIncompleteType(context, pos, walk.unfinished());
  return false;
}

std::string describeCycle(const Context& context, std::span<Object* const> cycle) {
  std::string text;
  for (size_t i = 0; i < cycle.size(); ++i) {
    text += format(context, "\n\t{}: {} refers to {}", Where{cycle[i]->pos}, cycle[i]->name,
                   cycle[(i + 1) % cycle.size()]->name);
  }
  return text;
}

}  // namespace gomap::check
