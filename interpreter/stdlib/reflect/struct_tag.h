// The conventional contents of a field's tag: key:"value" pairs with spaces between them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomap::stdlib::reflect {

std::optional<std::string> lookUpTag(std::string_view tag, std::string_view key);

}  // namespace gomap::stdlib::reflect
