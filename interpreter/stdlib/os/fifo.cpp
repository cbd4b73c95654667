// Opening a named pipe waits for its other end, and nothing can poll for that. So a thread of its own waits, and
// reports through a socket, while the goroutines go on.
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "stdlib/syscall/c_string.h"
#include "vm/native.h"

namespace gomap::stdlib::os {
namespace {

struct OpenedFifo {
  int descriptor = 0;
  int failure = EIO;
};

void openAndReport(const std::string& path, int flags, int report) {
  sigset_t signals;
  sigfillset(&signals);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  const int descriptor = TEMP_FAILURE_RETRY(open(path.c_str(), flags | O_CLOEXEC, 0));
  const OpenedFifo opened{descriptor, descriptor < 0 ? errno : 0};
  if (descriptor >= 0) fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
  send(report, &opened, sizeof opened, MSG_NOSIGNAL);
  close(report);
}

int64_t startOpeningFifo(rt::String path, int flags) {
  struct stat status {};
  const auto examine = [&](const char* name) { return stat(name, &status); };
  if (syscall::withCStrings(examine, path) != 0 || !S_ISFIFO(status.st_mode)) return -1;
  int ends[2] = {};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return -1;
  try {
    std::thread(openAndReport, std::string(path.view()), flags, ends[1]).detach();
  } catch (const std::system_error&) {
    // Without a thread, the caller opens the pipe as it would any file.
    for (const int end : ends) close(end);
    return -1;
  }
  return ends[0];
}

std::tuple<int64_t, int64_t> finishOpeningFifo(int opening) {
  OpenedFifo opened;
  TEMP_FAILURE_RETRY(recv(opening, &opened, sizeof opened, MSG_WAITALL));
  close(opening);
  return {opened.descriptor, opened.failure};
}

constexpr vm::Native kFifoNatives[] = {vm::native<startOpeningFifo>("startOpeningFIFO"),
                                       vm::native<finishOpeningFifo>("finishOpeningFIFO")};
const vm::NativePackage kFifoPackage("os", kFifoNatives);

}  // namespace
}  // namespace gomap::stdlib::os
