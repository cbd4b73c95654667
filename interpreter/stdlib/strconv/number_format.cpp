#include "stdlib/strconv/number_format.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace gomap::stdlib::strconv {
namespace {

// The exact decimal expansion of a double has no more digits than these.
constexpr int64_t kMostSignificantDigits = 767;
constexpr int64_t kMostIntegerDigits = 309;
constexpr int64_t kMostFractionDigits = 1074;

// A magnitude as d.ddd × 10^exponent, without trailing zeros. Zero is the single digit 0.
class DecimalDigits {
 public:
  // Rounds to `wanted` significant digits, or to the fewest that suffice if that is negative.
  DecimalDigits(double magnitude, int64_t wanted, int64_t bits) {
    constexpr auto kNotation = std::chars_format::scientific;
    char* end = nullptr;
    if (wanted >= 0) {
      const auto decimals = static_cast<int>(std::clamp<int64_t>(wanted, 1, kMostSignificantDigits) - 1);
      end = std::to_chars(text_, std::end(text_), magnitude, kNotation, decimals).ptr;
    } else if (bits == 32 && magnitude == 0x1p-12) {
      // This one float32 lies halfway between its two shortest forms, and Go 1.26 takes the odd one.
      end = std::to_chars(text_, std::end(text_), 2.4414063e-4, kNotation).ptr;
    } else if (bits == 32) {
      end = std::to_chars(text_, std::end(text_), static_cast<float>(magnitude), kNotation).ptr;
    } else {
      end = std::to_chars(text_, std::end(text_), magnitude, kNotation).ptr;
    }
    char* mark = std::find(text_, end, 'e');
    std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, exponent_);
    char* first = text_;
    if (text_[1] == '.') {
      text_[1] = text_[0];
      ++first;
    }
    while (mark - first > 1 && mark[-1] == '0') --mark;
    digits_ = {first, mark};
  }

  [[nodiscard]] std::string_view digits() const { return digits_; }
  [[nodiscard]] int64_t count() const { return static_cast<int64_t>(digits_.size()); }
  [[nodiscard]] int64_t exponent() const { return exponent_; }

 private:
  char text_[kMostSignificantDigits + sizeof ".e+308"];
  std::string_view digits_;
  int64_t exponent_ = 0;
};

void putExponent(ByteBuffer& out, char letter, int64_t exponent) {
  out.put(letter);
  out.put(exponent < 0 ? '-' : '+');
  if (std::abs(exponent) < 10) out.put('0');
  putUnsigned(out, std::abs(exponent));
}

// Pads with zeros to `decimals` places.
void putScientific(ByteBuffer& out, const DecimalDigits& number, int64_t decimals = 0) {
  out.put(number.digits()[0]);
  if (number.count() > 1 || decimals > 0) out.put('.');
  out.put(number.digits().substr(1));
  out.repeat('0', std::max<int64_t>(decimals - (number.count() - 1), 0));
  putExponent(out, 'e', number.exponent());
}

void putPositional(ByteBuffer& out, const DecimalDigits& number) {
  const int64_t whole = number.exponent() + 1;
  if (whole <= 0) {
    out.put("0.");
    out.repeat('0', -whole);
    out.put(number.digits());
  } else if (whole >= number.count()) {
    out.put(number.digits());
    out.repeat('0', whole - number.count());
  } else {
    out.put(number.digits().substr(0, whole));
    out.put('.');
    out.put(number.digits().substr(whole));
  }
}

void putFixed(ByteBuffer& out, double magnitude, int64_t decimals) {
  const int64_t exact = std::min(decimals, kMostFractionDigits);
  const int64_t room = (magnitude < 1e19 ? 20 : kMostIntegerDigits) + 1 + exact;
  char* start = out.reserve(room);
  out.endAt(std::to_chars(start, start + room, magnitude, std::chars_format::fixed, static_cast<int>(exact)).ptr);
  out.repeat('0', decimals - exact);
}

void putCompact(ByteBuffer& out, double magnitude, int64_t precision, int64_t bits) {
  const DecimalDigits number(magnitude, precision, bits);
  const int64_t limit = precision < 0 ? 6 : std::max<int64_t>(precision, 1);
  if (number.exponent() < -4 || number.exponent() >= limit) {
    putScientific(out, number);
  } else {
    putPositional(out, number);
  }
}

