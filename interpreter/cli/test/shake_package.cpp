#include "cli/test/shake_package.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "cli/shaking.h"
#include "cli/test/program.h"
#include "shake/json_report.h"
#include "shake/suite_search.h"
#include "shake/text.h"

namespace gomap::cli::test {
namespace {

constexpr std::string_view kRunFlag = "-test.run=";
constexpr std::string_view kSkipFlag = "-test.skip=";

const char* labelOf(shake::Conclusion conclusion) {
  switch (conclusion) {
    case shake::Conclusion::Steady: return "ok  ";
    case shake::Conclusion::Races: return "RACE";
    case shake::Conclusion::OrderMatters: return "FLAKY";
    default: return "FAIL";
  }
}

class PackageShaker {
 public:
  PackageShaker(const Flags& flags, const load::Target& target) : flags_(flags), target_(target) {
    for (const std::string& argument : flags.arguments) {
      if (argument.starts_with(kSkipFlag)) skip_ = argument.substr(kSkipFlag.size());
      if (argument.starts_with(kRunFlag)) {
        filter_ = argument.substr(kRunFlag.size());
      } else {
        arguments_.push_back(argument);
      }
    }
  }

  ShakenPackage shake(const Executables& executables) {
    shake::JsonObject json;
    json.text("package", target_.path());
    if (const std::optional<BuildFailure> failure = program_.load()) {
      conclusion_ = shake::Conclusion::DoesNotBuild;
      std::fprintf(stderr, "# %s\n%s", failure->package.c_str(), failure->errors.c_str());
      print("FAIL\t" + target_.path() + (failure->inSetup ? " [setup failed]\n" : " [build failed]\n"));
      return {conclusion_, json.text("verdict", nameOf(conclusion_)).text("errors", failure->errors).finish()};
    }
    shake::SuiteTotals totals;
    if (program_.hasTestFiles()) {
      totals = searchSuite(executables.add(target_, flags_.invocation.seed));
      print(labelOf(conclusion_) + ("\t" + target_.path()) + "\t" + shake::counted(totals.tests, "test") + ", " +
            std::to_string(totals.shaken) + " with a map order to vary\n");
    } else {
      print("?   \t" + target_.path() + "\t[no test files]\n");
    }
    json.text("verdict", nameOf(conclusion_)).number("testsRun", totals.tests).number("testsShaken", totals.shaken);
    return {conclusion_, json.list("tests", remarkable_).finish()};
  }

 private:
  shake::SuiteTotals searchSuite(const std::string& executable) {
    const auto runInChild = [&](const shake::Trial& trial, vm::RangeOrders& orders) {
      std::vector<std::string> arguments{executable, "-test." + trial.tests.substr(1)};
      arguments.insert(arguments.end(), arguments_.begin(), arguments_.end());
      program_.settleIn();
      vm::Options options = program_.machineOptions(std::move(arguments));
      options.seed = trial.seed;
      options.rangeOrders = &orders;
      return program_.run(std::move(options));
    };
    // The entry function is made before forking, or every run would make it again.
    program_.pipeline().entry();
    shake::Pool pool({runInChild, project_}, poolSettings());

    const Invocation& invocation = flags_.invocation;
    shake::SuiteSearch plan{.names = testNames(),
                            .filter = filter_,
                            .skip = skip_,
                            .each = {{.seed = invocation.seed}, ordersToTry(invocation), schedulesToTry(invocation)}};
    std::string subject;
    plan.onProgress = [&](size_t done, size_t all, const std::string& test) {
      subject = " " + target_.path() + " (" + std::to_string(done) + " of " + std::to_string(all) + ") " + test;
      progress_.show("shaking" + subject);
    };
    plan.each.onProgress = [&](const shake::Verdict& soFar) { progress_.show(subject, plan.each, soFar); };
    plan.onVerdict = [&](const std::string& test, const shake::Verdict& verdict) { report(test, verdict); };
    const shake::SuiteTotals totals = shake::searchSuite(plan, pool);
    if (!pool.watchesFiles()) progress_.remark(kFilesUnwatched);
    return totals;
  }

