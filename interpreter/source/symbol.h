// Interned names: one word each, compared by identity, alive as long as the process.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gomap::source {

class Symbol {
 public:
  // The empty name.
  constexpr Symbol() = default;
  // Interning costs a hash look-up, so keep the symbol rather than make it again in a loop.
  explicit Symbol(std::string_view text);

  std::string_view text() const { return entry_ ? entry_->text : std::string_view(); }
  std::string string() const { return std::string(text()); }
  bool empty() const { return entry_ == nullptr; }
  bool isBlank() const { return text() == "_"; }
  // Whether the name begins with an upper-case letter.
  bool isExported() const { return entry_ && entry_->exported; }
  // Symbols are numbered densely in order of first use; the empty name is 0.
  uint32_t id() const { return entry_ ? entry_->id : 0; }

  friend bool operator==(Symbol, Symbol) = default;

 private:
  struct Entry {
    std::string_view text;
    uint32_t id;
    bool exported;
  };
  class Table;

  const Entry* entry_ = nullptr;
};

}  // namespace gomap::source

template <>
struct std::hash<gomap::source::Symbol> {
  size_t operator()(gomap::source::Symbol symbol) const noexcept { return symbol.id(); }
};
