// The search for flaky tests and races in one package's tests.
//
// Each test runs in a process of its own, so that its verdict is the exit status, its replay is short, and a panic
// hides no other test.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shake/search.h"

namespace gomap::shake {

struct SuiteSearch {
  std::vector<std::string> names;  // of the tests, in the order in which they run
  std::string filter;              // the user's -run
  std::string skip;                // and -skip
  Search each;                     // its trials' `tests` become a flag such as "-run=^TestA$"
  // Called before a test's first run, with `test` empty, and again before its search.
  std::function<void(size_t done, size_t all, const std::string& test)> onProgress;
  // A race between two tests comes as a further verdict, under the name of one of them.
  std::function<void(const std::string& test, const Verdict& verdict)> onVerdict;
};

struct SuiteTotals {
  size_t tests = 0;
  size_t shaken = 0;  // those that had a choice of order
};

SuiteTotals searchSuite(const SuiteSearch& plan, Runner& runner);

}  // namespace gomap::shake
