// A fixture that runs shell commands in a fresh directory, with the built gomap first on the PATH.
#pragma once

#include <gmock/gmock.h>
#include <sys/types.h>

#include <filesystem>
#include <string>

namespace gomap::test {

struct Finished {
  std::string output;
  std::string errors;
  int status;
};

// A command on a pseudo-terminal.
class Terminal {
 public:
  explicit Terminal(const std::string& script);
  Terminal(const Terminal&) = delete;
  ~Terminal();

  void type(std::string_view keys) const;
  // Waits for text that comes after the last one waited for.
  testing::AssertionResult shows(std::string_view text);
  int waitForExit();
  const std::string& screen() const { return screen_; }

 private:
  // False once the command has gone, or has long been silent.
  bool readMore();

  int master_ = -1;
  pid_t process_ = 0;
  std::string screen_;
  size_t seen_ = 0;
};

class ShellTest : public testing::Test {
 protected:
  ShellTest();
  ~ShellTest() override;

  void write(const std::string& path, std::string_view text) const;
  std::string read(const std::string& path) const;
  Finished shell(const std::string& command, std::string_view input = "") const;
  Terminal terminal(const std::string& command) const { return Terminal(prelude() + "exec " + command); }

  // The output of a command that must succeed in silence.
  std::string outputOf(const std::string& command, std::string_view input = "") const;
  // The errors of a command that must fail with this status and no output.
  std::string errorsOf(const std::string& command, int status) const;

 private:
  std::string prelude() const;

  std::filesystem::path directory_;
};

}  // namespace gomap::test
