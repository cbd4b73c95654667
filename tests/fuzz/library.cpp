// Fuzzes a parser of the library, by running the exercise of exercises.go that $GOMAP_EXERCISE names on each input.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "cli/pipeline.h"

namespace {

using namespace gomap;

class Exercise {
 public:
  Exercise() {
    const char* name = std::getenv("GOMAP_EXERCISE");
    cli::Invocation invocation;
    invocation.paths = {GOMAP_EXERCISES};
    invocation.arguments = {name ? name : "", "/proc/self/fd/" + std::to_string(input_)};
    cli::Pipeline& pipeline = cli::Pipeline::create(invocation);
    if (!pipeline.load()) std::abort();
    entry_ = &pipeline.entry();
    machine_ = vm::Machine::create(pipeline.program().linker(), pipeline.machineOptions());
  }

  void run(const char* data, ssize_t size) {
    if (ftruncate(input_, size) != 0 || pwrite(input_, data, size, 0) != size) std::abort();
    if (machine_->run(*entry_).status != 0) std::abort();
  }

 private:
  int input_ = memfd_create("input", 0);
  bytecode::Function* entry_;
  std::unique_ptr<vm::Machine> machine_;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  static auto* const exercise = new Exercise;
  exercise->run(data, static_cast<ssize_t>(size));
  return 0;
}
