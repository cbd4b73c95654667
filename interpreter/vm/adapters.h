// Functions whose bytecode the VM writes itself, to join one way of calling to another.
#pragma once

#include "bytecode/function.h"

namespace gomap::vm {

// Gives a native the code that a call through a func value needs, unless it has it.
void forwardToNative(bytecode::Function& native);

// A func(function, arguments, results unsafe.Pointer) that calls a func value on copies of what is in memory.
bytecode::Function& spreadingAdapter(int32_t argumentsSize, int32_t resultsSize);

// A function that passes the addresses of its arguments and results to its one capture, a func of two pointers.
bytecode::Function& gatheringAdapter(int32_t argumentsSize, int32_t resultsSize);

}  // namespace gomap::vm
