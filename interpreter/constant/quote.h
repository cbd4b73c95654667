// Strings written as Go literals, for messages and for the names of struct types with tags.
#pragma once

#include <string>
#include <string_view>

namespace gomap::constant {

std::string quote(std::string_view text);

}  // namespace gomap::constant
