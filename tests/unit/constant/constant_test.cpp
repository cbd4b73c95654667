#include <gtest/gtest.h>

#include <cfloat>
#include <cmath>

#include "constant/operations.h"
#include "constant/quote.h"

namespace gomap::constant {
namespace {

Value number(std::string_view literal) { return Value::ofLiteral(literal); }
bool equal(Value left, Value right) { return compare(left, Relation::Equal, right); }

TEST(Literals, TakeEveryBase) {
  EXPECT_EQ(number("1_000").asInt64(), 1000);
  EXPECT_EQ(number("0X_fE").asInt64(), 254);
  EXPECT_EQ(number("0o17").asInt64(), 15);
  EXPECT_EQ(number("017").asInt64(), 15);
  EXPECT_EQ(number("0b101").asInt64(), 5);
  EXPECT_EQ(number("0x1.8p1").asFloat64(), 3.0);
  EXPECT_EQ(number("017.5").asFloat64(), 17.5);
  EXPECT_EQ(number("017i").imaginary().asInt64(), 17);
  EXPECT_EQ(number("1.").kind(), Kind::Float);
}

TEST(Literals, SurviveEnormousExponents) {
  EXPECT_EQ(apply(number("1e100000000"), Operator::Divide, number("1e99999998")).asInt64(), 100);
  EXPECT_TRUE(equal(apply(number("1e100000000"), Operator::Add, number("1")), number("1e100000000")));
  EXPECT_FALSE(number("1e1000000000").known());
  EXPECT_FALSE(number("1e99999999999999999999").known());
  EXPECT_FALSE(number("1e100000").toInt().known());
}

TEST(Integers, LeaveAndRejoinInt64) {
  const Value past = apply(Value::ofInt(INT64_MAX), Operator::Add, Value::ofInt(1));
  EXPECT_EQ(past.asInt64(), std::nullopt);
  EXPECT_EQ(past.asUint64(), uint64_t{1} << 63);
  EXPECT_EQ(negate(past).asInt64(), INT64_MIN);
  EXPECT_TRUE(equal(apply(negate(past), Operator::IntegerDivide, Value::ofInt(-1)), past));
  EXPECT_EQ(shiftRight(shiftLeft(Value::ofInt(-3), 200), 201).asInt64(), -2);
  EXPECT_EQ(shiftLeft(Value::ofInt(1), 100).text(), "1267650600228229401496703205376");
}

TEST(Integers, DivideTowardsZero) {
  EXPECT_EQ(apply(Value::ofInt(-7), Operator::IntegerDivide, Value::ofInt(2)).asInt64(), -3);
  EXPECT_EQ(apply(Value::ofInt(-7), Operator::Remainder, Value::ofInt(2)).asInt64(), -1);
  EXPECT_EQ(apply(Value::ofInt(-7), Operator::Divide, Value::ofInt(2)).asFloat64(), -3.5);
  EXPECT_FALSE(apply(Value::ofInt(1), Operator::Remainder, Value::ofInt(0)).known());
}

TEST(Integers, KnowTheirRanges) {
  EXPECT_TRUE(fitsInteger(Value::ofInt(-128), 8, true));
  EXPECT_FALSE(fitsInteger(Value::ofInt(128), 8, true));
  EXPECT_FALSE(fitsInteger(Value::ofInt(-1), 64, false));
  EXPECT_EQ(complement(Value::ofInt(1), 8).asInt64(), 254);
  EXPECT_EQ(complement(Value::ofInt(0), 64).asBits(), UINT64_MAX);
  EXPECT_EQ(complement(Value::ofInt(1), 0).asInt64(), -2);
}

TEST(Floats, AreExact) {
  EXPECT_TRUE(equal(apply(number("0.1"), Operator::Add, number("0.2")), number("0.3")));
  const Value third = apply(number("1"), Operator::Divide, number("3.0"));
  EXPECT_EQ(apply(third, Operator::Multiply, number("3")).asInt64(), 1);
}

TEST(Floats, RoundOnceToNearestEven) {
  EXPECT_EQ(number("0.1").asFloat64(), 0.1);
  EXPECT_EQ(number("0x1.000001p0").asFloat32(), 1.0F);
  // Going through float64 would lose the last digit, and then round down.
  EXPECT_EQ(number("0x1.00000100000000001p0").asFloat32(), 1.0F + FLT_EPSILON);
  EXPECT_EQ(number("0x1p-1075").asFloat64(), 0.0);
  EXPECT_EQ(number("0x1.01p-1075").asFloat64(), DBL_TRUE_MIN);
  EXPECT_FALSE(std::signbit(negate(number("1e-400")).asFloat64()));
  EXPECT_TRUE(roundToFloat(number("0x1.fffffefp127"), 32).known());
  EXPECT_FALSE(roundToFloat(number("0x1.ffffffp127"), 32).known());
}

TEST(ComplexNumbers, MultiplyAndDivide) {
  const Value z = apply(number("3"), Operator::Add, number("4i"));
  EXPECT_EQ(apply(z, Operator::Multiply, z).text(), "(-7 + 24i)");
  EXPECT_EQ(apply(z, Operator::Divide, number("2i")).text(), "(2 + -1.5i)");
  EXPECT_EQ(apply(number("1i"), Operator::Multiply, number("1i")).asInt64(), -1);
}

TEST(Strings, JoinWithoutCopyingOrRecursion) {
  Value sum = Value::ofString("");
  for (int term = 0; term < 500'000; ++term) sum = apply(sum, Operator::Add, Value::ofString(term % 2 ? "b" : "a"));
  EXPECT_EQ(sum.stringLength(), 500'000);
  EXPECT_EQ(sum.asString().substr(499'996), "abab");
  for (int doubling = 0; doubling < 40; ++doubling) sum = apply(sum, Operator::Add, sum);
  EXPECT_FALSE(sum.known());
}

TEST(Text, IsAsInGoMessages) {
  EXPECT_EQ(number("3.14159265").text(), "3.14159");
  EXPECT_EQ(number("1e100").text(), "1e+100");
  EXPECT_EQ(number("1.0000001").text(), "1.0000001");
  EXPECT_EQ(number("2.5e1000").text(), "2.5e+1000");
  EXPECT_EQ(number("1e-1000").text(), "1e-1000");
  EXPECT_EQ(Value::ofString(std::string(100, 'x')).text(), '"' + std::string(68, 'x') + "...");
  EXPECT_EQ(quote("é\n\"\xff\x01\u00a0"), R"("é\n\"\xff\x01\u00a0")");
}

}  // namespace
}  // namespace gomap::constant
