#include "constant/quote.h"

#include <utf8proc.h>

#include <cstdio>

namespace gomap::constant {
namespace {

bool isPrintable(int32_t character) {
  const utf8proc_category_t category = utf8proc_category(character);
  return character == ' ' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_SO);
}

std::string hexEscape(char letter, int digits, unsigned value) {
  char buffer[16];
  std::snprintf(buffer, sizeof buffer, "\\%c%0*x", letter, digits, value);
  return buffer;
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr std::string_view kEscaped = "\a\b\f\n\r\t\v\"\\";
  constexpr std::string_view kEscapeLetters = "abfnrtv\"\\";
  std::string quoted = "\"";
  while (!text.empty()) {
    int32_t character = 0;
    const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
    const utf8proc_ssize_t decoded = utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size()), &character);
    const size_t size = decoded > 0 ? decoded : 1;
    if (const size_t escape = kEscaped.find(text[0]); escape != std::string_view::npos) {
      quoted += {'\\', kEscapeLetters[escape]};
    } else if (decoded > 0 && isPrintable(character)) {
      quoted += text.substr(0, size);
    } else if (size == 1) {
      quoted += hexEscape('x', 2, bytes[0]);
    } else {
      quoted += character < 0x10000 ? hexEscape('u', 4, character) : hexEscape('U', 8, character);
    }
    text.remove_prefix(size);
  }
  return quoted + '"';
}

}  // namespace gomap::constant
