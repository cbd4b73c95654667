// The search against pretend programs, whose dependence on order and on a clock is known exactly.

#include "shake/search.h"

#include <gtest/gtest.h>

namespace gomap::shake {
namespace {

Site at(uint32_t line) { return {"a.go", line}; }

// The program has loops on lines 1 to 4.
Verdict searchIn(const std::function<std::string(const Order&)>& output) {
  const auto run = [&](const Order& order) { return Result{output(order), "", "", {at(1), at(2), at(3), at(4)}}; };
  return search({.run = run, .orders = 50});
}

TEST(Search, TriesEveryOrderOnASteadyProgram) {
  const Verdict verdict = searchIn([](const Order&) { return "same"; });
  EXPECT_TRUE(verdict.findings.empty());
  EXPECT_FALSE(verdict.instability);
  EXPECT_EQ(verdict.ordersTried, 50);
}

TEST(Search, FindsARareLoopBehindAFrequentOne) {
  const Verdict verdict = searchIn([](const Order& order) {
    return std::string(order.shuffles(at(2)) ? "a" : "") + (order.shuffles(at(4)) && order.number == 37 ? "b" : "");
  });
  ASSERT_EQ(verdict.findings.size(), 2);
  EXPECT_EQ(verdict.findings[0].order.sites, Sites{at(2)});
  EXPECT_EQ(verdict.findings[1].order.sites, Sites{at(4)});
  EXPECT_EQ(verdict.findings[1].result.output, "b");
}

TEST(Search, NamesLoopsThatMatterOnlyTogether) {
  const Verdict verdict =
      searchIn([](const Order& order) { return order.shuffles(at(1)) && order.shuffles(at(3)) ? "odd" : "usual"; });
  ASSERT_EQ(verdict.findings.size(), 1);
  EXPECT_EQ(verdict.findings[0].order.sites, (Sites{at(1), at(3)}));
}

TEST(Search, DoesNotBlameALoopForASlowClock) {
  int runs = 0;
  const Verdict verdict = searchIn([&](const Order&) { return ++runs < 20 ? "Monday" : "Tuesday"; });
  EXPECT_TRUE(verdict.findings.empty());
  EXPECT_TRUE(verdict.abandoned);
}

TEST(Search, SeesPastATimingOnTheSameLine) {
  int runs = 0;
  const Verdict verdict = searchIn([&](const Order& order) {
    return "took " + std::to_string(++runs) + ".5µs, best " + (order.shuffles(at(3)) ? "7\n" : "8\n");
  });
  ASSERT_EQ(verdict.findings.size(), 1);
  EXPECT_EQ(verdict.findings[0].order.sites, Sites{at(3)});
  EXPECT_TRUE(verdict.instability);
  EXPECT_EQ(verdict.noise.mask(verdict.reference.output), "took #, best 8\n");
}

TEST(OrderedRanges, SparingOneSiteLeavesAnotherAsItWas) {
  OrderedRanges all(Order::allBut(5, {}));
  OrderedRanges one(Order::only(5, {at(2)}));
  OrderedRanges none(Order::reference());
  EXPECT_NE(all.choose({"a.go", 1}, 3), one.choose({"a.go", 1}, 3));
  const uint64_t first = all.choose({"a.go", 2}, 3);
  EXPECT_EQ(one.choose({"a.go", 2}, 3), first);
  EXPECT_NE(one.choose({"a.go", 2}, 3), first);
  EXPECT_EQ(one.choose({"a.go", 1}, 3), none.choose({"a.go", 4}, 9));
}

}  // namespace
}  // namespace gomap::shake
