// `gomap disassemble`

#include "bytecode/disassemble.h"

#include <cstdio>

#include "cli/command.h"
#include "cli/pipeline.h"

namespace gomap::cli {
namespace {

int disassembleProgram(const Invocation& invocation) {
  Pipeline& pipeline = Pipeline::create(invocation);
  if (!pipeline.load()) return kCompileErrorStatus;
  pipeline.entry();
  for (const bytecode::Function* function : pipeline.program().compileReachable()) {
    std::puts(bytecode::disassemble(*function, pipeline.loader().files()).c_str());
  }
  return 0;
}

}  // namespace

Command disassembleCommand() {
  return {.name = "disassemble",
          .summary = "Print the bytecode of a program's own functions",
          .execute = disassembleProgram,
          .operands = Operands::Program,
          .runsCode = false};
}

}  // namespace gomap::cli
