// Source as people save and paste it, and source that is too much. tests/conformance/syntax has Go's own errors.
#include <gmock/gmock.h>

#include <random>

#include "parsed.h"

namespace gomap::syntax {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

void expectOneError(std::string text, const std::string& start, const std::string& cause) {
  EXPECT_THAT(Parsed(std::move(text)).errors(), ElementsAre(AllOf(StartsWith(start), HasSubstr(cause))));
}

TEST(Input, AcceptsTheWaysThatEditorsSave) {
  for (const char* text :
       {"\xEF\xBB\xBFpackage p\n", "package p\r\nvar x = 1\r\n", "package p", "", "// only this",
        "#!/usr/bin/env gomap\npackage p\n", "\xEF\xBB\xBF#!gomap\r\nx := 1", "größe, 名字 := 1, 2"}) {
    EXPECT_THAT(Parsed(text).errors(), IsEmpty()) << text;
  }
}

TEST(Input, NamesTheWrongEncoding) {
  expectOneError("\xFF\xFEx\0"s, "1:1:", "UTF-16");
  expectOneError("\0x\0y"s, "1:1:", "UTF-16");
  expectOneError("x := 1\n// \xC3\xFB\xD7\xD6\n", "2:4: invalid UTF-8 encoding", "GBK");
  expectOneError("x := \"a\0\""s, "1:8: invalid NUL character", "not be a text file");
  expectOneError("x := 1\n\xEF\xBB\xBFy := 2", "2:1: invalid BOM in the middle of the file", "joined");
  expectOneError("// comment\rx := 1\r", "1:11:", "carriage return");
}

TEST(Input, NamesPastedCharactersAndNothingThatFollowsFromThem) {
  expectOneError("x\u00A0:= 1", "1:2: invalid character U+00A0 in identifier", "no-break space");
  expectOneError("f(“a”)", "1:3: invalid character U+201C '“' in identifier", "curly quote");
  expectOneError("f(a，b)", "1:4: invalid character U+FF0C '，' in identifier", "type , instead");
  expectOneError("\u3000if x {\n}\n", "1:1: invalid character U+3000", "full-width space");
  expectOneError("```go\npackage p\n```\n", "1:1:", "Markdown");
  expectOneError("x\u200B := 1", "1:2: invalid character U+200B", "invisible");
  expectOneError("\x1B[32mx := 1\x1B[0m", "1:1: invalid character U+001B", "colour code");
}

// Go itself goes on to report errors that only follow from these.
TEST(Input, OneMistakeIsOneError) {
  const auto inMain = [](const std::string& body) { return "package p\nfunc main() {\n" + body + "\n}\n"; };
  expectOneError(inMain("while x < 3 {\n}"), "3:7:", "unexpected name x at end of statement");
  expectOneError(inMain("func inner() {\n}"), "3:6:", "unexpected name inner, expected (");
  expectOneError(inMain("m := {1: 2}"), "3:6:", "unexpected {, expected expression");
  expectOneError(inMain("switch x {\nf()\n}"), "4:1:", "unexpected name f, expected case or default or }");
  expectOneError(inMain("}\nf()\ng()"), "4:1:", "non-declaration statement outside function body");
  expectOneError("import \"fmt\"\npackage p\n", "1:1:", "package statement must be first");
}

TEST(Input, RefusesEveryKindOfDeepNesting) {
  const auto nest = [](const char* before, const char* open, const char* inner, const char* close, size_t depth) {
    return before + repeat(open, depth) + inner + repeat(close, depth);
  };
  const std::array<const char*, 4> shapes[] = {
      {"", "(", "x", ")"},
      {"", "f(", "x", ")"},
      {"", "{", "", "}"},
      {"_ = T", "{", "", "}"},
      {"", "!", "x", ""},
      {"x", "", "", ".f"},
      {"x", "", "", "[0]"},
      {"var x ", "*", "T", ""},
      {"var x ", "[]", "T", ""},
      {"", "l: ", "x", ""},
      {"", "if x {", "", "}"},
      {"var x ", "func() (", "T", ")"},
      {"var x ", "func() ", "T", ""},
      {"var x ", "struct{f ", "T", "}"},
  };
  for (const auto& [before, open, inner, close] : shapes) {
    SCOPED_TRACE(nest(before, open, inner, close, 2));
    EXPECT_THAT(Parsed(nest(before, open, inner, close, kMaxNesting - 5)).errors(), IsEmpty());
    expectOneError(nest(before, open, inner, close, 20'000), "1:", "the limit is 1000 levels");
  }
}

TEST(Input, RefusesTooMuchSource) {
  expectOneError(std::string(kMaxSourceBytes + 1, ' '), "1:1:", "the limit is 16 MB");
  expectOneError(std::string(kMaxTokens + 1, ';'), "1:", "the limit is 2 million tokens");
  EXPECT_THAT(Parsed(repeat("x y\n", 10'000)).errors().back(), HasSubstr("too many errors"));
  expectOneError(repeat("/* ", 100'000), "1:1:", "comment not terminated");
}

TEST(Input, IsIncompleteOnlyIfAnotherLineCouldFinishIt) {
  for (const char* text : {"if x {", "f(1,", "x := 1 +", "func f() {\n\tx := 1\n", "s := `a", "f(`a", "/* a", "var (",
                           "switch x {\ncase 1:", "m := map[string]int{\n\"a\": 1,\n", "x."}) {
    EXPECT_TRUE(isIncomplete(text)) << text;
  }
  for (const char* text : {"", "x := 1", "f(1", "s := \"a", "}", "if x {\nx y\n", "// {", "f()\n"}) {
    EXPECT_FALSE(isIncomplete(text)) << text;
  }
}

TEST(Input, AnyRunOfTokensGivesATreeOrAnError) {
  const std::vector<std::string> tokens = {
      "(",    ")",   "[",     "]",      "{",         "}",    "{",    "}",     ",",      ";",      "\n",     ":",
      ".",    "...", "=",     ":=",     "+=",        "++",   "<-",   "*",     "~",      "|",      "x",      "x",
      "x",    "1",   "\"s\"", "func",   "if",        "else", "for",  "range", "switch", "select", "case",   "default",
      "type", "var", "const", "struct", "interface", "map",  "chan", "go",    "return", "goto",   "import", "package"};
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string text = round % 2 ? "package p; " : "";
    for (size_t count = random() % 12; count > 0; --count) text += tokens[random() % tokens.size()] + ' ';
    const Parsed parsed(text);
    ASSERT_TRUE(parsed.tree || !parsed.diagnostics.empty()) << text;
  }
}

}  // namespace
}  // namespace gomap::syntax
