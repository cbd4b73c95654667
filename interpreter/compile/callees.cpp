#include "compile/callees.h"

#include <algorithm>

#include "compile/functions.h"

namespace gomap::compile {
namespace {

constexpr int kDeepestCallee = 12;

// The longest callee, in bytes of source, that is compiled early to see whether it can be inlined.
constexpr uint32_t kLongestForLibrary = 100;
constexpr uint32_t kLongestForScript = 250;
constexpr uint32_t kLongestForLoop = 900;
// The longest that is compiled early to see whether it keeps a pointer that it is passed.
constexpr uint32_t kLongestBorrower = 6000;

}  // namespace

void Callees::optimize(Unit& unit, bool watchesRaces) {
  const auto callees = [&](bytecode::Function& callee, bool inLoop) {
    const uint32_t outsideLoops = unit.inLibrary ? kLongestForLibrary : kLongestForScript;
    return codeOf(static_cast<Unit&>(callee), inLoop || !callee.inLibrary ? kLongestForLoop : outsideLoops);
  };
  // This function may be compiled to answer a question. The empty entry keeps fateOf from giving it the provisional
  // answer to that one.
  open_.emplace_back();
  ++depth_;
  unit.draft = optimize::optimize(unit, callees, fateSource(), watchesRaces);
  --depth_;
  open_.pop_back();
}

const bytecode::Function* Callees::codeOf(Unit& unit, uint32_t longest) {
  if (depth_ < kDeepestCallee && unit.sourceLength <= longest) functions_.compile(unit);
  if (!unit.compiled) return nullptr;
  return unit.draft ? unit.draft.get() : &unit;
}

optimize::FateSource Callees::fateSource() {
  return
      [this](bytecode::Function& callee, optimize::Input input) { return fateOf(static_cast<Unit&>(callee), input); };
}

// A recursive function asks the very question that is being answered. It gets a provisional answer, at first that
// nothing is done with the pointer, and the analysis is repeated until that answer holds. If a question comes round
// again by way of another, the pointer is taken to escape.
optimize::Fate Callees::fateOf(Unit& unit, optimize::Input input) {
  const Question question{&unit, input};
  if (open_.back() != question && std::ranges::count(open_, question) > 0) return {};
  if (const auto known = fates_.find(question); known != fates_.end()) return known->second;
  const bytecode::Function* code = unit.isNative ? &unit : codeOf(unit, kLongestBorrower);
  if (!code || std::ssize(open_) > 2 * kDeepestCallee) return {};

  optimize::Fate& fate = fates_[question] = {.escapes = false};
  open_.push_back(question);
  ++depth_;
  for (bool again = true; again;) {
    const optimize::Fate found = optimize::fateIn(*code, input, fateSource());
    again = !found.escapes && (found.results & ~fate.results) != 0;
    fate = found.escapes ? found : optimize::Fate{false, fate.results | found.results};
  }
  --depth_;
  open_.pop_back();
  return fate;
}

}  // namespace gomap::compile
