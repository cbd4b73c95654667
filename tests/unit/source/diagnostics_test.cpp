#include "source/diagnostics.h"

#include <gmock/gmock.h>

#include "source/file_set.h"
#include "source/symbol.h"

namespace gomap::source {
namespace {

// The rendering of one error at the first `@` of the text.
std::string renderAtMark(const std::string& text, bool colour = false) {
  FileSet files;
  Diagnostics diagnostics;
  diagnostics.error(files.add("a.go", text).start() + text.find('@'), "wrong");
  return diagnostics.render(files, colour);
}

TEST(Symbol, IsEqualExactlyWhenItsTextIs) {
  EXPECT_EQ(Symbol("name"), Symbol(std::string("na") + "me"));
  EXPECT_NE(Symbol("name"), Symbol("Name"));
  EXPECT_EQ(Symbol(""), Symbol());
}

TEST(Symbol, IsExportedByAnUpperCaseLetterOfAnyScript) {
  EXPECT_TRUE(Symbol("Édition").isExported());
  EXPECT_FALSE(Symbol("édition").isExported());
  EXPECT_FALSE(Symbol("名字").isExported());
  EXPECT_FALSE(Symbol("_X").isExported());
}

TEST(FileSet, LocatesPositionsUpToTheEndOfEachFile) {
  FileSet files;
  const File& first = files.add("a.go", "one\ntwo");
  const File& second = files.add("b.go", "three\n");
  EXPECT_EQ(files.describe(first.start() + 5), "a.go:2:2");
  EXPECT_EQ(files.describe(first.end()), "a.go:2:4");
  EXPECT_EQ(files.describe(second.start()), "b.go:1:1");
  EXPECT_EQ(files.fileAt(kNoPos), nullptr);
}

TEST(FileSet, LocatesLibraryLinesWithoutTheirText) {
  FileSet files;
  const uint32_t lineStarts[] = {0, 10, 20};
  files.addLibraryFile("fmt/print.go", kFirstLibraryPos, 30, lineStarts);
  const File& later = files.add("a.go", "x");
  EXPECT_EQ(files.describe(kFirstLibraryPos + 12), "fmt/print.go:2:3");
  EXPECT_EQ(files.describe(later.start()), "a.go:1:1");
}

TEST(Diagnostics, CaretLinesUpUnderTabsAndWideCharacters) {
  EXPECT_EQ(renderAtMark("\tx\t@\r\n"), "a.go:1:4: wrong\n        x   @\n            ^\n");
  EXPECT_EQ(renderAtMark("名字 @"), "a.go:1:8: wrong\n    名字 @\n         ^\n");
  EXPECT_EQ(renderAtMark("e\u0301 @"), "a.go:1:5: wrong\n    e\u0301 @\n      ^\n");
}

TEST(Diagnostics, SourceCannotSendCodesToTheTerminal) {
  EXPECT_THAT(renderAtMark("\x1b[2J @"), testing::Not(testing::HasSubstr("\x1b")));
  EXPECT_THAT(renderAtMark("@", true), testing::HasSubstr("\x1b[1m"));
}

TEST(Diagnostics, ShowsOnlyPartOfAVeryLongLine) {
  const std::string side(100'000, 'x');
  EXPECT_LT(renderAtMark(side + "@" + side).size(), 600);
}

TEST(Diagnostics, AreSortedWithoutRepeats) {
  FileSet files;
  const Pos start = files.add("a.go", "a\nb b\n").start();
  Diagnostics diagnostics;
  diagnostics.error(start + 4, "second");
  diagnostics.error(start + 2, "second");
  Diagnostic& first = diagnostics.error(start, "first");
  first.continuation = {"more"};
  first.note = "why\nhow";
  EXPECT_EQ(diagnostics.render(files, false),
            "a.go:1:1: first\n\tmore\n    a\n    ^\n    note: why\n          how\n"
            "a.go:2:1: second\n    b b\n    ^\n");
}

}  // namespace
}  // namespace gomap::source
