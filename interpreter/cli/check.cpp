// `gomap check`, and its hidden twin for those who work on the library.

#include <cstdio>

#include "cli/command.h"
#include "cli/embedded_library.h"
#include "cli/pipeline.h"

namespace gomap::cli {
namespace {

int checkProgram(const Invocation& invocation) {
  return Pipeline::create(invocation).load(load::Purpose::Check) ? 0 : kCompileErrorStatus;
}

// A run checks only the parts of the library that it reaches, so mistakes in the rest would lie hidden.
int checkLibrary(const Invocation& invocation) {
  std::vector<std::string_view> paths(invocation.arguments.begin(), invocation.arguments.end());
  if (paths.empty()) paths = embeddedLibrary().paths();
  size_t failures = 0;
  for (const std::string_view path : paths) {
    load::Loader& loader = Pipeline::create(invocation).loader();
    if (loader.verifyLibraryPackage(path)) continue;
    loader.diagnostics().print(loader.files());
    ++failures;
  }
  std::printf("%zu packages checked, %zu with errors\n", paths.size(), failures);
  return failures == 0 ? 0 : kCompileErrorStatus;
}

}  // namespace

Command checkCommand() {
  return {.name = "check",
          .summary = "Report a program's errors without running it",
          .execute = checkProgram,
          .operands = Operands::Program,
          .runsCode = false};
}

Command checkLibraryCommand() {
  return {.name = "check-library",
          .summary = nullptr,
          .execute = checkLibrary,
          .operands = Operands::Words,
          .runsCode = false,
          .details = "Type-checks every function of the named library packages, or of all."};
}

}  // namespace gomap::cli
