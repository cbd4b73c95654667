#include "check/core_types.h"

#include "check/conversions.h"
#include "check/report.h"
#include "types/identity.h"

namespace gomap::check {

std::string whyNoCoreType(const Context& context, const Type* type) {
  const std::vector<types::Term>& terms = types::typeSet(type).terms;
  for (const types::Term& term : terms) {
    const Type* first = terms.front().type;
    const auto* firstChannel = types::under<types::Chan>(first);
    const auto* channel = types::under<types::Chan>(term.type);
    if (firstChannel && channel) {
      if (types::identical(firstChannel->element, channel->element)) continue;
      return format(context, "channels {} and {} have different element types", first, term.type);
    }
    if (!types::identical(types::underlying(first), types::underlying(term.type))) {
      return format(context, "{} and {} have different underlying types", first, term.type);
    }
  }
  return terms.empty() ? "no specific type" : "channels have conflicting directions";
}

std::string spellMember(const Context& context, const Type* member, const Type* type) {
  return member == type ? format(context, "{}", type) : format(context, "{} (in {})", member, type);
}

const Type* coreTypeOrString(const Type* type) {
  if (const Type* shared = types::coreType(type)) return shared;
  const bool isText = types::everyUnderlying(
      type, [](const Type* each) { return types::has(each, types::kString) || isSliceOf(each, BasicKind::Uint8); });
  return isText ? types::basic(BasicKind::String) : nullptr;
}

const Type* throughArrayPointer(const Type* type) {
  const auto* pointer = types::under<types::Pointer>(type);
  const auto* array = pointer ? types::under<types::Array>(pointer->element) : nullptr;
  return array ? array : types::underlying(type);
}

}  // namespace gomap::check
