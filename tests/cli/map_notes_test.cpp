#include "shell.h"

namespace gomap::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class MapNotes : public ShellTest {
 protected:
  std::string refusalOf(const std::string& statement) const {
    write("rule.go", R"(type T struct { n int; a [2]int; m map[int]int }
func (*T) change() {}
m, s := map[string]T{}, []T{}
)" + statement);
    return errorsOf("gomap check rule.go", 1);
  }
};

TEST_F(MapNotes, EachRuleSaysWhyOrWhatToWrite) {
  for (const auto& [statement, advice] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"(_ = &m["k"])", "would leave the pointer stale"},
           {R"(m["k"].n = 1)", "store it back"},
           {R"(m["k"].a[0]++)", "store it back"},
           {R"(m["k"].change())", "Call it on a copy"},
           {R"(_ = m["k"].a[:])", "would point into a bucket"},
           {"var _ map[[]int]int", "A slice has no =="},
           {"var _ map[map[int]int]int", "A map has no =="},
           {"var _ map[func()]int", "functions have no =="},
           {"var _ map[T]int", "holds a slice, map or function"},
           {"func f[K any](map[K]int) {}", "with comparable"},
           {"_ = cap(m)", "no capacity"},
           {"_ = make(map[int]int, 1, 2)", "no capacity"},
           {"_ = m == m", "maps.Equal"},
           {"_ = T{} == T{}", "maps.Equal"},
           {"_ = m + m", "maps.Copy"},
           {"_ = m < m", "no order"},
           {"_ = m[1:]", "sorted keys"},
           {"_ = append(m, 1)", "no end to append to"},
           {R"(_ = (&m)["k"])", "(*p)[key]"},
           {"_ = map[int]int{1: 1, 1: 2}", "silently replace"},
           {"_ = map[int]int{1}", "key: value"},
           {"_ = m[1]", "Convert the key"},
           {R"(m["k"] = 1)", "Convert the value"},
           {"var _ map[string]any = m", "copy the entries"},
       }) {
    EXPECT_THAT(refusalOf(statement), HasSubstr(advice)) << statement;
  }
}

TEST_F(MapNotes, OtherTypesGetNone) {
  for (const char* statement : {"_ = s == s", "_ = s + s", "_ = &T{}.n", "_ = cap(1)"}) {
    EXPECT_THAT(refusalOf(statement), EndsWith("^\n")) << statement;
  }
}

}  // namespace
}  // namespace gomap::test
