// Every instruction in a table's first list is paired with every one in its second. The lists hold what loops and small
// functions are mostly made of; their product sets the time that this file takes to compile.
#include <algorithm>
#include <array>

#include "vm/handlers/arithmetic.h"
#include "vm/handlers/branches.h"
#include "vm/handlers/calls.h"
#include "vm/handlers/memory.h"
#include "vm/pairing.h"

namespace gomap::vm {
namespace {

template <auto... kItems>
struct List {};

template <auto... kLeft, auto... kRight>
constexpr List<kLeft..., kRight...> operator+(List<kLeft...> /*left*/, List<kRight...> /*right*/) {
  return {};
}

template <auto... kActions>
constexpr List<perform<kActions>...> bodiesOf(List<kActions...> /*actions*/) {
  return {};
}

template <Body kBody>
GOMAP_BODY thenNext(Step step) {
  ++step.pc;
  kBody(step);
}

template <auto kFirst, Body... kSeconds>
constexpr std::array<Handler, sizeof...(kSeconds)> kPairsOf = {handler<perform<kFirst, thenNext<kSeconds>>>...};

template <auto... kFirsts, Body... kSeconds>
Handler findPair(List<kFirsts...> /*actions*/, List<kSeconds...> /*bodies*/, Handler first, Handler second) {
  static constexpr std::array kRows{performer<kFirsts>...};
  static constexpr std::array kColumns{Handler{handler<kSeconds>}...};
  static constexpr std::array kTable{kPairsOf<kFirsts, kSeconds...>...};
  const auto* row = std::ranges::find(kRows, first);
  const auto* column = row == kRows.end() ? kColumns.end() : std::ranges::find(kColumns, second);
  return column == kColumns.end() ? nullptr : kTable[row - kRows.begin()][column - kColumns.begin()];
}

constexpr List<setConstant, moveSlots<1>, loadField<1>, storeField<1>, inElement<loadSlots<1>, 8>,
               inElement<storeSlots<1>, 8>, inElement<takeAddress>, inElement<loadSlots<2>>, addImmediate>
    kCommonest;

constexpr List<add, subtract, multiply, multiplyAdd, bitAnd, bitXor, multiplyImmediate, andImmediate,
               shiftLeftImmediate, shiftRightImmediate, shiftRightUnsignedImmediate, divideByConstant<true>,
               convert<uint32_t, int64_t>>
    kOnIntegers;

constexpr List<moveSlots<2>, moveSlots<3>, loadField<2>, loadGlobal<1>, loadGlobal<2>, inGlobal<storeSlots<1>>,
               inElement<loadNarrow<uint8_t>, 1>, inElement<storeImmediate<uint8_t>, 1>,
               throughPointer<addImmediateThere>>
    kOnMemory;

constexpr List<isSet<true>, isSet<false>, isEqual, isUnequal, isLess, isAtMost, isImmediate, isNotImmediate,
               isBelowImmediate, isAtLeastImmediate>
    kTests;

constexpr List<addFloat, subtractFloat, multiplyFloat, divideFloat, multiplyFloatImmediate, multiplyAddFloat,
               squareRoot, throughPointer<combineProductThere<std::plus<>>>,
               throughPointer<combineProductThere<std::minus<>>>>
    kOnFloats;

constexpr List<always, countBelow, countUpTo, countBelowImmediate> kLoopEnds;
constexpr List<callFunction, callClosure, callMethod, returnToCaller> kCalls;
constexpr List<arrayAddress, frameArrayAddress, globalArrayAddress> kArrayAddresses;

Handler findPair(Handler first, Handler second) {
#ifndef NDEBUG
  // A build for finding faults should be quick to make.
  return findPair(kCommonest, bodiesOf(kLoopEnds) + kCalls, first, second);
#else
  constexpr auto kWords = kCommonest + kOnIntegers + kOnMemory + kTests;
  Handler pair = findPair(kWords, bodiesOf(kWords + kLoopEnds) + kCalls, first, second);
  if (!pair) pair = findPair(kCommonest, bodiesOf(kOnFloats), first, second);
  if (!pair) {
    constexpr auto kAfterFloats = kOnFloats + kCommonest + kLoopEnds + List<isNotLessFloat, isNotAtMostFloat>();
    pair = findPair(kOnFloats, bodiesOf(kAfterFloats), first, second);
  }
  if (!pair) {
    constexpr List<loadField<1>, storeField<1>, throughPointer<loadNarrow<uint8_t>>, throughPointer<addImmediateThere>,
                   throughPointer<addThere<uint64_t>>, arrayAddress>
        kThroughAddress;
    pair = findPair(kArrayAddresses + List<inElement<takeAddress>>(), bodiesOf(kThroughAddress), first, second);
  }
  return pair;
#endif
}

}  // namespace

void pairUp(std::span<Code> code) {
  for (size_t index = 0; index + 1 < code.size(); ++index) {
    if (const Handler pair = findPair(code[index].handler, code[index + 1].handler)) code[index].handler = pair;
  }
}

}  // namespace gomap::vm
