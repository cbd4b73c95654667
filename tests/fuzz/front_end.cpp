// Fuzzes the parser, the checker, the compiler and the optimiser. The input is a source file, and is never run.
#include <cstdlib>

#include "cli/embedded_library.h"
#include "compile/program.h"
#include "load/loader.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace gomap;
  load::Loader loader(cli::embeddedLibrary());
  try {
    if (!loader.loadSources({{"input.go", {data, size}}}, load::Purpose::Run)) {
      // A refusal must say why.
      if (loader.diagnostics().render(loader.files(), false).empty()) std::abort();
      return 0;
    }
  } catch (const load::LoadError&) {
    return 0;
  }
  compile::Program program(loader.checker(), loader, loader.files(), {});
  program.entry(loader.takePackages());
  program.compileReachable();
  return 0;
}
