// ANTLR's runtime makes thousands of dynamic_casts among a few types as it starts, and the C++ library compares their
// names each time: a tenth of a short run. The linker's --wrap sends them here, where the answers are remembered.
#include <array>
#include <cstddef>
#include <cstdint>

namespace {

struct RememberedCast {
  const void* virtualTable;
  const void* to;
  ptrdiff_t shift;
  bool fails;
};

}  // namespace

extern "C" void* __real___dynamic_cast(void* object, const void* from, const void* to, ptrdiff_t hint);

extern "C" void* __wrap___dynamic_cast(void* object, const void* from, const void* to, ptrdiff_t hint) {
  static std::array<RememberedCast, 128> recent;
  const void* virtualTable = *static_cast<const void* const*>(object);
  const uintptr_t key = reinterpret_cast<uintptr_t>(virtualTable) * 31 + reinterpret_cast<uintptr_t>(to);
  RememberedCast& cast = recent[key / sizeof(void*) % recent.size()];
  if (cast.virtualTable != virtualTable || cast.to != to) {
    void* result = __real___dynamic_cast(object, from, to, hint);
    cast = {virtualTable, to, result ? static_cast<char*>(result) - static_cast<char*>(object) : 0, result == nullptr};
  }
  return cast.fails ? nullptr : static_cast<char*>(object) + cast.shift;
}
