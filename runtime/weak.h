// References that do not keep their object alive.
#pragma once

namespace gomap::rt {

// A collected word that holds `address` until the object there is unreachable, and null from then on. That is before
// the object's finalizer runs. An address outside the heap stays for ever.
void* const* makeWeakReference(void* address);

}  // namespace gomap::rt