  shake::PoolSettings poolSettings() {
    // The tests enforce -timeout themselves, with a better report.
    constexpr std::chrono::seconds kLeeway{5};
    constexpr std::chrono::years kNoLimit{1};
    const auto timeout =
        flags_.timeout.count() > 0 ? std::min<std::chrono::nanoseconds>(flags_.timeout, kNoLimit) : kNoLimit;
    const auto onSlowStart = [this](const shake::Trial& trial, std::chrono::seconds age) {
      progress_.remark("the first run of " + shake::excerpt(trial.tests) + " has not ended after " +
                       std::to_string(age.count()) + " s; -skip or -short may help");
    };
    return {flags_.jobs, false, ceil<std::chrono::seconds>(timeout) + kLeeway, onSlowStart};
  }

  std::vector<std::string> testNames() const {
    const Suite& suite = program_.suite();
    std::vector<std::string> names;
    for (const auto* kind : {&suite.tests, &suite.fuzzTargets, &suite.examples}) {
      for (const Suite::Function& function : *kind) {
        // An external test may have the name of an internal one.
        if (std::ranges::count(names, function.name) == 0) names.push_back(function.name);
      }
    }
    return names;
  }

  void report(const std::string& test, const shake::Verdict& verdict) {
    if (verdict.conclusion() == shake::Conclusion::Steady) return;
    conclusion_ = std::min(conclusion_, verdict.conclusion());
    const source::FileSet& files = program_.pipeline().loader().files();
    const shake::ReportContext context{
        .sourceLine = [&](const shake::Line& line) { return sourceLineAt(files, project_, line); },
        .replayCommand = [&](const shake::Trial& trial) { return replayCommand(trial); }};
    print(shake::reportOnTest(test, verdict, context));
    shake::JsonObject json;
    shake::addVerdict(json.text("test", test).text("verdict", nameOf(verdict.conclusion())), verdict, context);
    remarkable_.push_back(json.finish());
  }

  std::string replayCommand(const shake::Trial& trial) const {
    // The tag "race" is taken out, since --race will add it again.
    Invocation invocation = flags_.invocation;
    if (std::optional<std::string>& tags = invocation.build.tags; invocation.race && tags) {
      tags->erase(tags->rfind(','));
      if (tags->empty()) tags.reset();
    }
    std::string command = "gomap test" + replayOptions(invocation, trial, kLoopOption);
    for (const std::string& file : target_.files) command += " " + shellWord(file);
    if (target_.files.empty()) command += " " + shellWord(nameOfPackage());
    const size_t equals = trial.tests.find('=');
    command += " " + trial.tests.substr(0, equals) + " " + shellWord(trial.tests.substr(equals + 1));
    const char* separator = " -args ";
    for (const std::string& argument : arguments_) {
      const bool isImplied = argument == "-test.paniconexit0" || argument == "-test.timeout=10m0s";
      if (!isImplied) command += std::exchange(separator, " ") + shellWord(argument);
    }
    return command;
  }

  std::string nameOfPackage() const {
    const std::string folder = target_.folder.directory + "/";
    if (folder == project_.workFolder) return ".";
    const std::string& directory = target_.folder.directory;
    return folder.starts_with(project_.workFolder) ? "./" + project_.nameOf(directory) : directory;
  }

  void print(const std::string& text) {
    if (flags_.invocation.value("--format") == "json") return;
    progress_.show("");
    std::fputs(text.c_str(), stdout);
    std::fflush(stdout);
  }

  const Flags& flags_;
  const load::Target& target_;
  Program program_{flags_, target_};
  const shake::Project project_ = projectOf(target_);
  std::string filter_, skip_;
  std::vector<std::string> arguments_;  // the test program's other arguments
  ProgressLine progress_;
  shake::Conclusion conclusion_ = shake::Conclusion::Steady;
  std::vector<std::string> remarkable_;  // the JSON of the tests that are not steady
};

}  // namespace

shake::Project projectOf(const load::Target& target) {
  shake::Project project = projectAround(target.folder.directory);
  project.generatedFile = kNameOfTestMain;
  return project;
}

ShakenPackage shakePackage(const Flags& flags, const load::Target& target, const Executables& executables) {
  return PackageShaker(flags, target).shake(executables);
}

}  // namespace gomap::cli::test
