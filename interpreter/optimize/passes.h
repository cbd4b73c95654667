// The optimiser's passes. Each takes code that runs and leaves code that runs, and is defined in the file of its name.
#pragma once

#include <optional>

#include "optimize/code.h"
#include "optimize/optimize.h"

namespace gomap::optimize {

// intrinsics.cpp: does without the natives that are one instruction, or none.
void useIntrinsics(Function& function, bool watchesRaces);

// inlining.cpp: puts small functions in place of the calls of them.
void inlineCalls(Function& function, const CalleeSource& callees);
// The same for the calls of closures whose function propagation has found. False if there were none to inline.
bool inlineClosures(Function& function, const CalleeSource& callees);
// The same, one level deep, for a small function's calls of itself. False if that did not apply.
bool inlineRecursion(Function& function);

// jumps.cpp: shortens chains of jumps, and moves the test of a loop to its end.
void straightenJumps(Function& function);
// The branch that is taken exactly when this one is not, if there is one.
std::optional<Instruction> opposite(Instruction branch);

// propagation.cpp: uses constants and originals in place of their copies, and drops code that cannot be reached.
void propagate(Function& function);

// hoisting.cpp: works out before a loop what is the same on every round. False if there was nothing.
bool hoistInvariants(Function& function);

// sweep.cpp: drops what computes dead values, computes values where they are wanted, and fuses neighbours.
void sweep(Function& function);

}  // namespace gomap::optimize
