#include "stdlib/reflect/struct_tag.h"

#include "stdlib/strconv/quoting.h"
#include "vm/native.h"

namespace gomap::stdlib::reflect {

std::optional<std::string> lookUpTag(std::string_view tag, std::string_view key) {
  const auto endsKey = [](uint8_t byte) { return byte <= ' ' || byte == ':' || byte == '"' || byte == 0x7F; };
  while (true) {
    tag.remove_prefix(std::min(tag.find_first_not_of(' '), tag.size()));
    const std::string_view name(tag.begin(), std::find_if(tag.begin(), tag.end(), endsKey));
    if (name.empty() || !tag.substr(name.size()).starts_with(":\"")) return std::nullopt;
    tag.remove_prefix(name.size() + 1);
    if (name == key) {
      strconv::ScratchBuffer value;
      if (strconv::readLiteral(value, tag) == 0) return std::nullopt;
      return std::string(value.view());
    }

    // The values of other keys need not be valid literals.
    size_t close = 1;
    while (close < tag.size() && tag[close] != '"') close += tag[close] == '\\' ? 2 : 1;
    tag.remove_prefix(std::min(close + 1, tag.size()));
  }
}

namespace {

std::tuple<rt::String, bool> tagValue(rt::String tag, rt::String key) {
  const std::optional<std::string> value = lookUpTag(tag.view(), key.view());
  return {rt::makeString(value.value_or("")), value.has_value()};
}

constexpr vm::Native kTagNatives[] = {vm::native<tagValue>("lookupTag")};
const vm::NativePackage kTagPackage("reflect", kTagNatives);

}  // namespace
}  // namespace gomap::stdlib::reflect
