#include "optimize/optimize.h"
namespace gomap::optimize {
void optimize(bytecode::Function&, const CalleeSource&) {}
}
