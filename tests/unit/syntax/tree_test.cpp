// The shapes of the trees that the parser builds, and the operations on them.
#include <gmock/gmock.h>

#include "ast/clone.h"
#include "ast/pack.h"
#include "ast/print.h"
#include "ast/walk.h"
#include "parsed.h"

namespace gomap::syntax {
namespace {

std::string bracketed(const ast::Expr& expr) {
  const auto* binary = expr.as<ast::Binary>();
  if (!binary) return ast::print(expr);
  return "(" + bracketed(*binary->left) + std::string(ast::spelling(binary->op)) + bracketed(*binary->right) + ")";
}

const ast::TypeDecl& typeDeclOf(const Parsed& parsed) {
  return parsed.tree->statements[0]->to<ast::DeclStmt>().decls[0]->to<ast::TypeDecl>();
}

// The kind and position of each node and the text of each leaf, in order.
std::vector<std::string> fingerprint(const ast::Node& root) {
  std::vector<std::string> nodes;
  ast::walk(root, [&](const ast::Node& node) {
    nodes.push_back(std::to_string(static_cast<int>(node.kind)) + "@" + std::to_string(node.pos));
    if (const auto* ident = node.as<ast::Ident>()) nodes.push_back(ident->name.string());
    if (const auto* literal = node.as<ast::BasicLit>()) nodes.emplace_back(literal->string);
    if (const auto* binary = node.as<ast::Binary>()) nodes.emplace_back(ast::spelling(binary->op));
    return true;
  });
  return nodes;
}

constexpr const char* kProgram = R"(package p
import "fmt"
const ( a = iota; b )
var table = map[string][]int{"x\n": {1, 2}}
type List[T any] struct { next *List[T] `tag` }
func native(x int) int
func (l *List[T]) each(visit func(T) bool) {
outer:
	for i := 0; i < 3 && l != nil; i++ {
		switch v := any(l).(type) { case nil: continue outer; default: fmt.Println(v) }
		select { case c <- 1: default: }
		if i > 1 { break } else if i > 0 { defer func() {}() } else { return }
	}
}
)";

TEST(Tree, OperatorsBindByPrecedenceAndToTheLeft) {
  EXPECT_EQ(bracketed(Parsed("a || b && c == d + e*f").expression()), "(a||(b&&(c==(d+(e*f)))))");
  EXPECT_EQ(bracketed(Parsed("a - b - c<<d&^e | -f").expression()), "(((a-b)-((c<<d)&^e))|-f)");
}

TEST(Tree, PrintsAsWritten) {
  for (const std::string text :
       {"m[k].f(a, b...)", "s[:n:m]", "x.(*p.T)", "F[int, []string]", "<-chan <-chan int", "chan<- chan int", "-<-c",
        "func(a, b int, c ...any) (n int)", "struct{a, b int; *T \"tag\"}", "interface{m(int) bool; ~int | T}",
        "[...]map[K]V{}", "(a + 0x_1p-2) * 'x'"}) {
    EXPECT_EQ(ast::print(Parsed("_(" + text + ")").expression()), "_(" + text + ")");
  }
  EXPECT_EQ(ast::print(Parsed("f(T{1}, func() { g() })").expression()), "f(T{…}, func() {…})");
}

TEST(Tree, TellsTypeParametersFromAnArrayLength) {
  for (const std::string brackets : {"[P any]", "[P, Q any]", "[P *C,]", "[P []E]", "[P *struct{}]", "[P *C | ~int]",
                                     "[P ([]int)]", "[P <-chan E]"}) {
    EXPECT_FALSE(typeDeclOf(Parsed("type T" + brackets + " int")).typeParameters.empty()) << brackets;
  }
  for (const std::string brackets :
       {"[N]", "[N * M]", "[f(x)]", "[p.N]", "[len([2]int{})]", "[N * len([]int{1, 2})]"}) {
    EXPECT_TRUE(typeDeclOf(Parsed("type T" + brackets + " int")).typeExpr->is<ast::ArrayType>()) << brackets;
  }
}

TEST(Tree, TellsAnArrayFieldFromAnEmbeddedInstance) {
  const Parsed parsed("type T struct { a [N]int; B[N]; c []int }");
  const auto members = typeDeclOf(parsed).typeExpr->to<ast::StructType>().members;
  EXPECT_TRUE(members[0]->typeExpr->is<ast::ArrayType>());
  EXPECT_TRUE(members[1]->typeExpr->is<ast::Index>());
  EXPECT_TRUE(members[2]->typeExpr->is<ast::SliceType>());
}

TEST(Tree, SnippetTellsAMethodFromACalledFunctionLiteral) {
  const Parsed parsed("func (t T) m() {}\nfunc(x int) T { return 0 }(1)\nimport \"fmt\"\nfunc(x int) {}(2)");
  ASSERT_EQ(parsed.tree->statements.size(), 3);
  EXPECT_TRUE(parsed.tree->statements[0]->is<ast::DeclStmt>());
  EXPECT_TRUE(parsed.tree->statements[1]->is<ast::ExprStmt>());
  EXPECT_TRUE(parsed.tree->statements[2]->is<ast::ExprStmt>());
  EXPECT_EQ(parsed.tree->imports.size(), 1);
}

TEST(Tree, LiteralsAreDecoded) {
  const auto literal = [](const Parsed& parsed) { return parsed.expression().to<ast::BasicLit>(); };
  EXPECT_EQ(literal(Parsed(R"("\t\"\xff\101\u00e9\U0001F600")")).string,
            "\t\"\xff"
            "Aé😀");
  EXPECT_EQ(literal(Parsed("`a\\n\r\nb`")).string, "a\\n\nb");
  EXPECT_EQ(literal(Parsed(R"('\377')")).rune, 255);
  EXPECT_EQ(literal(Parsed("'界'")).rune, U'界');
  EXPECT_EQ(literal(Parsed("0xe")).literalKind, ast::LiteralKind::Int);
  EXPECT_EQ(literal(Parsed("09e1")).literalKind, ast::LiteralKind::Float);
  EXPECT_EQ(literal(Parsed("09i")).literalKind, ast::LiteralKind::Imaginary);
}

TEST(Tree, HexadecimalDigitIsNoExponent) { EXPECT_EQ(bracketed(Parsed("0xfe+1e+2").expression()), "(0xfe+1e+2)"); }

TEST(Tree, CloneIsDeepAndDropsAnnotations) {
  Parsed program(kProgram);
  EXPECT_EQ(fingerprint(*ast::clone(program.tree, program.arena)), fingerprint(*program.tree));

  Parsed sum("a + b");
  sum.expression().to<ast::Binary>().left->mode = ast::Mode::Value;
  EXPECT_EQ(ast::clone(&sum.expression(), sum.arena)->to<ast::Binary>().left->mode, ast::Mode::Invalid);
}

TEST(Tree, PackingKeepsEverythingAndDefersBodies) {
  Parsed program(kProgram);
  const std::string archive = ast::pack({&program.tree, 1});
  source::Arena arena;
  const ast::File& file = *ast::unpackFiles(reinterpret_cast<const uint8_t*>(archive.data()), arena)[0];

  const ast::Function& method = *file.decls.back()->to<ast::FuncDecl>().function;
  EXPECT_TRUE(method.hasBody());
  EXPECT_EQ(method.lazyBody.tree, nullptr);
  EXPECT_EQ(method.bodyLength, std::string_view(kProgram).size() - std::string_view(kProgram).find("{\nouter") - 1);
  EXPECT_FALSE(file.decls[4]->to<ast::FuncDecl>().function->hasBody());
  EXPECT_NE(file.decls[2]->to<ast::VarDecl>().lazyValues.packed, nullptr);
  EXPECT_EQ(fingerprint(file), fingerprint(*program.tree));
}

TEST(Tree, FlatInputIsNotNesting) {
  Parsed sum("1" + repeat(" + 1", 99'999));
  EXPECT_EQ(ast::leftSpine(ast::clone(&sum.expression(), sum.arena)->to<ast::Binary>()).size(), 99'999);
  EXPECT_EQ(ast::print(sum.expression()).size(), 399'997);
  EXPECT_EQ(Parsed("if a {}" + repeat(" else if a {}", 5000)).tree->statements[0]->to<ast::If>().arms.size(), 5001);
  EXPECT_EQ(Parsed("T{" + repeat("1: 2,", 100'000) + "}").expression().to<ast::CompositeLit>().elements.size(),
            100'000);
}

}  // namespace
}  // namespace gomap::syntax
