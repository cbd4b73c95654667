// Where the library is shielded from other goroutines.
#pragma once

#include "vm/loader.h"

namespace gomap::vm {

// False at a call or jump inside the packages that implement synchronisation, which rely on running undisturbed.
bool mayPreemptAt(const Loader& loader, const Code* pc);

// Whether a map instruction at this site works on a script's map rather than one of the library's own. Only then is it
// watched for races, and only then may goroutines be switched in the middle of it.
bool usesScriptMap(const bytecode::Site& site);

}  // namespace gomap::vm
