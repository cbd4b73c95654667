// In the REPL a type may gain or replace a method after values of it have been used.
#pragma once

#include <cstdint>

namespace gomap::rt {

// Goes up each time that happens. Whatever was learnt about methods at an earlier revision is void.
inline uint32_t methodRevision = 0;

}  // namespace gomap::rt
