#include "stdlib/fmt/field_writer.h"

#include <cmath>

#include "stdlib/strconv/number_format.h"
#include "stdlib/strconv/quoting.h"

namespace gomap::stdlib::fmt {

using strconv::Repertoire;

void FieldWriter::pad(size_t start, bool zeros, size_t skipped) {
  if (directive_.width <= 0) return;
  const int64_t missing = directive_.width - rt::countRunes(out_.view(start));
  if (missing <= 0) return;
  if (directive_.minus) return out_.repeat(' ', missing);
  out_.insert(start + skipped, zeros ? '0' : ' ', missing);
}

void FieldWriter::padded(std::string_view text) {
  const size_t start = out_.size();
  out_.put(text);
  pad(start, directive_.zero);
}

bool FieldWriter::boolean(bool value) {
  if (directive_.verb != 'v' && directive_.verb != 't') return false;
  padded(value ? "true" : "false");
  return true;
}

bool FieldWriter::integer(uint64_t bits, bool isSigned) {
  const bool showsHex = directive_.goSyntax && !isSigned;
  switch (directive_.verb) {
    case 'v': digits(bits, isSigned, showsHex ? 16 : 10, showsHex); break;
    case 'd': digits(bits, isSigned, 10, false); break;
    case 'b': digits(bits, isSigned, 2, directive_.sharp); break;
    case 'o':
    case 'O': digits(bits, isSigned, 8, directive_.sharp); break;
    case 'x':
    case 'X': digits(bits, isSigned, 16, directive_.sharp); break;
    case 'c':
    case 'q': character(bits); break;
    case 'U': codePoint(bits); break;
    default: return false;
  }
  return true;
}

void FieldWriter::digits(uint64_t bits, bool isSigned, int base, bool prefixed) {
  const size_t start = out_.size();
  if (directive_.precision == 0 && bits == 0) return pad(start, false);

  const bool negative = isSigned && static_cast<int64_t>(bits) < 0;
  if (negative || directive_.plus || directive_.space) out_.put(negative ? '-' : directive_.plus ? '+' : ' ');
  int64_t fewest = directive_.precision;
  if (fewest < 0 && padsWithZeros()) fewest = directive_.width - static_cast<int64_t>(out_.size() - start);
  if (directive_.verb == 'O') out_.put("0o");
  if (prefixed && base != 8) out_.put(base == 2 ? "0b" : "0x");

  const size_t first = out_.size();
  strconv::putUnsigned(out_, negative ? -bits : bits, base);
  const int64_t missing = fewest - static_cast<int64_t>(out_.size() - first);
  if (missing > 0) out_.insert(first, '0', missing);
  if (prefixed && base == 8 && out_[first] != '0') out_.insert(first, '0', 1);
  if (directive_.verb == 'X') strconv::capitalize(out_, start);
  pad(start, false);
}

void FieldWriter::character(uint64_t bits) {
  const size_t start = out_.size();
  const int32_t rune = bits > rt::kLargestRune ? rt::kReplacementRune : static_cast<int32_t>(bits);
  if (directive_.verb == 'c') {
    out_.putRune(rune);
  } else {
    strconv::putQuotedRune(out_, rune, directive_.plus ? Repertoire::Ascii : Repertoire::Printable);
  }
  pad(start, directive_.zero);
}

void FieldWriter::codePoint(uint64_t bits) {
  const size_t start = out_.size();
  out_.put("U+");
  const size_t first = out_.size();
  strconv::putUnsigned(out_, bits, 16);
  strconv::capitalize(out_, first);
  const size_t fewest = std::max(directive_.precision, 4);
  out_.insert(first, '0', fewest - std::min(fewest, out_.size() - first));
  if (directive_.sharp && bits <= rt::kLargestRune && strconv::isPrint(static_cast<int32_t>(bits))) {
    out_.put(" '");
    out_.putRune(static_cast<int32_t>(bits));
    out_.put('\'');
  }
  pad(start, false);
}

bool FieldWriter::pointer(uint64_t address, std::string_view typeName) {
  const int32_t verb = directive_.verb;
  if (verb == 'v' && directive_.goSyntax) {
    out_.put('(');
    out_.put(typeName);
    out_.put(")(");
    address == 0 ? out_.put("nil") : digits(address, false, 16, true);
    out_.put(')');
  } else if (verb == 'v' && address == 0) {
    padded("<nil>");
  } else if (verb == 'v' || verb == 'p') {
    digits(address, false, 16, !directive_.sharp);
  } else {
    return (verb == 'b' || verb == 'o' || verb == 'd' || verb == 'x' || verb == 'X') && integer(address, false);
  }
  return true;
}

bool FieldWriter::suitsFloat() const {
  return directive_.verb < 0x80 &&
         std::string_view("vfgeFGExXb").find(static_cast<char>(directive_.verb)) != std::string_view::npos;
}

bool FieldWriter::floating(double value, int bits) {
  if (!suitsFloat()) return false;
  signedFloat(value, bits, directive_.plus);
  return true;
}

bool FieldWriter::complex(double real, double imaginary, int bits) {
  if (!suitsFloat()) return false;
  out_.put('(');
  signedFloat(real, bits, directive_.plus);
  signedFloat(imaginary, bits, true);
  out_.put("i)");
  return true;
}

void FieldWriter::signedFloat(double value, int bits, bool plus) {
  const size_t start = out_.size();
  if (std::signbit(value) && !std::isnan(value)) {
    out_.put('-');
  } else if (plus || directive_.space || std::isinf(value)) {
    out_.put(directive_.space && !plus ? ' ' : '+');
  }
  if (!std::isfinite(value)) {
    out_.put(std::isnan(value) ? "NaN" : "Inf");
    return pad(start, false);
  }

  const auto verb = static_cast<char>(directive_.verb);
  const char notation = verb == 'v' ? 'g' : verb == 'F' ? 'f' : verb;
  int64_t precision = directive_.precision;
  if (precision < 0 && (notation == 'f' || notation == 'e' || notation == 'E')) precision = 6;
  const size_t first = out_.size();
  strconv::putFloat(out_, std::fabs(value), notation, precision, bits);
  if (directive_.sharp && notation != 'b') completeDigits(first, notation, precision);
  pad(start, directive_.zero, directive_.zero ? first - start : 0);
}

// The # flag: a point is always shown, and %g and %x get back their trailing zeros.
void FieldWriter::completeDigits(size_t start, char notation, int64_t precision) {
  const std::string_view number = out_.view(start);
  const std::string_view mantissa =
      number.substr(0, number.find_first_of(notation == 'x' || notation == 'X' ? "pP" : "eE"));
  const bool hasPoint = mantissa.find('.') != std::string_view::npos;
  size_t end = start + mantissa.size();

  // Go counts from the first byte that is not a zero, and so takes the x of 0x for a digit.
  const std::string_view significant = mantissa.substr(std::min(mantissa.find_first_not_of("0."), mantissa.size()));
  const int64_t shown =
      mantissa == "0" ? 1 : std::ssize(significant) - std::count(significant.begin(), significant.end(), '.');
  const int64_t wanted = notation != 'g' && notation != 'G' && notation != 'x' ? 0 : precision < 0 ? 6 : precision;
  if (!hasPoint) out_.insert(end++, '.', 1);
  if (wanted > shown) out_.insert(end, '0', wanted - shown);
}

std::string_view FieldWriter::truncated(std::string_view text) const {
  if (directive_.precision < 0) return text;
  size_t end = 0;
  for (int32_t left = directive_.precision; left > 0 && end < text.size(); --left) {
    end += rt::decodeRune(text.substr(end)).width;
  }
  return text.substr(0, end);
}

bool FieldWriter::string(std::string_view value) {
  switch (directive_.verb) {
    case 'v': directive_.goSyntax ? quoted(value) : text(value); break;
    case 's': text(value); break;
    case 'q': quoted(value); break;
    case 'x':
    case 'X': hexBytes(value); break;
    default: return false;
  }
  return true;
}

void FieldWriter::quoted(std::string_view text) {
  const size_t start = out_.size();
  text = truncated(text);
  if (directive_.sharp && strconv::canBackquote(text)) {
    out_.put('`');
    out_.put(text);
    out_.put('`');
  } else {
    strconv::putQuoted(out_, text, directive_.plus ? Repertoire::Ascii : Repertoire::Printable);
  }
  pad(start, directive_.zero);
}

void FieldWriter::hexBytes(std::string_view text) {
  const size_t start = out_.size();
  if (directive_.precision >= 0) text = text.substr(0, directive_.precision);
  for (size_t i = 0; i < text.size(); ++i) {
    if (directive_.space && i > 0) out_.put(' ');
    if (directive_.sharp && (directive_.space || i == 0)) out_.put("0x");
    strconv::putHex(out_, static_cast<uint8_t>(text[i]), 2);
  }
  if (directive_.verb == 'X') strconv::capitalize(out_, start);
  pad(start, directive_.zero);
}

}  // namespace gomap::stdlib::fmt
