#include "case.h"

#include <re2/re2.h>

#include <fstream>
#include <sstream>

namespace gomap::harness {
namespace {

// Empty if there is no such file.
std::string contentsOf(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

// Latin-1, so that a case may hold any bytes.
RE2 pattern(const char* text) { return {text, RE2::Latin1}; }

std::map<int, std::vector<std::string>> errorMarksOf(const std::string& source) {
  static const RE2 kMark = pattern("// (?:GC_)?ERROR (.*)");
  static const RE2 kQuoted = pattern(R"re("((?:[^"\\]|\\.)*)"|`([^`]*)`)re");
  std::map<int, std::vector<std::string>> marks;
  std::istringstream lines(source);
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    re2::StringPiece mark;
    if (!RE2::PartialMatch(line, kMark, &mark)) continue;
    std::vector<std::string>& patterns = marks[number];
    for (std::string plain, raw; RE2::FindAndConsume(&mark, kQuoted, &plain, &raw);) patterns.push_back(plain + raw);
  }
  return marks;
}

}  // namespace

Case loadCase(const std::filesystem::path& path) {
  static const RE2 kHeader = pattern(R"(^// (run|compile|errorcheck)\s*\n)");
  static const RE2 kFailure = pattern(R"re(^// fails (\d+) "(.*)"\s*\n)re");
  static const RE2 kTrailer = pattern(R"(\n// Output:\n((?://.*\n)*)$)");
  static const RE2 kCommentStart = pattern("(?m)^// ?");

  const std::string source = contentsOf(path);
  Case loaded;
  loaded.input = contentsOf(std::filesystem::path(path).replace_extension(".in"));
  loaded.output = contentsOf(std::filesystem::path(path).replace_extension(".out"));
  if (std::string verb; RE2::PartialMatch(source, kHeader, &verb)) {
    loaded.action = verb == "run" ? Action::Run : verb == "compile" ? Action::Compile : Action::ErrorCheck;
    loaded.errorPatterns = errorMarksOf(source);
  } else if (RE2::PartialMatch(source, kFailure, &loaded.status, &loaded.failurePattern)) {
    loaded.action = Action::Fails;
  } else if (RE2::PartialMatch(source, kTrailer, &loaded.output)) {
    loaded.action = Action::Run;
    RE2::GlobalReplace(&loaded.output, kCommentStart, "");
  }
  return loaded;
}

std::map<int, std::string> errorsByLine(const std::string& printed) {
  static const RE2 kError = pattern(R"((?m)^\S*\.go:(\d+)(?::\d+)?: (.*(?:\n\t.*)*))");
  std::map<int, std::string> errors;
  re2::StringPiece rest(printed);
  int line = 0;
  for (std::string message; RE2::FindAndConsume(&rest, kError, &line, &message);) errors[line] += message + '\n';
  return errors;
}

}  // namespace gomap::harness
