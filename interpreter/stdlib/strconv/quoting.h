// Go's string and character literals, written and read.
#pragma once

#include <cstdint>
#include <string_view>

#include "stdlib/strconv/byte_buffer.h"

namespace gomap::stdlib::strconv {

// The characters that a literal shows unescaped.
enum class Repertoire : uint8_t { Printable, Ascii, Graphic };

bool isPrint(int32_t rune);
bool isGraphic(int32_t rune);
bool canBackquote(std::string_view text);

void putQuoted(ByteBuffer& out, std::string_view text, Repertoire shown = Repertoire::Printable);
rt::String quoted(std::string_view text, Repertoire shown = Repertoire::Printable);
void putQuotedRune(ByteBuffer& out, int32_t rune, Repertoire shown = Repertoire::Printable);

struct LiteralCharacter {
  int32_t value = 0;
  bool multibyte = false;  // It stands for its UTF-8 encoding, and not for one byte.
  size_t length = 0;       // Zero if there is no valid character.
};

// The first character or escape in the inside of a literal.
LiteralCharacter readCharacter(std::string_view text, char quote);

// Decodes the literal that the text starts with. Returns its length, or 0 if there is none.
size_t readLiteral(ByteBuffer& out, std::string_view text);

}  // namespace gomap::stdlib::strconv