// The integer significand of the encoding, and a power of two.
template <class Float>
void putBinary(ByteBuffer& out, Float magnitude) {
  using Limits = std::numeric_limits<Float>;
  int exponent = Limits::min_exponent;
  if (magnitude >= Limits::min()) std::frexp(magnitude, &exponent);
  exponent -= Limits::digits;
  putUnsigned(out, static_cast<uint64_t>(std::ldexp(magnitude, -exponent)));
  out.put(exponent < 0 ? "p" : "p+");
  putSigned(out, exponent);
}

// Unlike C's %a, the leading digit is always 1: for a subnormal number, and after rounding up.
void putHexadecimal(ByteBuffer& out, double magnitude, int64_t decimals) {
  constexpr int kDigits = 13;
  int exponent = 1;
  double fraction = magnitude == 0 ? 0 : 2 * std::frexp(magnitude, &exponent);
  if (decimals >= 0 && decimals < kDigits) {
    const int keptBits = 4 * static_cast<int>(decimals);
    fraction = std::ldexp(std::nearbyint(std::ldexp(fraction, keptBits)), -keptBits);
    if (fraction == 2) {
      fraction = 1;
      ++exponent;
    }
  }
  const auto significand = static_cast<uint64_t>(std::ldexp(fraction, 4 * kDigits));
  if (decimals < 0) decimals = std::max(kDigits - std::countr_zero(significand) / 4, 0);
  const int shown = static_cast<int>(std::min<int64_t>(decimals, kDigits));
  out.put(magnitude == 0 ? "0x0" : "0x1");
  if (decimals > 0) out.put('.');
  putHex(out, significand >> 4 * (kDigits - shown), shown);
  out.repeat('0', decimals - shown);
  putExponent(out, 'p', exponent - 1);
}

void putMagnitude(ByteBuffer& out, double magnitude, char notation, int64_t precision, int64_t bits) {
  // Also keeps the sums of lengths from overflowing.
  if (precision > static_cast<int64_t>(rt::kLargestAllocation)) precision = rt::kLargestAllocation;
  switch (notation) {
    case 'b': return bits == 32 ? putBinary(out, static_cast<float>(magnitude)) : putBinary(out, magnitude);
    case 'e': return putScientific(out, {magnitude, precision < 0 ? kShortest : precision + 1, bits}, precision);
    case 'f':
      return precision < 0 ? putPositional(out, {magnitude, kShortest, bits}) : putFixed(out, magnitude, precision);
    case 'g': return putCompact(out, magnitude, precision, bits);
    default: return putHexadecimal(out, magnitude, precision);
  }
}

}  // namespace

[[gnu::flatten]] void putUnsigned(ByteBuffer& out, uint64_t value, int base) {
  constexpr int kMostDigits = 64;
  char* start = out.reserve(kMostDigits);
  out.endAt(std::to_chars(start, start + kMostDigits, value, base).ptr);
}

void putSigned(ByteBuffer& out, int64_t value, int base) {
  if (value < 0) out.put('-');
  putUnsigned(out, value < 0 ? -static_cast<uint64_t>(value) : value, base);
}

void putHex(ByteBuffer& out, uint64_t value, int count) {
  while (count-- > 0) out.put("0123456789abcdef"[value >> 4 * count & 15]);
}

void capitalize(ByteBuffer& out, size_t from) {
  for (size_t i = from; i < out.size(); ++i) {
    if (out[i] >= 'a' && out[i] <= 'z') out[i] -= 'a' - 'A';
  }
}

void putFloat(ByteBuffer& out, double value, char notation, int64_t precision, int64_t bits) {
  if (bits == 32) value = static_cast<float>(value);
  if (std::isnan(value)) return out.put("NaN");
  if (std::isinf(value)) return out.put(value < 0 ? "-Inf" : "+Inf");
  if (std::string_view("fgebxGEX").find(notation) == std::string_view::npos) {
    out.put('%');
    return out.put(notation);
  }
  const size_t start = out.size();
  const auto lowerCase = static_cast<char>(notation | ('a' - 'A'));
  if (std::signbit(value)) out.put('-');
  putMagnitude(out, std::fabs(value), lowerCase, std::max(precision, kShortest), bits);
  if (notation != lowerCase) capitalize(out, start);
}

}  // namespace gomap::stdlib::strconv
