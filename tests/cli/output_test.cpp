#include "shell.h"

namespace gomap::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using Output = ShellTest;

TEST_F(Output, KeepsItsOrderWithStandardError) {
  write("mixed.go", R"(fmt.Print(1); print(2); os.Stdout.WriteString("3"); fmt.Fprint(os.Stderr, 4)
fmt.Print(strings.Repeat("5", 100_000)); print(6); fmt.Print(7))");
  EXPECT_EQ(outputOf("gomap mixed.go 2>&1 | tr -s 5"), "1234567");
}

TEST_F(Output, PrecedesTheReportOfAFailure) {
  EXPECT_THAT(shell("gomap -e 'fmt.Print(1); panic(2)' 2>&1").output, StartsWith("1panic: 2\n"));
  EXPECT_THAT(shell("gomap -e 'fmt.Print(1); select {}' 2>&1").output, StartsWith("1fatal error: all goroutines"));
}

TEST_F(Output, IsFlushedBeforeAWaitForInput) {
  write("ask.go", R"(fmt.Println("name?"); var name string; fmt.Scan(&name); println("hello", name))");
  EXPECT_EQ(
      outputOf("mkfifo answer; gomap ask.go 2>greeting <answer | (read asked; echo $asked) >answer; cat greeting"),
      "hello name?\n");
}

// The reader signals only once it has seen the line, so these end only if the line comes while the program runs.
TEST_F(Output, IsFlushedWhileTheProgramSleepsOrComputes) {
  for (const std::string rest : {"time.Sleep(time.Hour)", "for {}"}) {
    EXPECT_EQ(shell("gomap -e 'fmt.Println(os.Getpid()); " + rest + "' | (read id; kill $id; echo seen)").output,
              "seen\n");
  }
}

TEST_F(Output, SurvivesCtrlC) {
  // The terminal is written to past the buffer, so the signal comes while the number is still in there.
  write("spin.go", R"(tty, _ := os.OpenFile("/dev/tty", os.O_WRONLY, 0)
tty.WriteString("started\n")
for i := 0; ; i++ { fmt.Printf("%9d\n", i) })");
  Terminal screen = terminal("gomap spin.go >numbers");
  ASSERT_TRUE(screen.shows("started"));
  screen.type("\x03");
  EXPECT_EQ(screen.waitForExit(), 128 + SIGINT);
  EXPECT_EQ(read("numbers").size() % 10, 0);
}

TEST_F(Output, IsPromptAtATerminal) {
  Terminal screen = terminal("gomap -e 'fmt.Print(6 * 7); for {}'");
  EXPECT_TRUE(screen.shows("42"));
}

TEST_F(Output, ToAClosedPipeEndsTheProgramInSilence) {
  EXPECT_EQ(outputOf("(gomap -e 'for { fmt.Println(1) }'; echo $? >status) | head -1; cat status"), "1\n141\n");
}

TEST_F(Output, ToAClosedStreamStaysOutOfTheScriptsFiles) {
  write("save.go", R"(file, _ := os.Create("saved"); fmt.Print("printed"); file.WriteString("written"))");
  EXPECT_EQ(outputOf("gomap save.go >&- && cat saved"), "written");
}

TEST_F(Output, ThatCannotBeWrittenIsReported) {
  EXPECT_THAT(errorsOf("gomap -e 'fmt.Println(1)' >/dev/full", 1), HasSubstr("no space left on device"));
  EXPECT_THAT(errorsOf("gomap -e 'fmt.Println(1); os.Exit(0)' >/dev/full", 1), HasSubstr("no space left on device"));
  EXPECT_THAT(errorsOf("gomap -e 'fmt.Println(1); os.Exit(7)' >/dev/full", 7), HasSubstr("no space left on device"));
}

}  // namespace
}  // namespace gomap::test
