#include "shake/trials.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <sstream>
#include <system_error>

namespace gomap::shake {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr size_t kMaxCapturedBytes = size_t{256} << 20;

template <class Number>
Number checked(Number result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  bool isOpen() const { return number_ >= 0; }
  void reset(int number = -1) {
    if (isOpen()) close(number_);
    number_ = number;
  }

 private:
  int number_ = -1;
};

// A way between the two processes; each closes the other's end.
struct Link {
  enum class Direction : uint8_t { ToChild, FromChild };

  void open(Direction direction) {
    int ends[2];
    checked(pipe2(ends, O_CLOEXEC), "pipe");
    child.reset(ends[direction == Direction::ToChild ? 0 : 1]);
    parent.reset(ends[direction == Direction::ToChild ? 1 : 0]);
    fcntl(parent.get(), F_SETFL, O_NONBLOCK);
  }

  Descriptor parent;
  Descriptor child;
};

// False at the end of the file.
bool readMore(int descriptor, std::string& text) {
  char buffer[1 << 16];
  const ssize_t count = read(descriptor, buffer, sizeof buffer);
  if (count > 0) text.append(buffer, count);
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

void writeAll(int descriptor, std::string_view text) {
  while (!text.empty()) text.remove_prefix(checked(write(descriptor, text.data(), text.size()), "write"));
}

void record(RecordedInput& input) {
  input.complete = !readMore(STDIN_FILENO, input.text);
  if (input.text.size() > kMaxCapturedBytes) throw std::runtime_error("shake cannot replay more than 256 MB of input");
}

Sites parseSites(const std::string& records) {
  Sites sites;
  std::istringstream stream(records);
  for (Site site; stream >> site.line && stream.get() == ' ' && std::getline(stream, site.file, '\0');) {
    sites.insert(site);
  }
  return sites;
}

// One run, seen from the parent.
class Child {
 public:
  Child(const Trials::Program& program, const Order& order, RecordedInput& input) : input_(input) {
    for (Link& link : fromChild_) link.open(Link::Direction::FromChild);
    if (input.complete) {
      // Unlike a pipe, a file gives every run the same reads without a wait.
      toChild_.child.reset(checked(memfd_create("input", MFD_CLOEXEC), "memfd_create"));
      writeAll(toChild_.child.get(), input.text);
      lseek(toChild_.child.get(), 0, SEEK_SET);
    } else {
      toChild_.open(Link::Direction::ToChild);
    }
    process_ = checked(fork(), "fork");
    if (process_ == 0) become(program, order);
    // The child's end of its input stays open here too, so that feeding a child that has gone raises no SIGPIPE.
    for (Link& link : fromChild_) link.child.reset();
  }

  Result finish(std::optional<milliseconds> timeLimit) {
    const Clock::time_point start = Clock::now();
    std::string abandoned;
    // The child closes the pipe for its sites only by ending.
    while (abandoned.empty() && std::any_of(fromChild_.begin(), fromChild_.end(), isOpen)) {
      exchange();
      if (timeLimit && Clock::now() - start > *timeLimit) abandoned = "did not finish in time";
      if (received_[kOutput].size() + received_[kErrors].size() > kMaxCapturedBytes) abandoned = "wrote over 256 MB";
    }
    if (!abandoned.empty()) kill(process_, SIGKILL);
    int status = 0;
    checked(waitpid(process_, &status, 0), "waitpid");
    // How far a run got before it was cut short is a matter of chance.
    if (!abandoned.empty()) return {{}, {}, abandoned, parseSites(received_[kSites])};
    const std::string ending = WIFEXITED(status) ? "exit status " + std::to_string(WEXITSTATUS(status))
                                                 : std::string("signal: ") + strsignal(WTERMSIG(status));
    return {std::move(received_[kOutput]), std::move(received_[kErrors]), ending, parseSites(received_[kSites])};
  }

 private:
  enum : uint8_t { kOutput, kErrors, kSites, kStreams };

  static bool isOpen(const Link& link) { return link.parent.isOpen(); }

  [[noreturn]] void become(const Trials::Program& program, const Order& order) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(toChild_.child.get(), STDIN_FILENO);
    dup2(fromChild_[kOutput].child.get(), STDOUT_FILENO);
    dup2(fromChild_[kErrors].child.get(), STDERR_FILENO);
    toChild_.parent.reset();
    OrderedRanges ranges(order, [&](const Site& site) {
      writeAll(fromChild_[kSites].child.get(), std::to_string(site.line) + " " + site.file + '\0');
    });
    _exit(program(ranges));
  }

  // Moves whatever is ready, or waits a little.
  void exchange() {
    constexpr int kPatienceMilliseconds = 100;
    const bool allFed = fed_ == input_.text.size();
    if (allFed && input_.complete) toChild_.parent.reset();
    std::array<pollfd, kStreams + 1> watched{};
    for (size_t stream = 0; stream < kStreams; ++stream) watched[stream] = {fromChild_[stream].parent.get(), POLLIN};
    const bool wantsInput = allFed && !input_.complete;
    watched.back() = wantsInput ? pollfd{STDIN_FILENO, POLLIN} : pollfd{toChild_.parent.get(), POLLOUT};
    if (poll(watched.data(), watched.size(), kPatienceMilliseconds) <= 0) return;

    for (size_t stream = 0; stream < kStreams; ++stream) {
      if (watched[stream].revents && !readMore(watched[stream].fd, received_[stream]))
        fromChild_[stream].parent.reset();
    }
    if (!watched.back().revents) return;
    if (wantsInput) return record(input_);
    fed_ += std::max<ssize_t>(0, write(toChild_.parent.get(), &input_.text[fed_], input_.text.size() - fed_));
  }

  RecordedInput& input_;
  size_t fed_ = 0;
  Link toChild_;
  std::array<Link, kStreams> fromChild_;
  std::array<std::string, kStreams> received_;
  pid_t process_ = 0;
};

}  // namespace

Trials::Trials(Program program) : program_(std::move(program)) {
  constexpr size_t kReadAheadBytes = 1 << 20;
  input_.complete = isatty(STDIN_FILENO);
  pollfd source{STDIN_FILENO, POLLIN};
  while (!input_.complete && input_.text.size() < kReadAheadBytes && poll(&source, 1, 0) > 0) record(input_);
}

Result Trials::run(const Order& order) {
  const bool wasComplete = input_.complete;
  Result result = runOnce(order);
  // Later runs will read a file, so a run that read a pipe is no fair match for them.
  if (input_.complete != wasComplete) result = runOnce(order);
  return result;
}

Result Trials::runOnce(const Order& order) {
  constexpr milliseconds kGrace{2000};
  constexpr int kSlowdownAllowed = 10;
  const Clock::time_point start = Clock::now();
  Result result = Child(program_, order, input_).finish(timeLimit_);
  if (!timeLimit_) timeLimit_ = kGrace + kSlowdownAllowed * duration_cast<milliseconds>(Clock::now() - start);
  return result;
}

}  // namespace gomap::shake
