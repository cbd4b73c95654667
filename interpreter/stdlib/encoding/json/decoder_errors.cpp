// How the decoder describes what it cannot store.
#include "stdlib/encoding/json/decoder.h"
#include "stdlib/strconv/quoting.h"

namespace gomap::stdlib::json {

using walk::Step;

Step Decoder::report(Need error, Severity severity, std::initializer_list<std::string_view> words) {
  isFatal = severity == Severity::Fatal;
  if (hasReported_ && !isFatal) return Step::done();
  hasReported_ = true;
  setText(words);
  return ask(error);
}

Step Decoder::mismatch(std::string_view found, const rt::Type* target, int64_t position, std::string_view number) {
  type = target;
  offset = position;
  return report(Need::TypeMismatch, Severity::Noted, {found, number});
}

// For an array or object.
Step Decoder::skipMismatched(const rt::Type* target) {
  const int64_t inside = input_.position() + 1;
  return mismatch(input_.take().starts_with('[') ? "array" : "object", target, inside);
}

Step Decoder::skipUnknown(std::string_view key) {
  input_.take();
  if (!options_.refusesUnknownFields) return Step::done();
  return report(Need::PlainError, Severity::Noted, {"json: unknown field ", strconv::quoted(key).view()});
}

Step Decoder::skipUnreachable(const rt::Type* embedded) {
  input_.take();
  return report(Need::PlainError, Severity::Noted,
                {"json: cannot set embedded pointer to unexported struct: ", embedded->string.view()});
}

Step Decoder::misusedTag(std::string_view wrapped, const rt::Type* target, Severity severity) {
  return report(Need::PlainError, severity,
                {"json: invalid use of ,string struct tag, trying to unmarshal ", strconv::quoted(wrapped).view(),
                 " into ", target->string.view()});
}

rt::String Decoder::currentMembers() const {
  std::vector<std::string_view> names;
  for (const Trail* trail = trail_; trail != nullptr; trail = trail->outer) names.push_back(trail->member->trail);
  strconv::ScratchBuffer joined;
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    if (name != names.rbegin()) joined.put('.');
    joined.put(*name);
  }
  return rt::makeString(joined.view());
}

}  // namespace gomap::stdlib::json
