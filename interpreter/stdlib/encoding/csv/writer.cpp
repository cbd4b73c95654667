// Writing a record as a line.
#include <string>

#include "runtime/slices.h"
#include "runtime/strings.h"
#include "stdlib/unicode/runes.h"
#include "vm/native.h"

namespace gomap::stdlib::csv {
namespace {

bool needsQuotes(std::string_view field, std::string_view separator) {
  if (field.empty()) return false;
  for (size_t at = 0; at < field.size(); ++at) {
    const char byte = field[at];
    if (byte == '"' || byte == '\r' || byte == '\n') return true;
    if (byte == separator[0] && field.substr(at).starts_with(separator)) return true;
  }
  // PostgreSQL takes a bare \. for the end of the data.
  return unicode::isSpace(rt::decodeRune(field).rune) || field == "\\.";
}

std::string quoted(std::string_view field, bool useCrlf) {
  std::string text = "\"";
  for (const char byte : field) {
    if (byte == '"') text += '"';
    if (useCrlf && byte == '\n') text += '\r';
    if (!useCrlf || byte != '\r') text += byte;
  }
  return std::move(text) + '"';
}

rt::Slice appendRecord(rt::Slice line, rt::Slice record, int32_t comma, bool useCrlf) {
  char encoded[rt::kLongestEncoding];
  const std::string_view separator(encoded, rt::encodeRune(comma, encoded));
  std::string_view before;
  for (const rt::String& field : record.span<const rt::String>()) {
    line = rt::appendBytes(line, std::exchange(before, separator));
    line = needsQuotes(field.view(), separator) ? rt::appendBytes(line, quoted(field.view(), useCrlf))
                                                : rt::appendBytes(line, field.view());
  }
  return rt::appendBytes(line, useCrlf ? "\r\n" : "\n");
}

constexpr vm::Native kWriterNatives[] = {vm::native<appendRecord>("appendRecord")};
const vm::NativePackage kWriterPackage("encoding/csv", kWriterNatives);

}  // namespace
}  // namespace gomap::stdlib::csv
