#include "stdlib/encoding/json/spacing.h"

#include <utility>

#include "stdlib/encoding/json/strings.h"
#include "stdlib/encoding/json/validator.h"

namespace gomap::stdlib::json {
namespace {

// Hands each string literal to `onString`, and each byte outside them that is not a space to `onByte`.
void forEachPiece(std::string_view text, auto onString, auto onByte) {
  for (size_t at = 0; at < text.size();) {
    if (text[at] == '"') {
      const size_t start = std::exchange(at, endOfString(text, at));
      onString(text.substr(start, at - start));
    } else if (const char byte = text[at++]; !isSpace(byte)) {
      onByte(byte);
    }
  }
}

}  // namespace

void putCompacted(strconv::ByteBuffer& out, std::string_view text, bool escapeHtml) {
  forEachPiece(
      text, [&](std::string_view literal) { escapeHtml ? putHtmlEscaped(out, literal) : out.put(literal); },
      [&](char byte) { out.put(byte); });
}

void putIndented(strconv::ByteBuffer& out, std::string_view text, std::string_view prefix, std::string_view indent) {
  strconv::ScratchBuffer lineStart;
  lineStart.put('\n');
  lineStart.put(prefix);

  // Whether a line ends between two pieces depends only on the byte that ends the first and the one that starts the
  // next.
  char previous = 0;
  const auto putSpaceBefore = [&](char next) {
    const bool opened = previous == '{' || previous == '[';
    const bool closes = next == '}' || next == ']';
    if (opened) lineStart.put(indent);
    if (closes) lineStart.truncate(lineStart.size() - indent.size());
    if (opened != closes || previous == ',') out.put(lineStart.view());
    if (previous == ':') out.put(' ');
    previous = next;
  };
  forEachPiece(
      text,
      [&](std::string_view literal) {
        putSpaceBefore('"');
        out.put(literal);
      },
      [&](char byte) {
        putSpaceBefore(byte);
        out.put(byte);
      });
  out.put(text.substr(text.find_last_not_of(" \t\r\n") + 1));
}

}  // namespace gomap::stdlib::json
