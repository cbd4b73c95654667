// What the approximating functions of package math share.
//
// The C library's functions are more accurate than Go's, so their last digit often differs, and scripts print that
// digit. The common functions therefore use the published approximations that Go uses on amd64 (Moshier's Cephes,
// Sun's fdlibm, Shibata's exponential), with the same roundings. Reordering any arithmetic here changes results.
#pragma once

#include <cstddef>
#include <limits>

namespace gomap::stdlib::math {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

// Horner's rule, from the highest power down.
template <size_t Terms>
double polynomial(double x, const double (&coefficients)[Terms]) {
  double sum = coefficients[0];
#pragma GCC unroll 8
  for (size_t i = 1; i < Terms; ++i) sum = sum * x + coefficients[i];
  return sum;
}

double exponential(double x);
double logarithm(double x);
double power(double base, double exponent);
double sine(double x);

}  // namespace gomap::stdlib::math
