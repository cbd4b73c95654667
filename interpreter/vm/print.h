// Values as the builtins print and println write them, and as a panic's report does.
#pragma once

#include <string>

#include "runtime/type.h"

namespace gomap::vm {

std::string formatAddress(uint64_t address);
std::string formatValue(const rt::Type& type, const void* value);
std::string formatPanicValue(const rt::Interface& value);

}  // namespace gomap::vm
