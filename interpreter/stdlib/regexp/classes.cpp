// The Unicode classes of a pattern. See classRanges in engine.go.
#include <algorithm>
#include <string>
#include <vector>

#include "runtime/strings.h"
#include "stdlib/unicode/runes.h"
#include "stdlib/unicode/tables.h"
#include "vm/native.h"

namespace gomap::stdlib::regexp {
namespace {

using Spans = std::vector<unicode::RuneSpan>;

// The spans may overlap and come in any order.
Spans complement(Spans spans) {
  std::sort(spans.begin(), spans.end(), [](auto left, auto right) { return left.first < right.first; });
  Spans gaps;
  int32_t next = 0;
  for (const unicode::RuneSpan span : spans) {
    if (span.first > next) gaps.push_back({next, span.first - 1});
    next = std::max(next, span.last + 1);
  }
  if (next <= rt::kLargestRune) gaps.push_back({next, rt::kLargestRune});
  return gaps;
}

Spans classNamed(std::string_view name) {
  if (name == "Any") return {{0, rt::kLargestRune}};
  if (name == "Ascii") return {{0, 0x7F}};
  if (name == "Assigned") return complement(classNamed("Cn"));
  const Spans category = unicode::runesNamed(unicode::Listing::Categories, name == "Lc" ? "LC" : name);
  return category.empty() ? unicode::runesNamed(unicode::Listing::Scripts, name) : category;
}

Spans withOtherCases(const Spans& spans) {
  Spans all = spans;
  for (const unicode::RuneSpan span : spans) {
    for (int32_t rune = span.first; rune <= std::min(span.last, unicode::kLastCasedRune); ++rune) {
      for (int32_t other = rune; (other = unicode::nextCase(other)) != rune;) all.push_back({other, other});
    }
  }
  return all;
}

void appendEscaped(std::string& text, int32_t rune) {
  text += "\\x{";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789ABCDEF"[rune >> shift & 15];
  text += '}';
}

std::tuple<rt::String, bool> classRanges(rt::String name, bool foldCase, bool negated) {
  const Spans members = classNamed(name.view());
  if (members.empty()) return {rt::String{}, false};
  const Spans outside = complement(foldCase ? withOtherCases(members) : members);
  std::string text;
  for (const unicode::RuneSpan span : negated ? outside : complement(outside)) {
    appendEscaped(text, span.first);
    text += '-';
    appendEscaped(text, span.last);
  }
  // A bracket expression cannot be empty.
  return {rt::makeString(text.empty() ? "\\P{Any}" : text), true};
}

constexpr vm::Native kClassNatives[] = {vm::native<classRanges>("classRanges")};
const vm::NativePackage kClassPackage("regexp", kClassNatives);

}  // namespace
}  // namespace gomap::stdlib::regexp
