// Changes the white space in valid JSON text.
#pragma once

#include <string_view>

#include "stdlib/strconv/byte_buffer.h"

namespace gomap::stdlib::json {

void putCompacted(strconv::ByteBuffer& out, std::string_view text, bool escapeHtml);

// Space after the value is kept.
void putIndented(strconv::ByteBuffer& out, std::string_view text, std::string_view prefix, std::string_view indent);

}  // namespace gomap::stdlib::json
