// Running a program to its end and collecting what it wrote.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gomap::harness {

struct Invocation {
  std::vector<std::string> arguments;  // the first is the program's absolute path
  std::filesystem::path folder;
  std::string input;
  bool mergeErrors = false;  // sends standard error to `output` too
};

struct Outcome {
  int status;  // 128 plus the signal, for a program that was killed
  std::string output;
  std::string errors;
};

// A program that hangs is killed by SIGALRM.
Outcome run(const Invocation& invocation);

}  // namespace gomap::harness
