#include "constant/number.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gomap::constant {
namespace {

mpq_class timesPowerOfTwo(const mpq_class& ratio, int64_t exponent) {
  if (exponent >= 0) return ratio << exponent;
  return ratio >> -exponent;
}

mpz_class nearestInteger(const mpq_class& ratio) {
  mpz_class quotient;
  mpz_class remainder;
  mpz_fdiv_qr(quotient.get_mpz_t(), remainder.get_mpz_t(), ratio.get_num_mpz_t(), ratio.get_den_mpz_t());
  const int pastHalf = cmp(mpz_class(remainder << 1), ratio.get_den());
  if (pastHalf > 0 || (pastHalf == 0 && mpz_odd_p(quotient.get_mpz_t()))) ++quotient;
  return quotient;
}

// The nearest whole multiple of 2^unit.
Number roundedToUnit(const Number& number, int64_t unit) {
  return {nearestInteger(timesPowerOfTwo(number.ratio, number.scale - unit)), unit, true};
}

Number roundedToBits(const Number& number, int64_t bits) { return roundedToUnit(number, number.exponent() - bits); }

template <class Float>
double nearest(const Number& number) {
  using Limits = std::numeric_limits<Float>;
  const double infinity = std::copysign(std::numeric_limits<double>::infinity(), number.sign());
  const int64_t exponent = number.exponent();
  const int64_t smallestUnit = Limits::min_exponent - Limits::digits;
  if (number.sign() == 0 || exponent < smallestUnit) return 0;
  if (exponent > Limits::max_exponent) return infinity;
  const Number rounded = roundedToUnit(number, std::max(exponent - Limits::digits, smallestUnit));
  const double result = std::ldexp(rounded.ratio.get_d(), static_cast<int>(rounded.scale));
  return std::abs(result) > Limits::max() ? infinity : result;
}

}  // namespace

int64_t bitLength(const mpz_class& integer) {
  return integer == 0 ? 0 : static_cast<int64_t>(mpz_sizeinbase(integer.get_mpz_t(), 2));
}

int64_t Number::exponent() const {
  if (sign() == 0) return 0;
  const int64_t estimate = bitLength(ratio.get_num()) - bitLength(ratio.get_den());
  return scale + estimate + (abs(timesPowerOfTwo(ratio, -estimate)) >= 1 ? 1 : 0);
}

std::optional<mpz_class> Number::whole() const {
  if (scale != 0) return std::nullopt;
  if (ratio.get_den() == 1) return ratio.get_num();
  if (!approximate) return std::nullopt;
  constexpr int64_t kDoubtfulBits = 4;
  const Number trusted = roundedToBits(*this, kPrecision - kDoubtfulBits);
  const mpq_class value = timesPowerOfTwo(trusted.ratio, trusted.scale);
  if (value.get_den() != 1) return std::nullopt;
  return value.get_num();
}

std::optional<Number> normalized(Number number) {
  const int64_t exponent = number.exponent();
  if (number.sign() == 0 || exponent < -Number::kMaxExponent) return Number{};
  if (exponent > Number::kMaxExponent) return std::nullopt;

  const bool modestExponent = std::abs(exponent) < Number::kMaxExactBits;
  const int64_t size = std::max(bitLength(number.ratio.get_num()), bitLength(number.ratio.get_den()));
  if (number.approximate || !modestExponent || size >= Number::kMaxExactBits) {
    number = roundedToBits(number, Number::kPrecision);
  }
  if (modestExponent) number = {timesPowerOfTwo(number.ratio, number.scale), 0, number.approximate};
  return number;
}

Number operator-(const Number& number) { return {-number.ratio, number.scale, number.approximate}; }

Number operator+(const Number& left, const Number& right) {
  const bool approximate = left.approximate || right.approximate;
  if (left.scale == right.scale) return {left.ratio + right.ratio, left.scale, approximate};
  if (left.sign() == 0) return right;
  if (right.sign() == 0) return left;
  // Aligning far-apart numbers could take gigabytes, only for the smaller to be rounded away.
  const int64_t gap = left.exponent() - right.exponent();
  if (std::abs(gap) > 2 * Number::kPrecision) return gap > 0 ? left : right;
  return {timesPowerOfTwo(left.ratio, left.scale - right.scale) + right.ratio, right.scale, approximate};
}

Number operator*(const Number& left, const Number& right) {
  return {left.ratio * right.ratio, left.scale + right.scale, left.approximate || right.approximate};
}

Number operator/(const Number& left, const Number& right) {
  return {left.ratio / right.ratio, left.scale - right.scale, left.approximate || right.approximate};
}

Number powerOfTen(int64_t exponent) {
  if (exponent < 0) return Number{1} / powerOfTen(-exponent);
  if (exponent <= Number::kMaxExactBits) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
    return {power};
  }
  const Number half = roundedToBits(powerOfTen(exponent / 2), 2 * Number::kPrecision);
  return half * half * powerOfTen(exponent % 2);
}

double nearestFloat(const Number& number, int bits) {
  return bits == 32 ? nearest<float>(number) : nearest<double>(number);
}

}  // namespace gomap::constant
