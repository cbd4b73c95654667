// Integers and floating-point numbers.
#include <bit>
#include <cmath>
#include <complex>
#include <functional>
#include <limits>

#include "vm/handlers/step.h"

namespace gomap::vm {
namespace {

template <typename Value>
GOMAP_BODY setResult(Step step, Value value) {
  if constexpr (std::is_same_v<Value, float>) {
    step.a<uint64_t>() = std::bit_cast<uint32_t>(value);
  } else if constexpr (std::is_same_v<Value, double>) {
    step.a<double>() = value;
  } else {
    step.a() = static_cast<int64_t>(value);
  }
  step.next();
}

// Unsigned operands make overflow wrap.
template <typename Operand, typename Operation>
GOMAP_BODY binary(Step step) {
  setResult(step, Operation{}(step.b<Operand>(), step.c<Operand>()));
}

template <typename From, typename To>
GOMAP_BODY convert(Step step) {
  setResult(step, static_cast<To>(rt::load<From>(&step.b<std::byte>())));
}

GOMAP_BODY panicOnZeroDivisor(Step step) { step.panic(rt::Panic::Kind::Runtime, "integer divide by zero"); }

template <typename Operand, typename Operation>
GOMAP_BODY divide(Step step) {
  const Operand dividend = step.b<Operand>();
  const Operand divisor = step.c<Operand>();
  if (divisor == 0) [[unlikely]]
    return step.goTo<panicOnZeroDivisor>();
  // A 32-bit division takes a fraction of the time on many processors.
  if (static_cast<uint64_t>(dividend | divisor) >> 32 == 0) {
    return setResult(step, Operation{}(static_cast<uint32_t>(dividend), static_cast<uint32_t>(divisor)));
  }
  if constexpr (std::is_signed_v<Operand>) {
    // The smallest integer divided by -1 would trap.
    if (divisor == -1) [[unlikely]]
      return setResult(step, Operation{}(-static_cast<uint64_t>(dividend), uint64_t{1}));
  }
  setResult(step, Operation{}(dividend, divisor));
}

GOMAP_BODY panicOnNegativeShift(Step step) { step.panic(rt::Panic::Kind::Runtime, "negative shift amount"); }

// The chooser sets d if the count is signed.
template <typename Operand, bool kLeft>
GOMAP_BODY shift(Step step) {
  const Operand value = step.b<Operand>();
  const uint64_t count = step.c<uint64_t>();
  if (count < 64) [[likely]]
    return setResult(step, kLeft ? value << count : value >> count);
  if (step.c() < 0 && step.pc->d != 0) return step.goTo<panicOnNegativeShift>();
  setResult(step, std::is_signed_v<Operand> ? value >> 63 : 0);
}

template <typename Operand, bool kLeft>
Handler chooseShift(Translation& translation) {
  translation.code.d = translation.site.unsignedOperand ? 0 : 1;
  return handler<shift<Operand, kLeft>>;
}

struct Minimum {
  double operator()(double left, double right) const {
    if (std::isunordered(left, right)) return left + right;
    return left < right || (left == right && std::signbit(left)) ? left : right;
  }
};

struct Maximum {
  double operator()(double left, double right) const { return -Minimum{}(-left, -right); }
};

// What does not fit becomes the smallest integer, as on amd64.
template <typename Integer>
Integer truncate(double value) {
  constexpr Integer kSmallest = std::numeric_limits<Integer>::min();
  return std::fabs(value) < -static_cast<double>(kSmallest) ? static_cast<Integer>(value) : kSmallest;
}

using Complex = std::complex<double>;

// Smith's method, which scales by the ratio of the divisor's parts so that no intermediate overflows.
Complex scaledQuotient(Complex top, Complex bottom) {
  if (std::fabs(bottom.real()) >= std::fabs(bottom.imag())) {
    const double ratio = bottom.imag() / bottom.real();
    return Complex(top.real() + top.imag() * ratio, top.imag() - top.real() * ratio) /
           (bottom.real() + ratio * bottom.imag());
  }
  const double ratio = bottom.real() / bottom.imag();
  return Complex(top.real() * ratio + top.imag(), top.imag() * ratio - top.real()) /
         (bottom.imag() + ratio * bottom.real());
}

[[gnu::noinline]] Complex quotient(Complex top, Complex bottom) {
  const Complex result = scaledQuotient(top, bottom);
  // Where that loses everything to NaN, Go follows C's rules for zeros and infinities, as C++'s own division does.
  return std::isnan(result.real()) && std::isnan(result.imag()) ? top / bottom : result;
}

}  // namespace

GOMAP_CHOOSE(Add) { return handler<binary<uint64_t, std::plus<>>>; }
GOMAP_CHOOSE(Sub) { return handler<binary<uint64_t, std::minus<>>>; }
GOMAP_CHOOSE(Mul) { return handler<binary<uint64_t, std::multiplies<>>>; }
GOMAP_CHOOSE(Div) { return handler<divide<int64_t, std::divides<>>>; }
GOMAP_CHOOSE(DivU) { return handler<divide<uint64_t, std::divides<>>>; }
GOMAP_CHOOSE(Rem) { return handler<divide<int64_t, std::modulus<>>>; }
GOMAP_CHOOSE(RemU) { return handler<divide<uint64_t, std::modulus<>>>; }
GOMAP_CHOOSE(And) { return handler<binary<uint64_t, std::bit_and<>>>; }
GOMAP_HANDLE(AndNot) { setResult(step, step.b() & ~step.c()); }
GOMAP_CHOOSE(Or) { return handler<binary<uint64_t, std::bit_or<>>>; }
GOMAP_CHOOSE(Xor) { return handler<binary<uint64_t, std::bit_xor<>>>; }
GOMAP_CHOOSE(Shl) { return chooseShift<uint64_t, true>(translation); }
GOMAP_CHOOSE(Shr) { return chooseShift<int64_t, false>(translation); }
GOMAP_CHOOSE(ShrU) { return chooseShift<uint64_t, false>(translation); }
GOMAP_HANDLE(Not) { setResult(step, step.b() ^ 1); }
GOMAP_CHOOSE(Eq) { return handler<binary<int64_t, std::equal_to<>>>; }
GOMAP_CHOOSE(Ne) { return handler<binary<int64_t, std::not_equal_to<>>>; }
GOMAP_CHOOSE(Lt) { return handler<binary<int64_t, std::less<>>>; }
GOMAP_CHOOSE(Le) { return handler<binary<int64_t, std::less_equal<>>>; }
GOMAP_CHOOSE(LtU) { return handler<binary<uint64_t, std::less<>>>; }
GOMAP_CHOOSE(LeU) { return handler<binary<uint64_t, std::less_equal<>>>; }

GOMAP_CHOOSE(AddFloat) { return handler<binary<double, std::plus<>>>; }
GOMAP_CHOOSE(SubFloat) { return handler<binary<double, std::minus<>>>; }
GOMAP_CHOOSE(MulFloat) { return handler<binary<double, std::multiplies<>>>; }
GOMAP_CHOOSE(DivFloat) { return handler<binary<double, std::divides<>>>; }
GOMAP_CHOOSE(MinFloat) { return handler<binary<double, Minimum>>; }
GOMAP_CHOOSE(MaxFloat) { return handler<binary<double, Maximum>>; }
GOMAP_HANDLE(SqrtFloat) { setResult(step, std::sqrt(step.b<double>())); }
GOMAP_CHOOSE(EqFloat) { return handler<binary<double, std::equal_to<>>>; }
GOMAP_CHOOSE(LtFloat) { return handler<binary<double, std::less<>>>; }
GOMAP_CHOOSE(LeFloat) { return handler<binary<double, std::less_equal<>>>; }
GOMAP_CHOOSE(AddFloat32) { return handler<binary<float, std::plus<>>>; }
GOMAP_CHOOSE(SubFloat32) { return handler<binary<float, std::minus<>>>; }
GOMAP_CHOOSE(MulFloat32) { return handler<binary<float, std::multiplies<>>>; }
GOMAP_CHOOSE(DivFloat32) { return handler<binary<float, std::divides<>>>; }

GOMAP_HANDLE(DivComplex) {
  step.a<Complex>() = quotient(step.b<Complex>(), step.c<Complex>());
  step.next();
}

GOMAP_CHOOSE(WidenFloat) { return handler<convert<float, double>>; }
GOMAP_CHOOSE(NarrowFloat) { return handler<convert<double, float>>; }
GOMAP_CHOOSE(IntToFloat) { return handler<convert<int64_t, double>>; }
GOMAP_CHOOSE(UintToFloat) { return handler<convert<uint64_t, double>>; }
GOMAP_CHOOSE(IntToFloat32) { return handler<convert<int64_t, float>>; }
GOMAP_CHOOSE(UintToFloat32) { return handler<convert<uint64_t, float>>; }
GOMAP_HANDLE(FloatToInt) { setResult(step, truncate<int64_t>(step.b<double>())); }
GOMAP_HANDLE(FloatToInt32) { setResult(step, truncate<int32_t>(step.b<double>())); }

GOMAP_HANDLE(FloatToUint) {
  constexpr double kHalfRange = 0x1p63;
  const double value = step.b<double>();
  setResult(step, value < kHalfRange ? truncate<int64_t>(value) : truncate<int64_t>(value - kHalfRange) | INT64_MIN);
}

}  // namespace gomap::vm
