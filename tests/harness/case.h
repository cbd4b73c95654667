// A conformance case: a Go file that says what must happen to it. docs/testing.md describes the format.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace gomap::harness {

enum class Action { None, Run, Fails, Compile, ErrorCheck };

struct Case {
  Action action = Action::None;
  std::string input;
  std::string output;
  int status = 0;
  std::string failurePattern;
  std::map<int, std::vector<std::string>> errorPatterns;  // by line
};

Case loadCase(const std::filesystem::path& path);

// The compile errors in a program's output, by line. Those of one line are joined.
std::map<int, std::string> errorsByLine(const std::string& printed);

}  // namespace gomap::harness
