// The circular and hyperbolic functions and their inverses.
#include <bit>
#include <cmath>
#include <numbers>

#include "stdlib/math/approximation.h"
#include "vm/native.h"

namespace gomap::stdlib::math {
namespace {

using std::numbers::pi;

// Extends a function of |x| to one with f(-x) = -f(x).
template <double (*OfMagnitude)(double)>
double odd(double x) {
  return std::signbit(x) ? -OfMagnitude(-x) : OfMagnitude(x);
}

struct ReducedAngle {
  uint64_t rightAngles;
  double rest;  // Within π/4 of zero.
};

// Payne and Hanek's method. Of the product with 4/π only the bits around the point matter: three before it, which give
// the octant, and the fraction. So it takes just the digits of 4/π that land there.
ReducedAngle reduceLarge(double angle) {
  static constexpr uint64_t kFourOverPi[] = {
      0x0000000000000001, 0x45F306DC9C882A53, 0xF84EAFA3EA69BB81, 0xB6C52B3278872083, 0xFCA2C757BD778AC3,
      0x6E48DC74849BA5C0, 0x0C925DD413A32439, 0xFC3BD63962534E7D, 0xD1046BEA5D768909, 0xD338E04D68BEFC82,
      0x7323AC7306A673E9, 0x3908BF177BF25076, 0x3FF12FFFBC0B301F, 0xDE5E2316B414DA3E, 0xDA6CFD9E4F96136E,
      0x9E8C7ECD3CBFD45A, 0xEA4F758FD7CBE2F6, 0x7A0E73EF14A525D4, 0xD7F6BF623F1ABA10, 0xAC06608DF8F6D757};
  int twos = 0;
  const auto mantissa = static_cast<uint64_t>(std::frexp(angle, &twos) * 0x1p53);
  const int firstBit = twos + 8;
  const auto times = [&](int word) {
    const uint64_t* digits = &kFourOverPi[firstBit / 64 + word];
    return ((__uint128_t{digits[0]} << 64 | digits[1]) << firstBit % 64 >> 64) * mantissa;
  };
  const __uint128_t product = (times(0) << 64) + times(1) + (times(2) >> 64);
  const auto octant = static_cast<uint64_t>(product >> 125);
  // Go truncates the fraction, and repeats three of its bits after the first 64.
  const __uint128_t bits = product >> 61 << 64 | static_cast<uint64_t>(product);
  const int dropped = 75 - std::countl_zero(static_cast<uint64_t>(bits >> 64));
  const double fraction = std::ldexp(static_cast<double>(static_cast<uint64_t>(bits >> dropped)), dropped - 128);
  return {(octant + 1) / 2, (fraction - static_cast<double>(octant % 2)) * (pi / 4)};
}

// For a smaller angle, subtracting multiples of π/4 in three parts is exact enough.
ReducedAngle reduce(double angle) {
  if (!(angle < 0x1p29)) return std::isfinite(angle) ? reduceLarge(angle) : ReducedAngle{0, kNotANumber};
  const uint64_t rightAngles = (static_cast<uint64_t>(angle * (4 * std::numbers::inv_pi)) + 1) / 2;
  for (const double part : {7.85398125648498535156e-1, 3.77489470793079817668e-8, 2.69515142907905952645e-15}) {
    angle -= static_cast<double>(2 * rightAngles) * part;
  }
  return {rightAngles, angle};
}

double shiftedSine(double angle, uint64_t addedRightAngles) {
  constexpr double kSine[] = {1.58962301576546568060e-10, -2.50507477628578072866e-8, 2.75573136213857245213e-6,
                              -1.98412698295895385996e-4, 8.33333333332211858878e-3,  -1.66666666666666307295e-1};
  constexpr double kCosine[] = {-1.13585365213876817300e-11, 2.08757008419747316778e-9,  -2.75573141792967388112e-7,
                                2.48015872888517045348e-5,   -1.38888888888730564116e-3, 4.16666666666665929218e-2};
  const auto [rightAngles, rest] = reduce(angle);
  const uint64_t quadrant = (rightAngles + addedRightAngles) % 4;
  const double square = rest * rest;
  const double value = quadrant % 2 == 0 ? rest + rest * square * polynomial(square, kSine)
                                         : 1 - 0.5 * square + square * square * polynomial(square, kCosine);
  return quadrant < 2 ? value : -value;
}

double positiveSine(double x) { return shiftedSine(x, 0); }
double cosine(double x) { return shiftedSine(std::fabs(x), 1); }

double positiveTangent(double x) {
  constexpr double kAbove[] = {-1.30936939181383777646e4, 1.15351664838587416140e6, -1.79565251976484877988e7};
  constexpr double kBelow[] = {1, 1.36812963470692954678e4, -1.32089234440210967447e6, 2.50083801823357915839e7,
                               -5.38695755929454629881e7};
  const auto [rightAngles, rest] = reduce(x);
  const double square = rest * rest;
  const double value =
      square > 1e-14 ? rest + rest * (square * polynomial(square, kAbove) / polynomial(square, kBelow)) : rest;
  return rightAngles % 2 == 0 ? value : -1 / value;
}

double smallArcTangent(double x) {
  constexpr double kAbove[] = {-8.750608600031904122785e-1, -1.615753718733365076637e1, -7.500855792314704667340e1,
                               -1.228866684490136173410e2, -6.485021904942025371773e1};
  constexpr double kBelow[] = {1,
                               2.485846490142306297962e1,
                               1.650270098316988542046e2,
                               4.328810604912902668951e2,
                               4.853903996359136964868e2,
                               1.945506571482613964425e2};
  const double square = x * x;
  return x * (square * polynomial(square, kAbove) / polynomial(square, kBelow)) + x;
}

double positiveArcTangent(double x) {
  constexpr double kRestOfRightAngle = 6.123233995736765886130e-17;  // What a double drops from π/2.
  if (x <= 0.66) return smallArcTangent(x);
  if (x > 1 + std::numbers::sqrt2) return pi / 2 - smallArcTangent(1 / x) + kRestOfRightAngle;
  return pi / 4 + smallArcTangent((x - 1) / (x + 1)) + kRestOfRightAngle / 2;
}

double angleOf(double y, double x) {
  if (x == 0 || y == 0 || !std::isfinite(x) || !std::isfinite(y)) return std::atan2(y, x);
  const double angle = odd<positiveArcTangent>(y / x);
  if (x > 0) return angle;
  return angle <= 0 ? angle + pi : angle - pi;
}

double positiveArcSine(double x) {
  const double adjacent = std::sqrt(1 - x * x);
  return x > 0.7 ? pi / 2 - positiveArcTangent(adjacent / x) : positiveArcTangent(x / adjacent);
}

double arcCosine(double x) { return pi / 2 - odd<positiveArcSine>(x); }

// Beyond this, e^-x is lost beside e^x.
constexpr double kOneSided = 21;

double positiveHyperbolicSine(double x) {
  constexpr double kAbove[] = {-26.30563213397497062819489, -2894.211355989563807284660366,
                               -89912.72022039509355398013511, -630767.3640497716991184787251};
  constexpr double kBelow[] = {1, -173.678953558233699533450911, 15215.17378790019070696485176,
                               -630767.3640497716991212077277};
  if (x <= 0.5) return polynomial(x * x, kAbove) * x / polynomial(x * x, kBelow);
  const double growth = exponential(x);
  return (x > kOneSided ? growth : growth - 1 / growth) / 2;
}

double hyperbolicCosine(double x) {
  const double growth = exponential(std::fabs(x));
  return (std::fabs(x) > kOneSided ? growth : growth + 1 / growth) / 2;
}

double positiveHyperbolicTangent(double x) {
  constexpr double kAbove[] = {-9.64399179425052238628e-1, -9.92877231001918586564e1, -1.61468768441708447952e3};
  constexpr double kBelow[] = {1, 1.12811678491632931402e2, 2.23548839060100448583e3, 4.84406305325125486048e3};
  if (x >= 0.625) return 1 - 2 / (exponential(2 * x) + 1);
  const double square = x * x;
  return x + x * square * polynomial(square, kAbove) / polynomial(square, kBelow);
}

// Beyond this, or below its inverse, x² ± 1 loses one of its terms.
constexpr double kHuge = 0x1p28;

double positiveAreaSine(double x) {
  if (x < 1 / kHuge) return x;
  if (x > kHuge) return logarithm(x) + std::numbers::ln2;
  const double root = std::sqrt(x * x + 1);
  return x > 2 ? logarithm(2 * x + 1 / (root + x)) : std::log1p(x + x * x / (1 + root));
}

double areaCosine(double x) {
  if (x < 1) return kNotANumber;
  if (x >= kHuge) return logarithm(x) + std::numbers::ln2;
  if (x > 2) return logarithm(2 * x - 1 / (x + std::sqrt(x * x - 1)));
  const double offset = x - 1;
  return std::log1p(offset + std::sqrt(2 * offset + offset * offset));
}

double positiveAreaTangent(double x) {
  if (x < 1 / kHuge) return x;
  return std::log1p(x < 0.5 ? 2 * x + 2 * x * x / (1 - x) : 2 * x / (1 - x)) / 2;
}

constexpr vm::Native kTrigonometryNatives[] = {
    vm::native<sine>("Sin"),
    vm::native<cosine>("Cos"),
    vm::native<odd<positiveTangent>>("Tan"),
    vm::native<odd<positiveArcSine>>("Asin"),
    vm::native<arcCosine>("Acos"),
    vm::native<odd<positiveArcTangent>>("Atan"),
    vm::native<angleOf>("Atan2"),
    vm::native<odd<positiveHyperbolicSine>>("Sinh"),
    vm::native<hyperbolicCosine>("Cosh"),
    vm::native<odd<positiveHyperbolicTangent>>("Tanh"),
    vm::native<odd<positiveAreaSine>>("Asinh"),
    vm::native<areaCosine>("Acosh"),
    vm::native<odd<positiveAreaTangent>>("Atanh"),
};
const vm::NativePackage kTrigonometryPackage("math", kTrigonometryNatives);

}  // namespace

double sine(double x) { return odd<positiveSine>(x); }

}  // namespace gomap::stdlib::math
