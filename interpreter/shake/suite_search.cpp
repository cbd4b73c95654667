#include "shake/suite_search.h"

#include <algorithm>
#include <map>
#include <set>

#include "shake/text.h"

namespace gomap::shake {
namespace {

// One of the alternatives of a pattern for -run or -skip, split at its first slash.
struct Filter {
  std::string test;
  std::string subtests;  // empty, or with the slash
};

// As for package testing, a bar or a slash divides only outside brackets and parentheses.
std::vector<Filter> parseFilters(std::string_view pattern) {
  std::vector<Filter> filters(1);
  int brackets = 0;
  int parentheses = 0;
  for (size_t index = 0; index < pattern.size(); ++index) {
    const char next = pattern[index];
    if (next == '[' || next == ']') brackets = std::max(0, brackets + (next == '[' ? 1 : -1));
    if (brackets == 0 && (next == '(' || next == ')')) parentheses += next == '(' ? 1 : -1;
    const bool divides = brackets == 0 && parentheses == 0;
    if (divides && next == '|') {
      filters.emplace_back();
      continue;
    }
    Filter& filter = filters.back();
    std::string& part = !filter.subtests.empty() || (divides && next == '/') ? filter.subtests : filter.test;
    part += next;
    if (next == '\\' && index + 1 < pattern.size()) part += pattern[++index];
  }
  return filters;
}

class SuiteSearcher {
 public:
  SuiteSearcher(const SuiteSearch& plan, Runner& runner) : plan_(plan), runner_(runner) {}

  SuiteTotals search() {
    if (!selectTests()) return {};
    runEachAlone();
    for (size_t index = 0; index < tests_.size(); ++index) {
      plan_.onProgress(index, tests_.size(), tests_[index].name);
      searchIn(tests_[index]);
    }
    if (plan_.each.schedules > 0 && survivors_.size() > 1) seekRacesBetweenTests();
    return {tests_.size(), shaken_};
  }

 private:
  struct Test {
    std::string name;
    std::string pattern = {};
    Result alone = {};
  };

  Trial trialOf(std::string flag) const {
    Trial trial = plan_.each.reference;
    trial.tests = std::move(flag);
    return trial;
  }

  Trial trialOf(const std::vector<const Test*>& tests) const {
    std::string pattern;
    for (const Test* test : tests) pattern += (pattern.empty() ? "" : "|") + test->pattern;
    return trialOf("-run=" + pattern);
  }

  Verdict searchWith(Trial reference, std::optional<Result> result, uint64_t orders) const {
    Search each = plan_.each;
    each.reference = std::move(reference);
    each.orders = orders;
    each.onlySuccessCounts = true;
    return shake::search(each, runner_, std::move(result));
  }

  // By test, the patterns for subtests of those alternatives that match its name.
  using Matches = std::map<std::string, std::vector<std::string>>;

  // Asks the test program, since the patterns are Go's. If it fails even at that, reports so and returns nothing.
  std::optional<Matches> matchesOf(std::string_view pattern) {
    Matches matches;
    for (const Filter& filter : parseFilters(pattern)) {
      std::string listed;
      if (!filter.test.empty()) {
        const Trial trial = trialOf("-list=" + filter.test);
        Result result = runner_.run(trial);
        if (!result.succeeded()) {
          plan_.onVerdict("(what runs before the tests)", {trial, std::move(result)});
          return std::nullopt;
        }
        listed = std::move(result.output);
      }
      const std::vector<std::string_view> lines = linesOf(listed);
      for (const std::string& name : plan_.names) {
        if (filter.test.empty() || std::ranges::count(lines, name + "\n") > 0) matches[name].push_back(filter.subtests);
      }
    }
    return matches;
  }

  bool selectTests() {
    std::optional<Matches> chosen = matchesOf(plan_.filter);
    if (!chosen) return false;
    std::optional<Matches> skipped = plan_.skip.empty() ? Matches{} : matchesOf(plan_.skip);
    if (!skipped) return false;
    for (const std::string& name : plan_.names) {
      // The first alternative of -skip that matches decides. One that names subtests leaves the test itself to run.
      if (const auto& skips = (*skipped)[name]; !skips.empty() && skips.front().empty()) continue;
      Test test{name};
      for (const std::string& subtests : (*chosen)[name]) {
        test.pattern.append(test.pattern.empty() ? "^" : "|^").append(name).append("$").append(subtests);
      }
      if (!test.pattern.empty()) tests_.push_back(std::move(test));
    }
    return true;
  }

  void runEachAlone() {
    const auto trialAt = [&](uint64_t index) { return trialOf(std::vector<const Test*>{&tests_[index]}); };
    runner_.runEach(tests_.size(), trialAt, [&](uint64_t index, Result result) {
      tests_[index].alone = std::move(result);
      plan_.onProgress(index + 1, tests_.size(), "");
      return true;
    });
  }

  void searchIn(Test& test) {
    Trial trial = trialOf(std::vector<const Test*>{&test});
    Result result = std::move(test.alone);
    // A test that fails alone may rely on what an earlier one leaves behind. So it is tried after the earlier tests
    // that always pass.
    if (!result.succeeded() && result.end != Result::End::CutShort && !reliable_.empty()) {
      std::vector<const Test*> company = reliable_;
      company.push_back(&test);
      if (Result together = runner_.run(trialOf(company)); together.succeeded()) {
        trial = trialOf(company);
        result = std::move(together);
      }
    }
    const Verdict verdict = searchWith(std::move(trial), std::move(result), plan_.each.orders);
    if (!verdict.sites.empty()) ++shaken_;
    if (verdict.conclusion() == Conclusion::Steady) reliable_.push_back(&test);
    if (verdict.reference.end < Result::End::Crashed) survivors_.push_back(&test);
    for (const auto& [places, race] : verdict.races) knownRaces_.insert(places);
    plan_.onVerdict(test.name, verdict);
  }

  // Parallel tests may share a map, and so may a goroutine that a test has left running.
  void seekRacesBetweenTests() {
    plan_.onProgress(tests_.size(), tests_.size(), "all together");
    Verdict together = searchWith(trialOf(survivors_), {}, 0);
    for (const auto& [places, race] : together.races) {
      if (knownRaces_.contains(places)) continue;
      Verdict verdict{together.referenceTrial, together.reference};
      verdict.everyRunCrashed = verdict.everyRunFailed = false;
      verdict.races.emplace(places, race);
      plan_.onVerdict(testsNamedIn(race.report), verdict);
    }
  }

  std::string testsNamedIn(const std::string& stacks) const {
    std::string names;
    for (const Test* test : survivors_) {
      const auto appears = [&](const char* after) {
        return stacks.find("." + test->name + after) != std::string::npos;
      };
      if (appears("(") || appears(".") || appears(" ")) names += (names.empty() ? "" : " and ") + test->name;
    }
    return names.empty() ? "(all tests together)" : names;
  }

  const SuiteSearch& plan_;
  Runner& runner_;
  std::vector<Test> tests_;
  std::vector<const Test*> reliable_;
  std::vector<const Test*> survivors_;  // which end without a crash
  std::set<std::string> knownRaces_;
  size_t shaken_ = 0;
};

}  // namespace

SuiteTotals searchSuite(const SuiteSearch& plan, Runner& runner) { return SuiteSearcher(plan, runner).search(); }

}  // namespace gomap::shake
