#include "stdlib/strconv/number_parsing.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

namespace gomap::stdlib::strconv {
namespace {

bool isLetter(char byte, char lowerCase) { return (byte | ('a' - 'A')) == lowerCase; }

// Removes a leading sign, and says whether it was a minus.
bool takeSign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

// The base that a prefix such as 0x announces, or 0.
int announcedBase(std::string_view text) {
  if (text.size() < 3 || text[0] != '0') return 0;
  return isLetter(text[1], 'x') ? 16 : isLetter(text[1], 'o') ? 8 : isLetter(text[1], 'b') ? 2 : 0;
}

// As in a Go literal, each underscore must stand between two digits, or between the base prefix and a digit.
bool underscoresSeparateDigits(std::string_view number) {
  const int announced = announcedBase(number);
  const int base = announced == 16 ? 16 : 10;
  for (size_t at = number.find('_'); at != std::string_view::npos; at = number.find('_', at + 1)) {
    const bool follows = (at == 2 && announced != 0) || (at > 0 && digitValue(number[at - 1]) < base);
    if (!follows || at + 1 == number.size() || digitValue(number[at + 1]) >= base) return false;
  }
  return true;
}

bool startsWithWord(std::string_view text, std::string_view word) {
  return text.size() >= word.size() && std::equal(word.begin(), word.end(), text.begin(),
                                                  [](char wanted, char byte) { return isLetter(byte, wanted); });
}

// The length of the unsigned decimal or hexadecimal number that the text starts with, or 0.
size_t floatLength(std::string_view text) {
  const bool hexadecimal = announcedBase(text) == 16;
  size_t end = hexadecimal ? 2 : 0;
  const auto skipDigits = [&](int base) {
    bool found = false;
    for (; end < text.size() && (digitValue(text[end]) < base || text[end] == '_'); ++end) found |= text[end] != '_';
    return found;
  };
  bool hasDigits = skipDigits(hexadecimal ? 16 : 10);
  if (end < text.size() && text[end] == '.') {
    ++end;
    hasDigits |= skipDigits(hexadecimal ? 16 : 10);
  }
  if (!hasDigits) return 0;
  if (end == text.size() || !isLetter(text[end], hexadecimal ? 'p' : 'e')) return hexadecimal ? 0 : end;
  if (++end < text.size() && (text[end] == '+' || text[end] == '-')) ++end;
  return skipDigits(10) ? end : 0;
}

template <class Float>
Float convertMagnitude(std::string_view number) {
  Float value = 0;
  const auto [end, error] = std::from_chars(number.begin(), number.end(), value);
  if (end == number.end() && error == std::errc()) return value;

  // Underscores, hexadecimal, overflow and underflow.
  std::string plain(number);
  std::erase(plain, '_');
  if constexpr (std::is_same_v<Float, float>) {
    return std::strtof(plain.c_str(), nullptr);
  } else {
    return std::strtod(plain.c_str(), nullptr);
  }
}

// Removes a number from the front of the text.
Parsed<double> takeFloat(std::string_view& text, int64_t bits) {
  if (startsWithWord(text, "nan")) {
    text.remove_prefix(3);
    return {std::nan(bits == 32 ? "" : "1")};  // The payload of math.NaN, which a float32 loses.
  }
  const double sign = takeSign(text) ? -1 : 1;
  if (startsWithWord(text, "inf")) {
    text.remove_prefix(startsWithWord(text, "infinity") ? 8 : 3);
    return {sign * std::numeric_limits<double>::infinity()};
  }
  const std::string_view number = text.substr(0, floatLength(text));
  if (number.empty() || !underscoresSeparateDigits(number)) return {0, Verdict::Malformed};
  text.remove_prefix(number.size());
  const double magnitude = bits == 32 ? convertMagnitude<float>(number) : convertMagnitude<double>(number);
  return {sign * magnitude, std::isinf(magnitude) ? Verdict::OutOfRange : Verdict::Accepted};
}

}  // namespace

Parsed<uint64_t> parseUnsigned(std::string_view text, int64_t base, int64_t bits) {
  if (text.empty()) return {0, Verdict::Malformed};
  if (base != 0 && (base < 2 || base > 36)) return {0, Verdict::BadBase};
  if (bits < 0 || bits > 64) return {0, Verdict::BadBitSize};
  const uint64_t largest = bits == 0 ? UINT64_MAX : UINT64_MAX >> (64 - bits);

  const bool isLiteral = base == 0;
  std::string_view digits = text;
  if (isLiteral) {
    base = announcedBase(text);
    if (base != 0) digits.remove_prefix(2);
    if (base == 0) base = text[0] == '0' ? 8 : 10;
  }
  uint64_t value = 0;
  for (const char digit : digits) {
    if (digit == '_' && isLiteral) continue;
    if (digitValue(digit) >= base) return {0, Verdict::Malformed};
    if (__builtin_mul_overflow(value, base, &value) || __builtin_add_overflow(value, digitValue(digit), &value) ||
        value > largest) {
      return {largest, Verdict::OutOfRange};
    }
  }
  if (isLiteral && !underscoresSeparateDigits(text)) return {0, Verdict::Malformed};
  return {value};
}

Parsed<int64_t> parseSigned(std::string_view text, int64_t base, int64_t bits) {
  if (int64_t value = 0; base == 10 && bits == 64) {  // Nearly every call, and Atoi's.
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (end == text.end() && error == std::errc()) return {value};
  }
  const bool negative = takeSign(text);
  auto [magnitude, verdict] = parseUnsigned(text, base, bits);
  if (verdict != Verdict::Accepted && verdict != Verdict::OutOfRange) return {0, verdict};
  const uint64_t largest = (uint64_t{1} << ((bits == 0 ? 64 : bits) - 1)) - (negative ? 0 : 1);
  verdict = magnitude > largest ? Verdict::OutOfRange : Verdict::Accepted;
  magnitude = std::min(magnitude, largest);
  return {static_cast<int64_t>(negative ? -magnitude : magnitude), verdict};
}

Parsed<double> parseFloat(std::string_view text, int64_t bits) {
  const Parsed<double> parsed = takeFloat(text, bits);
  return text.empty() ? parsed : Parsed<double>{0, Verdict::Malformed};
}

Parsed<std::complex<double>> parseComplex(std::string_view text, int64_t bits) {
  constexpr Parsed<std::complex<double>> kMalformed{0, Verdict::Malformed};
  const int64_t partBits = bits == 64 ? 32 : 64;
  if (text.size() >= 2 && text.front() == '(' && text.back() == ')') text = text.substr(1, text.size() - 2);

  const Parsed<double> first = takeFloat(text, partBits);
  if (first.verdict == Verdict::Malformed) return kMalformed;
  if (text.empty()) return {{first.value, 0}, first.verdict};
  if (text == "i") return {{0, first.value}, first.verdict};
  if (text[0] != '+' && text[0] != '-') return kMalformed;

  // NaN takes no sign of its own, so the plus goes first.
  if (text.starts_with('+') && !text.starts_with("++")) text.remove_prefix(1);
  const Parsed<double> second = takeFloat(text, partBits);
  if (second.verdict == Verdict::Malformed || text != "i") return kMalformed;
  return {{first.value, second.value}, std::max(first.verdict, second.verdict)};
}

}  // namespace gomap::stdlib::strconv
