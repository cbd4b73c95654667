// Open files. Standard output and standard error go through the machine's buffer, which is flushed before anything else
// could see the files behind them.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "stdlib/syscall/c_string.h"
#include "vm/machine.h"
#include "vm/native.h"

namespace gomap::stdlib::os {
namespace {

using syscall::errnoAfter;
using Counted = std::tuple<int64_t, int64_t>;  // and an errno

Counted counted(int64_t result) { return {result < 0 ? 0 : result, errnoAfter(result)}; }

// Goes on until all is moved, the file ends or a call fails.
template <class Step>
Counted transferAll(int64_t size, const Step& step) {
  for (int64_t done = 0;;) {
    const int64_t count = TEMP_FAILURE_RETRY(step(done));
    if (count <= 0) return {done, errnoAfter(count)};
    done += count;
    if (done == size) return {done, 0};
  }
}

// Go programs run with the hard limit on open files.
bool raiseOpenFileLimit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur == limit.rlim_max) return false;
  limit.rlim_cur = limit.rlim_max;
  return setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

Counted openPath(vm::Machine& machine, rt::String path, int flags, uint32_t mode) {
  machine.flush();
  const auto attempt = [&](const char* name) { return TEMP_FAILURE_RETRY(open(name, flags | O_CLOEXEC, mode)); };
  const Counted opened = counted(syscall::withCStrings(attempt, path));
  return std::get<1>(opened) == EMFILE && raiseOpenFileLimit() ? openPath(machine, path, flags, mode) : opened;
}

Counted openDirectory(vm::Machine& machine, rt::String path) { return openPath(machine, path, O_DIRECTORY, 0); }

std::tuple<int64_t, int64_t, int64_t> openPipe() {
  int ends[2] = {};
  const int64_t failure = errnoAfter(pipe2(ends, O_CLOEXEC | O_NONBLOCK));
  return {ends[0], ends[1], failure};
}

bool isBuffered(int descriptor) { return descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO; }

int64_t closeDescriptor(vm::Machine& machine, int descriptor) {
  if (!isBuffered(descriptor)) return errnoAfter(close(descriptor));
  // The number stays taken, or the next file to be opened would get the machine's own messages.
  machine.flush();
  const int nothing = open("/dev/null", O_WRONLY);
  const int64_t failure = errnoAfter(dup2(nothing, descriptor));
  close(nothing);
  return failure;
}

bool mayBlock(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

Counted readSome(int descriptor, rt::Slice into, bool mayBlock) {
  pollfd request{descriptor, POLLIN, 0};
  if (descriptor >= 0 && into.size == 0) return {};
  if (descriptor >= 0 && mayBlock && poll(&request, 1, 0) <= 0) return {0, EAGAIN};
  return counted(TEMP_FAILURE_RETRY(read(descriptor, into.data, into.size)));
}

Counted writeAll(vm::Machine& machine, int descriptor, rt::String data) {
  if (isBuffered(descriptor)) {
    machine.write(static_cast<vm::Stream>(descriptor), data.view());
    return {data.size, 0};
  }
  machine.flush();
  // Only a broken standard stream ends a Go program, and the machine sees to that.
  [[maybe_unused]] static const auto earlier = std::signal(SIGPIPE, SIG_IGN);
  return transferAll(data.size, [&](int64_t done) { return write(descriptor, data.data + done, data.size - done); });
}

Counted readAt(int descriptor, rt::Slice into, int64_t offset) {
  if (into.size == 0) return {};
  return transferAll(into.size, [&](int64_t done) {
    return pread(descriptor, static_cast<char*>(into.data) + done, into.size - done, offset + done);
  });
}

Counted writeAt(vm::Machine& machine, int descriptor, rt::Slice data, int64_t offset) {
  if (data.size == 0) return {};
  machine.flush();
  return transferAll(data.size, [&](int64_t done) {
    return pwrite(descriptor, static_cast<const char*>(data.data) + done, data.size - done, offset + done);
  });
}

Counted copyInKernel(vm::Machine& machine, int to, int from) {
  if (to < 0 || from < 0 || (fcntl(to, F_GETFL) & O_APPEND) != 0) return {};
  machine.flush();
  const auto [copied, failure] =
      transferAll(INT64_MAX, [&](int64_t) { return copy_file_range(from, nullptr, to, nullptr, INT32_MAX, 0); });
  constexpr int64_t kUnsuited[] = {EINVAL, EXDEV, EOPNOTSUPP, ENOSYS, EPERM, EIO};
  return {copied, copied == 0 && std::ranges::count(kUnsuited, failure) != 0 ? 0 : failure};
}

Counted seek(vm::Machine& machine, int descriptor, int64_t offset, int whence) {
  machine.flush();
  return counted(lseek(descriptor, offset, whence));
}

template <auto Call, class... Arguments>
int64_t onDescriptor(vm::Machine& machine, int descriptor, Arguments... arguments) {
  machine.flush();
  return errnoAfter(Call(descriptor, arguments...));
}

constexpr vm::Native kDescriptorNatives[] = {
    vm::native<openPath>("openPath"),
    vm::native<openDirectory>("openDirectory"),
    vm::native<openPipe>("openPipe"),
    vm::native<closeDescriptor>("closeDescriptor"),
    vm::native<mayBlock>("mayBlock"),
    vm::native<readSome>("read"),
    vm::native<writeAll>("write"),
    vm::native<readAt>("readAt"),
    vm::native<writeAt>("writeAt"),
    vm::native<copyInKernel>("copyInKernel"),
    vm::native<seek>("seek"),
    vm::native<&onDescriptor<fsync>>("syncDescriptor"),
    vm::native<&onDescriptor<fchdir>>("chdirDescriptor"),
    vm::native<&onDescriptor<ftruncate, int64_t>>("truncateDescriptor"),
    vm::native<&onDescriptor<fchmod, uint32_t>>("chmodDescriptor"),
    vm::native<&onDescriptor<fchown, uint32_t, uint32_t>>("chownDescriptor"),
};
const vm::NativePackage kDescriptorPackage("os", kDescriptorNatives);

}  // namespace
}  // namespace gomap::stdlib::os
