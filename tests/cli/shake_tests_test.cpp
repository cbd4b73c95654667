// `gomap test --shake`
#include "shell.h"

namespace gomap::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ShakeTests : public ShellTest {
 protected:
  void SetUp() override {
    if (!GOMAP_HAS_GO_SOURCE) GTEST_SKIP() << "package testing comes from Go's source";
    write("go.mod", "module shop\ngo 1.26\n");
    write("shop.go", R"(package shop
func Names(stock map[string]int) (names string) {
	for name := range stock { names += name }
	return
})");
  }

  void writeTests(const std::string& code) const { write("shop_test.go", "package shop\nimport \"testing\"\n" + code); }

  std::string reportOf(const std::string& words, int status) const {
    const Finished finished = shell("gomap test --shake --seed 1 --runs 10 " + words);
    EXPECT_EQ(finished.status, status) << finished.output << finished.errors;
    return finished.output;
  }

  Finished replay(const std::string& report, const std::string& mark) const {
    const size_t start = report.find(mark + "gomap test") + mark.size();
    return shell(report.substr(start, report.find('\n', start) - start));
  }
};

TEST_F(ShakeTests, NamesTheLoopOfAFlakyTestAndReplaysBothOutcomes) {
  writeTests(R"(import "flag"
var greeting = flag.String("greeting", "", "")
func TestTable(t *testing.T) {
	for name, n := range map[string]int{"one": 1, "two": 2} { t.Run(name, func(t *testing.T) { t.Log(n); println(n) }) }
}
func TestPlain(t *testing.T) {}
func TestNames(t *testing.T) {
	if got := Names(map[string]int{"a": 1, "b": 2}); got != "ab" { t.Errorf("%s %s", *greeting, got) }
})");
  const std::string report = reportOf("./... -greeting \"it's \\$HOME\"", 1);
  EXPECT_THAT(report, AllOf(HasSubstr("--- FLAKY: TestNames\nshop.go:3: "), HasSubstr("it's $HOME ba"),
                            Not(HasSubstr("TestTable")), HasSubstr("FLAKY\tshop\t3 tests, 2 with a map order")));
  EXPECT_EQ(replay(report, "passes: ").status, 0);
  const Finished failing = replay(report, "fails:  ");
  EXPECT_EQ(failing.status, 1);
  EXPECT_THAT(failing.output, HasSubstr("it's $HOME ba"));
  EXPECT_THAT(reportOf("-run 'Tab/one|Plain'", 0), HasSubstr("ok  \tshop\t2 tests"));
}

TEST_F(ShakeTests, DoesNotCountSkippedTests) {
  writeTests(R"(func TestBroken(t *testing.T) { t.Fail() }
func TestPlain(t *testing.T) {}
func TestTable(t *testing.T) { t.Run("broken", TestBroken) })");
  EXPECT_THAT(reportOf("-skip 'Broken|Table/broken'", 0), HasSubstr("ok  \tshop\t2 tests"));
  EXPECT_THAT(reportOf("-run 'Plain|Broken' -skip Broken", 0), HasSubstr("ok  \tshop\t1 test,"));
}

TEST_F(ShakeTests, FindsWhatPassesOnlyAsStoredOrAfterAnotherTest) {
  writeTests(R"(var stock map[string]int
func TestFill(t *testing.T) { stock = map[string]int{"a": 1, "b": 2} }
func TestLater(t *testing.T) { if Names(stock) != "ab" { panic("wrong") } }
func Example() {
	fmt.Println(Names(map[string]int{"e": 1, "b": 2, "g": 3, "a": 4, "f": 5, "c": 6, "d": 7}))
	// Output: ebgafcd
})");
  outputOf("sed -i 's/^import .*/import (\"fmt\"; \"testing\")/' shop_test.go");
  EXPECT_THAT(reportOf("", 1), AllOf(HasSubstr("--- FLAKY: TestLater\nshop.go:3: "),
                                     HasSubstr("--- FLAKY: Example\nshop.go:3: "), HasSubstr("--order stored")));
}

TEST_F(ShakeTests, ATestThatAlwaysFailsIsNoFinding) {
  writeTests(R"(func TestTable(t *testing.T) {
	for name := range map[string]int{"one": 1, "two": 2} { t.Fatal("broken", name) }
})");
  EXPECT_THAT(reportOf("", 3), AllOf(HasSubstr("--- FAIL: TestTable fails in every order"), HasSubstr("broken one"),
                                     Not(HasSubstr("FLAKY"))));
}

TEST_F(ShakeTests, ReportsEachRaceWithItsTest) {
  writeTests(R"(func TestAlone(t *testing.T) {
	m, done := map[int]int{}, make(chan bool)
	go func() { m[1] = 1; done <- true }()
	m[2] = 2
	<-done
}
var shared = map[int]int{}
func TestLeft(t *testing.T) { t.Parallel(); shared[1] = 1 }
func TestRight(t *testing.T) { t.Parallel(); shared[2] = 2 })");
  const std::string report = reportOf("--race -parallel 2", 66);
  EXPECT_THAT(report, AllOf(HasSubstr("--- RACE: TestAlone\n"), HasSubstr("--- RACE: TestLeft and TestRight\n")));
  EXPECT_THAT(replay(report, "    ").output, HasSubstr("DATA RACE"));
}

TEST_F(ShakeTests, JsonTellsAFindingFromABuildError) {
  writeTests(R"(func TestNames(t *testing.T) { if Names(map[string]int{"a": 1, "b": 2}) != "ab" { t.Fail() } })");
  write("bad/bad.go", "package bad\nvar x int = \"\"");
  EXPECT_THAT(reportOf("--format json ./...", 1),
              AllOf(HasSubstr(R"({"package":"shop","verdict":"order-matters","testsRun":1,"testsShaken":1,)"),
                    HasSubstr(R"({"test":"TestNames","verdict":"order-matters",)"),
                    HasSubstr(R"({"package":"shop/bad","verdict":"build-failed","errors":"bad/bad.go:2:)")));
}

TEST_F(ShakeTests, TestsMayShareAFileAndAPort) {
  writeTests(R"(import ("os"; "syscall"; "time")
func TestFile(t *testing.T) {
	Names(map[string]int{"a": 1, "b": 2})
	if err := os.Mkdir("output", 0o755); err != nil { t.Fatal(err) }
	os.WriteFile(t.TempDir()+"/scratch", nil, 0o644)
}
func TestSocket(t *testing.T) {
	Names(map[string]int{"a": 1, "b": 2})
	socket, _ := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	folder, _ := os.Getwd()
	if err := syscall.Bind(socket, &syscall.SockaddrUnix{Name: "@" + folder}); err != nil { t.Fatal(err) }
	time.Sleep(10 * time.Millisecond)
})");
  reportOf("-p 4", 0);
  outputOf("test ! -e output");
}

TEST_F(ShakeTests, RefusesOptionsThatDoNotGoTogether) {
  EXPECT_THAT(errorsOf("gomap test --runs 3", 2), HasSubstr("--runs needs --shake"));
  EXPECT_THAT(errorsOf("gomap test --shake -json", 2), HasSubstr("use --format json"));
  EXPECT_THAT(errorsOf("gomap test --loop a.go:1", 2), HasSubstr("--loop needs --order"));
}

}  // namespace
}  // namespace gomap::test
