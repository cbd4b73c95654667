// The common operations on numbers, as actions.
#pragma once

#include <bit>
#include <cmath>
#include <functional>

#include "vm/handlers/action.h"

namespace gomap::vm {

template <typename Value>
GOMAP_ACTION void setResult(Step step, Value value) {
  if constexpr (std::is_same_v<Value, float>) {
    step.a<uint64_t>() = std::bit_cast<uint32_t>(value);
  } else if constexpr (std::is_same_v<Value, double>) {
    step.a<double>() = value;
  } else {
    step.a() = static_cast<int64_t>(value);
  }
}

template <typename Operand, typename Operation>
GOMAP_ACTION void binary(Step step) {
  setResult(step, Operation{}(step.b<Operand>(), step.c<Operand>()));
}

template <typename Operand, typename Operation>
GOMAP_ACTION void withImmediate(Step step) {
  setResult(step, Operation{}(step.b<Operand>(), std::bit_cast<Operand>(step.pc->k)));
}

template <typename From, typename To>
GOMAP_ACTION void convert(Step step) {
  setResult(step, static_cast<To>(rt::load<From>(&step.b<std::byte>())));  // NOLINT(bugprone-signed-char-misuse)
}

struct ShiftLeft {
  auto operator()(auto value, auto count) const { return value << count; }
};

struct ShiftRight {
  auto operator()(auto value, auto count) const { return value >> count; }
};

void shiftFar(const Code* pc, std::byte* fp, Core& core, int64_t budget);

template <typename Operand, typename Direction>
GOMAP_ACTION Handler shift(Step step) {
  if (step.c<uint64_t>() >= 64) [[unlikely]]
    return shiftFar;
  binary<Operand, Direction>(step);
  return nullptr;
}

// Unsigned operands make overflow wrap.
inline constexpr auto add = binary<uint64_t, std::plus<>>;
inline constexpr auto subtract = binary<uint64_t, std::minus<>>;
inline constexpr auto multiply = binary<uint64_t, std::multiplies<>>;
inline constexpr auto bitAnd = binary<uint64_t, std::bit_and<>>;
inline constexpr auto bitOr = binary<uint64_t, std::bit_or<>>;
inline constexpr auto bitXor = binary<uint64_t, std::bit_xor<>>;
inline constexpr auto setIfEqual = binary<int64_t, std::equal_to<>>;
inline constexpr auto setIfLess = binary<int64_t, std::less<>>;
inline constexpr auto addImmediate = withImmediate<uint64_t, std::plus<>>;
inline constexpr auto multiplyImmediate = withImmediate<uint64_t, std::multiplies<>>;
inline constexpr auto andImmediate = withImmediate<uint64_t, std::bit_and<>>;
inline constexpr auto shiftLeftImmediate = withImmediate<uint64_t, ShiftLeft>;
inline constexpr auto shiftRightImmediate = withImmediate<int64_t, ShiftRight>;
inline constexpr auto shiftRightUnsignedImmediate = withImmediate<uint64_t, ShiftRight>;
inline constexpr auto addFloat = binary<double, std::plus<>>;
inline constexpr auto subtractFloat = binary<double, std::minus<>>;
inline constexpr auto multiplyFloat = binary<double, std::multiplies<>>;
inline constexpr auto divideFloat = binary<double, std::divides<>>;
inline constexpr auto addFloatImmediate = withImmediate<double, std::plus<>>;
inline constexpr auto multiplyFloatImmediate = withImmediate<double, std::multiplies<>>;

template <typename Operand, typename Operation>
GOMAP_ACTION void combineWithProduct(Step step) {
  setResult(step, Operation{}(step.d<Operand>(), step.b<Operand>() * step.c<Operand>()));
}

inline constexpr auto multiplyAdd = combineWithProduct<uint64_t, std::plus<>>;
inline constexpr auto multiplyAddFloat = combineWithProduct<double, std::plus<>>;
inline constexpr auto multiplySubtractFloat = combineWithProduct<double, std::minus<>>;

GOMAP_ACTION void squareRoot(Step step) { setResult(step, std::sqrt(step.b<double>())); }

// Division by a constant d is a multiplication by its reciprocal k and a shift by c, which the chooser works out.
GOMAP_ACTION uint64_t highProduct(uint64_t left, uint64_t right) {
  return static_cast<uint64_t>(static_cast<__uint128_t>(left) * right >> 64);
}

template <bool kRemainder>
GOMAP_ACTION uint64_t divideMagnitude(const Code& code, uint64_t magnitude) {
  const uint64_t quotient = highProduct(magnitude, code.k) >> code.c;
  return kRemainder ? magnitude - quotient * code.d : quotient;
}

template <bool kRemainder>
GOMAP_BODY divideNegative(Step step) {
  setResult(step, -divideMagnitude<kRemainder>(*step.pc, -step.b<uint64_t>()));
  step.next();
}

template <bool kRemainder>
GOMAP_ACTION Handler divideByConstant(Step step) {
  if (step.b() < 0) [[unlikely]]
    return handler<divideNegative<kRemainder>>;
  setResult(step, divideMagnitude<kRemainder>(*step.pc, step.b()));
  return nullptr;
}

}  // namespace gomap::vm
