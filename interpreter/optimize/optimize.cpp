#include "optimize/optimize.h"
namespace gomap::optimize {
void optimize(bytecode::Function&, const CalleeSource&) {}
}  // namespace gomap::optimize
