#include "shell.h"

namespace gomap::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Shake : public ShellTest {
 protected:
  // The code starts on line 2.
  std::string reportOn(const std::string& code, int status, const std::string& command = "gomap shake --seed 1 s.go") {
    write("s.go", "m := map[string]int{\"a\": 1, \"b\": 2, \"c\": 3, \"d\": 3}\n" + code);
    const Finished finished = shell(command);
    EXPECT_EQ(finished.status, status) << finished.output;
    EXPECT_EQ(finished.errors, "");
    return finished.output;
  }
};

TEST_F(Shake, PassesAProgramThatSorts) {
  EXPECT_THAT(reportOn("for _, k := range slices.Sorted(maps.Keys(m)) { fmt.Println(k, m) }", 0),
              HasSubstr("Tried 100 orders"));
}

TEST_F(Shake, NamesEachGuiltyLoopAndNoOther) {
  const std::string report = reportOn(R"(copied, sum := map[string]int{}, 0
for k, v := range m { copied[k] = v; sum += v }
for k := range copied { fmt.Println(k, sum) }
keys := slices.Collect(maps.Keys(m))
fmt.Println(keys))",
                                      1);
  EXPECT_THAT(report, AllOf(HasSubstr("s.go:4: "), HasSubstr("s.go:5: "), Not(HasSubstr("s.go:3")),
                            HasSubstr("for k := range copied"), HasSubstr("slices.Sorted")));
}

TEST_F(Shake, SeesLoopsInReflectionAndInPulledIterators) {
  EXPECT_THAT(reportOn(R"(fmt.Println(reflect.ValueOf(m).MapKeys()[0])
next, _ := iter.Pull(maps.Keys(m))
fmt.Println(next()))",
                       1),
              AllOf(HasSubstr("s.go:2: "), HasSubstr("s.go:4: ")));
}

TEST_F(Shake, TriesMoreThanRotations) {
  EXPECT_THAT(reportOn(R"(var s string
for k := range m { s += k }
fmt.Println(strings.Contains(s+s, "abcd") || strings.Contains(s+s, "dcba")))",
                       1),
              HasSubstr("s.go:3: "));
}

TEST_F(Shake, SometimesShowsALoopWhatItAdded) {
  EXPECT_THAT(reportOn("for k := range m { m[k+k] = 0 }\nfmt.Println(len(m))", 1), HasSubstr("s.go:2: "));
}

TEST_F(Shake, ItsReplayCommandsGiveBothOutcomes) {
  const std::string report = reportOn("for _, v := range m { os.Exit(v) }", 1, "gomap shake s.go \"it's\"");
  for (const std::string mark : {"    - ", "    + "}) {
    const size_t start = report.find(mark + "gomap run") + mark.size();
    const int status = shell(report.substr(start, report.find('\n', start) - start)).status;
    EXPECT_THAT(report, HasSubstr(mark + "exit status " + std::to_string(status) + "\n"));
  }
}

TEST_F(Shake, HoldsInputScheduleAndRandomNumbersStill) {
  reportOn(R"(input, _ := io.ReadAll(os.Stdin)
if len(input) != 588895 { panic(len(input)) }
for range m {}
var group sync.WaitGroup
for i := range 5 { group.Go(func() { fmt.Println(i, rand.Int()) }) }
group.Wait())",
           0, "seq 100000 | gomap shake --runs 10 s.go | grep 'changed nothing (exit status 0)'");
}

TEST_F(Shake, DoesNotWaitForInputThatNobodyReads) {
  reportOn("for range m {}", 0, "mkfifo open; gomap shake --runs 3 s.go <>open");
}

TEST_F(Shake, ReportsTheClockAsSomethingElse) {
  const std::string code = "fmt.Println(time.Now().UnixNano())\nfor k := range m { ";
  EXPECT_THAT(reportOn(code + "_ = k }", 3), AllOf(HasSubstr("the clock"), Not(HasSubstr("s.go:"))));
  EXPECT_THAT(reportOn(code + "fmt.Println(k) }", 1), AllOf(HasSubstr("the clock"), HasSubstr("s.go:3: ")));
}

TEST_F(Shake, ShowsProgressAtATerminal) {
  write("s.go", "for range map[int]int{1: 1, 2: 2} {}");
  Terminal screen = terminal("gomap shake --runs 7 s.go");
  EXPECT_TRUE(screen.shows("order 7 of 7"));
  EXPECT_EQ(screen.waitForExit(), 0);
}

}  // namespace
}  // namespace gomap::test
