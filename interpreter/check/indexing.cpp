#include "check/indexing.h"

#include <algorithm>

#include "check/assignability.h"
#include "check/constants.h"
#include "check/core_types.h"
#include "check/expressions.h"
#include "check/instances.h"
#include "check/map_notes.h"
#include "check/paste_notes.h"
#include "check/report.h"
#include "check/untyped.h"
#include "check/variables.h"
#include "types/identity.h"

namespace gomap::check {
namespace {

// What indexing some type gives.
struct Indexing {
  const Type* element = nullptr;  // null if it cannot be indexed
  Mode mode = Mode::Variable;
  int64_t length = kNoLimit;
  const Type* key = nullptr;  // of a map
};

Indexing indexingOf(const Operand& operand, const Type* base) {
  if (types::has(base, types::kString)) {
    return {types::universe().byte, Mode::Value, operand.isConstant() ? operand.value.stringLength() : kNoLimit};
  }
  if (const auto* slice = base->as<types::Slice>()) return {slice->element};
  if (const auto* map = base->as<types::Map>()) return {map->element, Mode::MapIndex, kNoLimit, map->key};
  const auto* array = throughArrayPointer(base)->as<types::Array>();
  if (!array) return {};
  return {array->element, operand.mode == Mode::Variable || array != base ? Mode::Variable : Mode::Value,
          array->length};
}

// The types in a type parameter's set must have the same element type. If any is a map, all must be, with the same key
// type.
Indexing commonIndexing(const Operand& operand) {
  Indexing common;
  const bool agree = types::everyUnderlying(operand.type, [&](const Type* base) {
    const Indexing each = indexingOf(operand, base);
    if (!common.element) return (common = each).element != nullptr;
    if (!each.element || !types::identical(each.element, common.element) || !each.key != !common.key) return false;
    if (each.mode == Mode::Value) common.mode = Mode::Value;
    if (each.length != kNoLimit && each.length < common.length) common.length = each.length;
    return !each.key || types::identical(each.key, common.key);
  });
  return agree ? common : Indexing{};
}

// A constant string that is indexed or sliced is needed at run time.
void settleString(Context& context, const Operand& operand) {
  if (operand.isUntyped()) settle(context, operand.expr, types::defaultType(operand.type));
}

Operand checkElement(Context& context, ast::Index& index, const Operand& operand) {
  const Indexing indexing = commonIndexing(operand);
  if (!indexing.element) {
    if (operand && types::isValid(throughArrayPointer(operand.type))) {
      report(context, index.lbracket, "cannot index {}", operand)
          .note(notes::onUseAsMap(operand))
          .note(notes::onIterator(context, operand));
    }
    checkForErrorsOnly(context, index.indices);
    return {};
  }
  if (index.indices.size() > 1) {
    report(context, index.indices[1], "invalid operation: more than one index");
    checkForErrorsOnly(context, index.indices.subspan(1));
  }
  if (indexing.key) {
    Operand key = checkValue(context, index.indices[0]);
    assign(context, key, indexing.key, Destination("map index").withNote(notes::kKeyType));
  } else {
    settleString(context, operand);
    checkIndexValue(context, index.indices[0], indexing.length);
  }
  return {indexing.mode, indexing.element};
}

struct Slicing {
  const Type* result = nullptr;  // null after an error
  int64_t length = kNoLimit;
};

Slicing slicingOf(Context& context, const ast::Slice& slice, const Operand& operand) {
  const Type* base = coreTypeOrString(operand.type);
  if (!base) {
    const bool hasTerms = !types::typeSet(operand.type).terms.empty();
    report(context, operand, "cannot slice {}: {}", operand,
           hasTerms ? whyNoCoreType(context, operand.type) : format(context, "no specific type in {}", operand.type));
  } else if (base->is<types::Slice>()) {
    return {operand.type};
  } else if (types::has(base, types::kString)) {
    settleString(context, operand);
    if (!slice.max) {
      return {types::defaultType(operand.type), operand.isConstant() ? operand.value.stringLength() : kNoLimit};
    }
    report(context, slice.max, "invalid operation: 3-index slice of string");
  } else if (const auto* array = throughArrayPointer(base)->as<types::Array>(); !array) {
    report(context, operand, "cannot slice {}", operand)
        .note(notes::ifMap(base, notes::kSlicing))
        .note(notes::onIterator(context, operand));
  } else if (array == base && operand.mode != Mode::Variable) {
    report(context, operand, "cannot slice unaddressable value {}", operand).note(notes::onArraySlicing(operand.expr));
  } else {
    if (array == base) markAddressTaken(operand.expr);
    return {types::make<types::Slice>(array->element), array->length};
  }
  return {};
}

void checkBoundsAscend(Context& context, const std::vector<std::pair<const Expr*, int64_t>>& bounds) {
  for (auto low = bounds.begin(); low != bounds.end(); ++low) {
    const auto high = std::find_if(low, bounds.end(), [&](const auto& bound) { return bound.second < low->second; });
    if (high == bounds.end()) continue;
    report(context, high->first, "invalid slice indices: {} < {}", high->second, low->second);
    return;
  }
}

}  // namespace

Operand checkIndex(Context& context, ast::Index& index) {
  Operand operand = checkAnything(context, index.operand);
  if (operand.mode == Mode::Builtin) operand = report(context, index.lbracket, "cannot index {}", operand);
  if (operand.mode == Mode::NoValue) operand = report(context, operand, "{} used as value or type", operand);
  if (operand.mode == Mode::Type) {
    const Type* instance = instantiateType(context, operand.type, index);
    return instance == types::invalidType() ? Operand{} : Operand{Mode::Type, instance};
  }
  if (operand.isGenericFunction() && !index.operand->is<ast::Index>()) {
    return applyTypeArguments(context, operand, index);
  }
  return checkElement(context, index, requireValue(context, requireInstantiated(context, operand)));
}

Operand checkSlicing(Context& context, ast::Slice& slice) {
  const Operand operand = checkValue(context, slice.operand);
  const Slicing slicing = operand ? slicingOf(context, slice, operand) : Slicing{};
  std::vector<std::pair<const Expr*, int64_t>> constants;
  for (Expr* bound : {slice.low, slice.high, slice.max}) {
    if (!bound) continue;
    if (!slicing.result) {
      checkForErrorsOnly(context, {&bound, 1});
      continue;
    }
    const Operand value = checkIndexValue(context, bound, slicing.length == kNoLimit ? kNoLimit : slicing.length + 1);
    if (value.isConstant()) constants.emplace_back(bound, *value.value.asInt64());
  }
  checkBoundsAscend(context, constants);
  return slicing.result ? valueOf(slicing.result) : Operand{};
}

Operand checkIndexValue(Context& context, Expr* expr, int64_t limit) {
  Operand index = checkValue(context, expr);
  if (!requireInteger(context, index, "index")) return {};
  if (index.isConstant() && limit != kNoLimit && *index.value.asInt64() >= limit) {
    return report(context, index, "invalid argument: index {} out of bounds [0:{}]", index.value, limit);
  }
  return index;
}

bool requireInteger(Context& context, Operand& operand, std::string_view role, bool mayBeNegative) {
  const Type* integer = types::basic(BasicKind::Int);
  if (!operand || !takeType(context, operand, integer)) return false;
  if (!types::allHave(operand.type, types::kInteger)) {
    report(context, operand, "invalid argument: {} {} must be integer", role, operand);
  } else if (operand.isConstant() && !mayBeNegative && operand.value.sign() < 0) {
    report(context, operand, "invalid argument: {} {} must not be negative", role, operand);
  } else if (operand.isConstant() && !represent(operand.value, integer).known()) {
    report(context, operand, "invalid argument: {} {} overflows int", role, operand);
  } else {
    return true;
  }
  return false;
}

}  // namespace gomap::check
