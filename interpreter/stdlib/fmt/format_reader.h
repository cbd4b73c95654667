// Reads a Printf format: its literal text, its directives, and which operand each of them takes.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "runtime/values.h"
#include "stdlib/fmt/field_writer.h"

namespace gomap::stdlib::fmt {

class FormatReader {
 public:
  FormatReader(std::string_view format, std::span<const rt::Interface> operands, strconv::ByteBuffer& out)
      : rest_(format), operands_(operands), out_(out) {}

  // Writes the literal text, and a note on each mistake, up to the next directive that has an operand.
  // Returns that operand, or null at the end.
  const rt::Interface* next(Directive& directive);

  // The operands that the format should have used and did not.
  [[nodiscard]] std::span<const rt::Interface> surplus() const {
    return hasIndexes_ ? std::span<const rt::Interface>() : operands_.subspan(operand_);
  }

 private:
  void copyLiteralText();
  bool take(char wanted);
  void readFlags(Directive& directive);
  void readWidthAndPrecision(Directive& directive);
  bool readIndex();
  std::optional<int32_t> takeNumberOperand();
  void complain(int32_t verb, std::string_view mistake);

  std::string_view rest_;
  std::span<const rt::Interface> operands_;
  strconv::ByteBuffer& out_;
  size_t operand_ = 0;
  bool hasIndexes_ = false;
  bool badIndex_ = false;  // In the current directive.
};

}  // namespace gomap::stdlib::fmt
