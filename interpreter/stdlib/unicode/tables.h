// The sets of runes that the Unicode Character Database names.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace gomap::stdlib::unicode {

enum class Listing : int64_t { Categories, Scripts, Properties };

struct RuneSpan {
  int32_t first;
  int32_t last;
};

// In order, and empty for an unknown name. The categories include their groups, such as L and LC.
std::vector<RuneSpan> runesNamed(Listing listing, std::string_view name);

}  // namespace gomap::stdlib::unicode
