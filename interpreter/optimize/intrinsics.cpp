#include "optimize/passes.h"

namespace gomap::optimize {
namespace {

void replaceMathCall(Instruction& call, std::string_view name) {
  const int32_t result = call.a - bytecode::kHeaderSize - call.c;
  if (name == "Sqrt") {
    become(call, Op::SqrtFloat, result, call.a);
  } else if (name == "Abs") {
    become(call, Op::AndImm, result, call.a, 0, 0, INT64_MAX);
  } else if (name == "Float64bits" || name == "Float64frombits") {
    become(call, Op::Move, result, call.a);
  }
}

bool onlyTellsRaceDetector(const Function& native) {
  const std::string_view name = native.nativeName;
  return native.nativePackage == "internal/sched" && (name == "Acquire" || name == "Release" || name == "Exchange");
}

}  // namespace

void useIntrinsics(Function& function, bool watchesRaces) {
  for (Instruction& instruction : function.code) {
    if (instruction.op != Op::CallNative) continue;
    const Function& native = *instruction.pointer<Function>();
    if (native.nativePackage == "math") replaceMathCall(instruction, native.nativeName);
    if (!watchesRaces && onlyTellsRaceDetector(native)) erase(instruction);
  }
}

}  // namespace gomap::optimize
