#include "constant/quote.h"

#include <cstdio>

#include "source/characters.h"

namespace gomap::constant {
namespace {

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
    const auto [character, size, valid] = source::firstCharacter(text);
    if (const size_t escape = kEscaped.find(text[0]); escape != std::string_view::npos) {
      quoted += {'\\', kEscapeLetters[escape]};
    } else if (valid && source::isPrintable(character)) {
      quoted += text.substr(0, size);
    } else if (size == 1) {
      quoted += hexEscape('x', 2, static_cast<uint8_t>(text[0]));
    } else {
      quoted += character < 0x10000 ? hexEscape('u', 4, character) : hexEscape('U', 8, character);
    }
    text.remove_prefix(size);
  }
  return quoted + '"';
}

}  // namespace gomap::constant
