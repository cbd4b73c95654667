#include "stdlib/encoding/json/strings.h"

#include "stdlib/strconv/number_format.h"
#include "stdlib/strconv/number_parsing.h"

namespace gomap::stdlib::json {
namespace {

constexpr std::string_view kEscapedBytes = "\"\\\b\f\n\r\t";
constexpr std::string_view kEscapeLetters = "\"\\bfnrt";
constexpr size_t kUnitEscapeSize = sizeof "\\uXXXX" - 1;

// JavaScript once took these for the end of a line.
bool isSeparator(int32_t rune) { return rune == 0x2028 || rune == 0x2029; }

void putUnitEscape(strconv::ByteBuffer& out, int32_t unit) {
  out.put("\\u");
  strconv::putHex(out, unit, 4);
}

// Returns the number of bytes that it has dealt with.
size_t putSpecial(strconv::ByteBuffer& out, std::string_view text) {
  const auto [rune, width] = rt::decodeRune(text);
  if (const size_t index = kEscapedBytes.find(text[0]); index != std::string_view::npos) {
    out.put('\\');
    out.put(kEscapeLetters[index]);
  } else if (width == 1 || isSeparator(rune)) {
    putUnitEscape(out, rune);
  } else {
    out.put(text.substr(0, width));
  }
  return width;
}

// The UTF-16 unit of the \u escape that the text starts with, or -1.
int32_t escapedUnit(std::string_view text) {
  if (text.size() < kUnitEscapeSize || !text.starts_with("\\u")) return -1;
  const auto [unit, verdict] = strconv::parseUnsigned(text.substr(2, 4), 16, 16);
  return verdict == strconv::Verdict::Accepted ? static_cast<int32_t>(unit) : -1;
}

// Returns the length of the escape, or 0 if it is malformed. Half a surrogate pair becomes U+FFFD.
size_t putUnescaped(strconv::ByteBuffer& out, std::string_view text) {
  if (const int32_t unit = escapedUnit(text); unit >= 0) {
    constexpr int32_t kHigh = 0xD800, kLow = 0xDC00, kHalves = 0x400;
    const int32_t low = escapedUnit(text.substr(kUnitEscapeSize));
    const bool isPair = unit >= kHigh && unit < kLow && low >= kLow && low < kLow + kHalves;
    out.putRune(isPair ? 0x10000 + (unit - kHigh) * kHalves + (low - kLow) : unit);
    return isPair ? 2 * kUnitEscapeSize : kUnitEscapeSize;
  }
  if (text.size() < 2) return 0;
  const size_t index = kEscapeLetters.find(text[1]);
  if (index == std::string_view::npos && text[1] != '/' && text[1] != '\'') return 0;
  out.put(index == std::string_view::npos ? text[1] : kEscapedBytes[index]);
  return 2;
}

}  // namespace

void putString(strconv::ByteBuffer& out, std::string_view text, bool escapeHtml) {
  out.put('"');
  while (true) {
    const size_t plain = skipPlain(text, 0, escapeHtml ? Stops::Html : Stops::NonAscii);
    out.put(text.substr(0, plain));
    if (plain == text.size()) break;
    text.remove_prefix(plain + putSpecial(out, text.substr(plain)));
  }
  out.put('"');
}

void putHtmlEscaped(strconv::ByteBuffer& out, std::string_view text) {
  while (!text.empty()) {
    const auto [rune, width] = rt::decodeRune(text);
    const bool isUnsafe = isSeparator(rune) || kFirstStopOf[static_cast<uint8_t>(text[0])] == Stops::Html;
    isUnsafe ? putUnitEscape(out, rune) : out.put(text.substr(0, width));
    text.remove_prefix(width);
  }
}

std::optional<std::string_view> unquote(std::string_view literal, strconv::ByteBuffer& scratch) {
  if (literal.size() < 2 || literal.front() != '"' || literal.back() != '"') return std::nullopt;
  std::string_view rest = literal.substr(1, literal.size() - 2);
  size_t plain = skipPlain(rest, 0, Stops::NonAscii);
  if (plain == rest.size()) return rest;

  scratch.truncate(0);
  for (; plain < rest.size(); plain = skipPlain(rest, 0, Stops::NonAscii)) {
    scratch.put(rest.substr(0, plain));
    rest.remove_prefix(plain);
    if (const auto [rune, width] = rt::decodeRune(rest); rune >= 0x80) {
      scratch.putRune(rune);
      rest.remove_prefix(width);
    } else if (const size_t length = rune == '\\' ? putUnescaped(scratch, rest) : 0) {
      rest.remove_prefix(length);
    } else {
      return std::nullopt;
    }
  }
  scratch.put(rest);
  return scratch.view();
}

}  // namespace gomap::stdlib::json
