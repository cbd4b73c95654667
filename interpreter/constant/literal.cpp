// Number literals to values.

#include <algorithm>
#include <cctype>
#include <charconv>

#include "constant/representation.h"

namespace gomap::constant {
namespace {

// Takes 0x, 0o or 0b off the front. Zero if there is none.
int takeBasePrefix(std::string_view& digits) {
  if (digits.size() < 2 || digits[0] != '0') return 0;
  const int base = digits[1] == 'x' ? 16 : digits[1] == 'o' ? 8 : digits[1] == 'b' ? 2 : 0;
  if (base != 0) digits.remove_prefix(2);
  return base;
}

std::optional<mpz_class> parseDigits(std::string_view digits, int base) {
  mpz_class integer;
  if (integer.set_str(std::string(digits), base) != 0) return std::nullopt;
  return integer;
}

Value parseInteger(std::string_view digits, int base) {
  int64_t small = 0;
  const auto [end, problem] = std::from_chars(digits.begin(), digits.end(), small, base);
  if (problem == std::errc() && end == digits.end()) return Value::ofInt(small);
  const std::optional<mpz_class> integer = parseDigits(digits, base);
  return integer ? Representation::ofInteger(*integer) : Value();
}

Value parseFloat(std::string_view mantissa, std::string_view exponentText, bool hexadecimal) {
  int64_t exponent = 0;
  if (exponentText.starts_with('+')) exponentText.remove_prefix(1);
  if (!exponentText.empty() && std::from_chars(exponentText.begin(), exponentText.end(), exponent).ec != std::errc()) {
    return {};
  }
  // Anything further out overflows or underflows all the same.
  exponent = std::clamp(exponent, -2 * Number::kMaxExponent, 2 * Number::kMaxExponent);

  const size_t point = std::min(mantissa.find('.'), mantissa.size());
  const std::string_view fraction = mantissa.substr(std::min(point + 1, mantissa.size()));
  const auto places = static_cast<int64_t>(fraction.size());
  const auto digits = parseDigits(std::string(mantissa.substr(0, point)).append(fraction), hexadecimal ? 16 : 10);
  if (!digits) return {};
  if (hexadecimal) return Representation::ofNumber({*digits, exponent - 4 * places});
  return Representation::ofNumber(Number{*digits} * powerOfTen(exponent - places));
}

Value parseReal(std::string_view digits, bool leadingZeroIsOctal) {
  const int base = takeBasePrefix(digits);
  const size_t marker = digits.find(base == 16 ? 'p' : 'e');
  if (marker != std::string_view::npos) {
    return parseFloat(digits.substr(0, marker), digits.substr(marker + 1), base == 16);
  }
  if (digits.find('.') != std::string_view::npos) return parseFloat(digits, {}, base == 16);
  if (base != 0) return parseInteger(digits, base);
  return parseInteger(digits, leadingZeroIsOctal && digits.starts_with('0') ? 8 : 10);
}

}  // namespace

Value Value::ofLiteral(std::string_view literal) {
  std::string plain;
  for (const unsigned char character : literal) {
    if (character != '_') plain += static_cast<char>(std::tolower(character));
  }
  if (!plain.ends_with('i')) return parseReal(plain, true);
  plain.pop_back();
  return ofComplex(ofInt(0), parseReal(plain, false));
}

}  // namespace gomap::constant
