// Tests that decide a jump, as actions.
#pragma once

#include <bit>
#include <functional>

#include "vm/handlers/action.h"

namespace gomap::vm {

GOMAP_ACTION bool always(Step /*step*/) { return true; }

template <bool kSense>
GOMAP_ACTION bool isSet(Step step) {
  return (step.b() != 0) == kSense;
}

template <typename Operand, typename Relation, bool kSense = true>
GOMAP_ACTION bool compare(Step step) {
  return Relation{}(step.b<Operand>(), step.c<Operand>()) == kSense;
}

template <typename Operand, typename Relation>
GOMAP_ACTION bool compareWithImmediate(Step step) {
  return Relation{}(step.b<Operand>(), std::bit_cast<Operand>(step.pc->k));
}

template <typename Relation, bool kImmediateLimit>
GOMAP_ACTION bool countAndCompare(Step step) {
  const int64_t limit = kImmediateLimit ? step.pc->k : step.c();
  const auto counter = static_cast<int64_t>(step.a<uint64_t>() += step.pc->b);
  return Relation{}(counter, limit);
}

inline constexpr auto isEqual = compare<int64_t, std::equal_to<>>;
inline constexpr auto isUnequal = compare<int64_t, std::not_equal_to<>>;
inline constexpr auto isLess = compare<int64_t, std::less<>>;
inline constexpr auto isAtMost = compare<int64_t, std::less_equal<>>;
inline constexpr auto isImmediate = compareWithImmediate<int64_t, std::equal_to<>>;
inline constexpr auto isNotImmediate = compareWithImmediate<int64_t, std::not_equal_to<>>;
inline constexpr auto isBelowImmediate = compareWithImmediate<int64_t, std::less<>>;
inline constexpr auto isAtLeastImmediate = compareWithImmediate<int64_t, std::greater_equal<>>;
inline constexpr auto isNotLessFloat = compare<double, std::less<>, false>;
inline constexpr auto isNotAtMostFloat = compare<double, std::less_equal<>, false>;
inline constexpr auto countBelow = countAndCompare<std::less<>, false>;
inline constexpr auto countUpTo = countAndCompare<std::less_equal<>, false>;
inline constexpr auto countBelowImmediate = countAndCompare<std::less<>, true>;

}  // namespace gomap::vm
