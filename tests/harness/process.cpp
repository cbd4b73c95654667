#include "process.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <system_error>

namespace gomap::harness {
namespace {

// Generous, because sanitizers and a stressed collector slow a program down many times.
constexpr unsigned kSecondsAllowed = 180;

template <class Result>
Result checked(Result result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

// Unlike a pipe, it never fills up, so nothing needs to read it while the program runs.
class MemoryFile {
 public:
  explicit MemoryFile(const std::string& text = {}) : descriptor_(checked(memfd_create("case", MFD_CLOEXEC), "memfd")) {
    checked(pwrite(descriptor_, text.data(), text.size(), 0), "pwrite");
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  void become(int stream) const { dup2(descriptor_, stream); }

  std::string text() const {
    std::string text(checked(lseek(descriptor_, 0, SEEK_END), "lseek"), '\0');
    checked(pread(descriptor_, text.data(), text.size(), 0), "pread");
    return text;
  }

 private:
  int descriptor_;
};

}  // namespace

Outcome run(const Invocation& invocation) {
  const MemoryFile input(invocation.input), output, errors;
  std::vector<char*> arguments;
  arguments.reserve(invocation.arguments.size() + 1);
  for (const std::string& argument : invocation.arguments) arguments.push_back(const_cast<char*>(argument.c_str()));
  arguments.push_back(nullptr);

  const pid_t child = checked(fork(), "fork");
  if (child == 0) {
    input.become(STDIN_FILENO);
    output.become(STDOUT_FILENO);
    (invocation.mergeErrors ? output : errors).become(STDERR_FILENO);
    alarm(kSecondsAllowed);
    if (chdir(invocation.folder.c_str()) == 0) execv(arguments[0], arguments.data());
    perror(arguments[0]);
    _exit(127);
  }
  int status = 0;
  checked(waitpid(child, &status, 0), "waitpid");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output.text(), errors.text()};
}

}  // namespace gomap::harness
