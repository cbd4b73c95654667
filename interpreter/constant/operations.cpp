#include "constant/operations.h"

#include <algorithm>

#include "constant/representation.h"

namespace gomap::constant {
namespace {

mpz_class integerOf(Value value) { return Representation::number(value).ratio.get_num(); }

bool bothSmall(Value left, Value right) { return Representation::isSmall(left) && Representation::isSmall(right); }

// The kind that both operands are brought to.
Kind commonKind(Value left, Value right) {
  if (left.isNumeric() && right.isNumeric()) return std::max(left.kind(), right.kind());
  return left.kind() == right.kind() ? left.kind() : Kind::Unknown;
}

// For int64 when nothing can overflow, and for mpz_class.
template <class Integer>
Integer applyToIntegers(const Integer& left, Operator op, const Integer& right) {
  switch (op) {
    case Operator::Add: return left + right;
    case Operator::Subtract: return left - right;
    case Operator::Multiply: return left * right;
    case Operator::Divide:
    case Operator::IntegerDivide: return left / right;
    case Operator::Remainder: return left % right;
    case Operator::And: return left & right;
    case Operator::Or: return left | right;
    case Operator::Xor: return left ^ right;
    case Operator::AndNot: return left & ~right;
  }
  return 0;
}

Value applyToInts(Value left, Operator op, Value right) {
  const int64_t bits = op == Operator::Multiply ? left.bitLength() + right.bitLength()
                                                : std::max(left.bitLength(), right.bitLength()) + 1;
  if (bits < 64 && bothSmall(left, right)) {
    return Value::ofInt(applyToIntegers(Representation::small(left), op, Representation::small(right)));
  }
  return Representation::ofInteger(applyToIntegers(integerOf(left), op, integerOf(right)));
}

Value applyToFloats(Value leftValue, Operator op, Value rightValue) {
  const Number left = Representation::number(leftValue);
  const Number right = Representation::number(rightValue);
  switch (op) {
    case Operator::Add: return Representation::ofNumber(left + right);
    case Operator::Subtract: return Representation::ofNumber(left + -right);
    case Operator::Multiply: return Representation::ofNumber(left * right);
    case Operator::Divide: return Representation::ofNumber(left / right);
    default: return {};
  }
}

Value multiplyComplex(Value left, Value right) {
  const auto times = [](Value a, Value b) { return apply(a, Operator::Multiply, b); };
  return Value::ofComplex(
      apply(times(left.real(), right.real()), Operator::Subtract, times(left.imaginary(), right.imaginary())),
      apply(times(left.real(), right.imaginary()), Operator::Add, times(left.imaginary(), right.real())));
}

Value applyToComplex(Value left, Operator op, Value right) {
  if (op == Operator::Multiply) return multiplyComplex(left, right);
  if (op == Operator::Divide) {
    const Value conjugate = Value::ofComplex(right.real(), negate(right.imaginary()));
    const Value numerator = multiplyComplex(left, conjugate);
    const Value denominator = multiplyComplex(right, conjugate).real();
    return Value::ofComplex(apply(numerator.real(), op, denominator), apply(numerator.imaginary(), op, denominator));
  }
  return Value::ofComplex(apply(left.real(), op, right.real()), apply(left.imaginary(), op, right.imaginary()));
}

// Negative, zero or positive. Kinds without an order give zero only when equal.
int order(Value left, Value right, Kind kind) {
  if (kind == Kind::String) return left.asString().compare(right.asString());
  if (kind == Kind::Complex) {
    return order(left.real(), right.real(), Kind::Float) | order(left.imaginary(), right.imaginary(), Kind::Float);
  }
  if (!bothSmall(left, right)) return (Representation::number(left) + -Representation::number(right)).sign();
  const int64_t a = Representation::small(left);
  const int64_t b = Representation::small(right);
  return (a > b) - (a < b);
}

}  // namespace

Value apply(Value left, Operator op, Value right) {
  const bool divides = op == Operator::Divide || op == Operator::IntegerDivide || op == Operator::Remainder;
  if (divides && right.sign() == 0) return {};
  switch (commonKind(left, right)) {
    case Kind::Unknown: break;
    case Kind::Bool: return Value::ofBool(applyToIntegers<int64_t>(left.asBool(), op, right.asBool()) != 0);
    case Kind::String: return Representation::joinStrings(left, right);
    case Kind::Int: return op == Operator::Divide ? applyToFloats(left, op, right) : applyToInts(left, op, right);
    case Kind::Float: return applyToFloats(left, op, right);
    case Kind::Complex: return applyToComplex(left, op, right);
  }
  return {};
}

bool compare(Value left, Relation relation, Value right) {
  const Kind kind = commonKind(left, right);
  if (kind == Kind::Unknown) return false;
  const int difference = order(left, right, kind);
  switch (relation) {
    case Relation::Equal: return difference == 0;
    case Relation::NotEqual: return difference != 0;
    case Relation::Less: return difference < 0;
    case Relation::LessEqual: return difference <= 0;
    case Relation::Greater: return difference > 0;
    case Relation::GreaterEqual: return difference >= 0;
  }
  return false;
}

Value negate(Value value) { return apply(Value::ofInt(0), Operator::Subtract, value); }

Value logicalNot(Value value) { return value.known() ? Value::ofBool(!value.asBool()) : value; }

Value complement(Value value, int unsignedBits) {
  const Value ones = unsignedBits == 0 ? Value::ofInt(-1) : Value::ofUint(UINT64_MAX >> (64 - unsignedBits));
  return apply(ones, Operator::AndNot, value);
}

Value shiftLeft(Value value, uint64_t count) {
  if (value.kind() != Kind::Int) return {};
  if (count < 63 && value.bitLength() + count < 63) return Value::ofInt(Representation::small(value) << count);
  return Representation::ofInteger(integerOf(value) << count);
}

Value shiftRight(Value value, uint64_t count) {
  if (value.kind() != Kind::Int) return {};
  if (!Representation::isSmall(value)) return Representation::ofInteger(integerOf(value) >> count);
  return Value::ofInt(Representation::small(value) >> std::min<uint64_t>(count, 63));
}

bool fitsInteger(Value value, int bits, bool isSigned) {
  if (value.kind() != Kind::Int) return false;
  if (!isSigned) return value.sign() >= 0 && value.bitLength() <= bits;
  if (!Representation::isSmall(value)) return false;
  const int64_t signBits = Representation::small(value) >> (bits - 1);
  return signBits == 0 || signBits == -1;
}

Value roundToFloat(Value value, int bits) {
  const Value number = value.toFloat();
  if (!number.known()) return {};
  constexpr int64_t kExactInAnyFloat = 1 << 24;
  const int64_t small = Representation::isSmall(number) ? Representation::small(number) : INT64_MAX;
  if (small > -kExactInAnyFloat && small < kExactInAnyFloat) return number;
  return Value::ofFloat(bits == 32 ? number.asFloat32() : number.asFloat64());
}

}  // namespace gomap::constant
