// What docs/limits.md promises about large and deep source, through the whole pipeline and within 2 GB of memory.
#include "shell.h"

namespace gomap::test {
namespace {

// ASan reserves terabytes of addresses.
#ifdef __SANITIZE_ADDRESS__
const std::string kCappedRun = "gomap run big.go";
#else
const std::string kCappedRun = "ulimit -v 2000000; gomap run big.go";
#endif

// Copies of a text, with each # replaced by the number of the copy.
std::string numbered(std::string_view text, int count) {
  std::string copies;
  for (int number = 0; number < count; ++number) {
    for (const char next : text) copies += next == '#' ? std::to_string(number) : std::string(1, next);
  }
  return copies;
}

class SourceLimits : public ShellTest {
 protected:
  std::string resultOf(const std::string& snippet) const {
    write("big.go", snippet);
    return outputOf(kCappedRun);
  }
  void expectRefusal(const std::string& snippet, const std::string& reason) const {
    write("big.go", snippet);
    EXPECT_THAT(errorsOf(kCappedRun, 1), testing::AllOf(testing::StartsWith("big.go:"), testing::HasSubstr(reason)));
  }
};

TEST_F(SourceLimits, ALongLiteralIsFlat) {
  EXPECT_EQ(resultOf("m := map[int]int{" + numbered("#: #,\n", 100'000) + "}\nfmt.Print(len(m), m[99999])"),
            "100000 99999");
}

TEST_F(SourceLimits, ALongSumIsFlat) {
  EXPECT_EQ(resultOf("x := 1\nfmt.Print(x" + numbered(" + x", 99'999) + ")"), "100000");
}

TEST_F(SourceLimits, ALongElseIfIsFlat) {
  EXPECT_EQ(resultOf("x := 4999\nif x < 0 {}" + numbered(" else if x == # { fmt.Print(#) }", 5000)), "4999");
}

TEST_F(SourceLimits, NestingRunsUpToTheLimit) {
  const auto nest = [](int depth) {
    return "x := 7\n" + numbered("if x > 0 {", depth) + "fmt.Print(x)" + numbered("}", depth);
  };
  EXPECT_EQ(resultOf(nest(990)), "7");
  expectRefusal(nest(1001), "the limit is 1000 levels");
}

TEST_F(SourceLimits, TooMuchSourceIsRefused) {
  expectRefusal(std::string((16 << 20) + 1, '\n'), "the limit is 16 MB");
  expectRefusal(std::string(2'000'001, ';'), "the limit is 2 million tokens");
}

TEST_F(SourceLimits, ConstantsAndInstancesCannotGrowWithoutEnd) {
  expectRefusal("const a = 1 << 500; const b = a * a", "constant multiplication overflow");
  expectRefusal("func f[T any]() { f[*T]() }", "instantiation cycle");
}

}  // namespace
}  // namespace gomap::test
