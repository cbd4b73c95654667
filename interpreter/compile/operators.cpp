// Arithmetic and comparison, by the type of the operands.
#include <algorithm>

#include "compile/values.h"

namespace gomap::compile {
namespace {

using types::has;
using types::sizeOf;

Op integerInstruction(ast::Op op, bool isSigned) {
  switch (op) {
    case ast::Op::Add: return Op::Add;
    case ast::Op::Sub: return Op::Sub;
    case ast::Op::Mul: return Op::Mul;
    case ast::Op::Div: return isSigned ? Op::Div : Op::DivU;
    case ast::Op::Rem: return isSigned ? Op::Rem : Op::RemU;
    case ast::Op::And: return Op::And;
    case ast::Op::AndNot: return Op::AndNot;
    case ast::Op::Or: return Op::Or;
    case ast::Op::Xor: return Op::Xor;
    case ast::Op::Shl: return Op::Shl;
    default: return isSigned ? Op::Shr : Op::ShrU;
  }
}

bool canLeaveRange(Op op) { return op == Op::Add || op == Op::Sub || op == Op::Mul || op == Op::Div || op == Op::Shl; }

Op floatInstruction(ast::Op op, bool single) {
  switch (op) {
    case ast::Op::Add: return single ? Op::AddFloat32 : Op::AddFloat;
    case ast::Op::Sub: return single ? Op::SubFloat32 : Op::SubFloat;
    case ast::Op::Mul: return single ? Op::MulFloat32 : Op::MulFloat;
    default: return single ? Op::DivFloat32 : Op::DivFloat;
  }
}

Type floatOfSize(int64_t size) {
  return types::basic(size == sizeof(float) ? types::BasicKind::Float32 : types::BasicKind::Float64);
}

// Whether two values are equal exactly when their slots are.
bool comparesAsWord(Type type) {
  return has(type, types::kBoolean | types::kInteger) || types::isBasic(type, types::BasicKind::UnsafePointer) ||
         structureOf<types::Pointer>(type) || structureOf<types::Chan>(type);
}

bool isFewWords(const types::Struct& structure) {
  constexpr size_t kMostFields = 4;
  const auto isWord = [](const types::Var* field) {
    return !field->name.isBlank() && sizeOf(field->type) == kSlotSize && comparesAsWord(field->type);
  };
  const auto& fields = structure.fields;
  return !fields.empty() && fields.size() <= kMostFields && std::all_of(fields.begin(), fields.end(), isWord);
}

}  // namespace

void Values::arithmetic(ast::Op op, Value to, Slot left, Value right) {
  if (has(to.type, types::kInteger)) return integerArithmetic(op, to, left, right);
  if (has(to.type, types::kString)) return emit(Op::Concat, to.slot, left, right.slot);
  if (has(to.type, types::kComplex)) return complexArithmetic(op, to, left, right.slot);
  emit(floatInstruction(op, sizeOf(to.type) == sizeof(float)), to.slot, left, right.slot);
}

void Values::integerArithmetic(ast::Op op, Value to, Slot left, Value right) {
  const Op instruction = integerInstruction(op, isSigned(to.type));
  if (ast::isShift(op) && !isSigned(right.type)) annotateNext().unsignedOperand = true;
  emit(instruction, to.slot, left, right.slot);
  if (isNarrow(to.type) && canLeaveRange(instruction)) extract(to, to.slot);
}

// Like Go, this computes with complex64 in double precision and rounds at the end.
void Values::complexArithmetic(ast::Op op, Value to, Slot left, Slot right) {
  const Temporaries temporaries(*this);
  const Type wide = types::basic(types::BasicKind::Complex128);
  const Slot x = converted({left, to.type}, wide).slot;
  const Slot y = converted({right, to.type}, wide).slot;
  const Slot xi = x + kSlotSize;
  const Slot yi = y + kSlotSize;
  const Value result = allocateFor(wide);
  if (op == ast::Op::Div) {
    emit(Op::DivComplex, result.slot, x, y);
  } else if (op == ast::Op::Mul) {
    const Slot reals = compute(Op::MulFloat, x, y);
    emit(Op::SubFloat, result.slot, reals, compute(Op::MulFloat, xi, yi));
    const Slot mixed = compute(Op::MulFloat, x, yi);
    emit(Op::AddFloat, result.slot + kSlotSize, mixed, compute(Op::MulFloat, xi, y));
  } else {
    emit(floatInstruction(op, false), result.slot, x, y);
    emit(floatInstruction(op, false), result.slot + kSlotSize, xi, yi);
  }
  convertInto(to, result);
}

std::array<Value, 2> Values::complexParts(Value number) {
  const int64_t half = sizeOf(number.type) / 2;
  const Place whole = Place::of(number);
  return {read(part(whole, 0, floatOfSize(half))), read(part(whole, half, floatOfSize(half)))};
}

void Values::makeComplex(Value to, Value real, Value imaginary) {
  const int64_t half = sizeOf(to.type) / 2;
  write(part(Place::of(to), 0, floatOfSize(half)), real);
  write(part(Place::of(to), half, floatOfSize(half)), imaginary);
}

void Values::negate(Value to, Slot operand) {
  const Temporaries temporaries(*this);
  if (has(to.type, types::kInteger)) return integerArithmetic(ast::Op::Sub, to, constant(0), {operand, to.type});
  constexpr int64_t kSingleSign = int64_t{1} << 31;
  const int64_t size = sizeOf(to.type);
  int64_t signs = size == sizeof(float) ? kSingleSign : INT64_MIN;
  if (size == kSlotSize && has(to.type, types::kComplex)) signs |= kSingleSign;
  const Slot mask = constant(signs);
  for (int32_t offset = 0; offset < size; offset += kSlotSize) emit(Op::Xor, to.slot + offset, operand + offset, mask);
}

void Values::complement(Value to, Slot operand) {
  const Temporaries temporaries(*this);
  const bool zeroExtended = isNarrow(to.type) && !isSigned(to.type);
  emit(Op::Xor, to.slot, operand, constant(zeroExtended ? (int64_t{1} << (8 * sizeOf(to.type))) - 1 : -1));
}

void Values::compare(ast::Op op, Slot to, Value left, Value right) {
  const Temporaries temporaries(*this);
  if (types::isInterface(left.type)) right = converted(right, left.type);
  if (types::isInterface(right.type)) left = converted(left, right.type);
  switch (op) {
    case ast::Op::Equal: return equal(to, left, right.slot);
    case ast::Op::Less: return less(false, to, left, right.slot);
    case ast::Op::LessEqual: return less(true, to, left, right.slot);
    case ast::Op::Greater: return less(false, to, right, left.slot);
    case ast::Op::GreaterEqual: return less(true, to, right, left.slot);
    default:
      if (comparesAsWord(left.type)) return emit(Op::Ne, to, left.slot, right.slot);
      equal(to, left, right.slot);
      return emit(Op::Not, to, to);
  }
}

void Values::compareWithNil(ast::Op op, Slot to, Slot operand) {
  const Temporaries temporaries(*this);
  emit(op == ast::Op::Equal ? Op::Eq : Op::Ne, to, operand, constant(0));
}

void Values::equal(Slot to, Value left, Slot right) {
  if (comparesAsWord(left.type)) return emit(Op::Eq, to, left.slot, right);
  if (has(left.type, types::kString)) return emit(Op::EqString, to, left.slot, right);
  if (has(left.type, types::kFloat)) {
    const Slot first = widened(left);
    return emit(Op::EqFloat, to, first, widened({right, left.type}));
  }
  const auto* structure = structureOf<types::Struct>(left.type);
  if (!structure || !isFewWords(*structure)) return emit(Op::EqValue, to, left.slot, right, 0, describe(left.type));
  const Slot all = compute(Op::Eq, left.slot, right);
  for (int32_t offset = kSlotSize; offset < sizeOf(structure); offset += kSlotSize) {
    emit(Op::And, all, all, compute(Op::Eq, left.slot + offset, right + offset));
  }
  emit(Op::Move, to, all);
}

void Values::less(bool orEqual, Slot to, Value left, Slot right) {
  if (has(left.type, types::kString)) return emit(orEqual ? Op::LeString : Op::LtString, to, left.slot, right);
  if (has(left.type, types::kFloat)) {
    const Slot first = widened(left);
    return emit(orEqual ? Op::LeFloat : Op::LtFloat, to, first, widened({right, left.type}));
  }
  if (isSigned(left.type) || isNarrow(left.type)) return emit(orEqual ? Op::Le : Op::Lt, to, left.slot, right);
  emit(orEqual ? Op::LeU : Op::LtU, to, left.slot, right);
}

void Values::minOrMax(bool wantsMin, Value accumulator, Slot candidate) {
  const Temporaries temporaries(*this);
  const Value other{candidate, accumulator.type};
  if (has(accumulator.type, types::kFloat)) {
    const Slot first = widened(accumulator);
    const Slot best = compute(wantsMin ? Op::MinFloat : Op::MaxFloat, first, widened(other));
    return convertInto(accumulator, {best, floatOfSize(sizeof(double))});
  }
  const Label keep = label();
  const Slot better = allocate();
  compare(wantsMin ? ast::Op::Less : ast::Op::Greater, better, other, accumulator);
  jumpIf(false, better, keep);
  move(accumulator.slot, other);
  bind(keep);
}

}  // namespace gomap::compile
