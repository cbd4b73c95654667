// The for statement in all its forms, but for range over a function.
#include "ast/walk.h"
#include "compile/body.h"
#include "compile/context.h"
#include "runtime/map.h"

namespace gomap::compile {
namespace {

bool wantsElement(const ast::Range& loop) { return loop.variables.size() > 1 && !isBlank(loop.variables[1]); }

bool hasEffects(const ast::Expr& expr) {
  bool found = false;
  ast::walk(expr, [&](const ast::Node& node) {
    const auto* call = node.as<ast::Call>();
    const auto* unary = node.as<ast::Unary>();
    found |=
        (call && !call->value && call->callee->mode != ast::Mode::Type) || (unary && unary->op == ast::Op::Receive);
    return !found && !node.is<ast::FuncLit>();
  });
  return found;
}

}  // namespace

// A range over a function is newer than the rule that gives each iteration its own.
bool Body::sharesVariables(const ast::Stmt& loop) const {
  const bool overFunction = loopBody_ && loopBody_->loop == &loop;
  return !overFunction && context_.options.sharesLoopVariables(loop.pos);
}

void Body::forStatement(const ast::For& loop) {
  if (loop.init) statement(*loop.init);
  const Targets targets = targets_[&loop] = {code_.label(), code_.label()};
  const Label start = code_.label();
  const auto renewVariables = [&] {
    const auto* init = loop.init ? loop.init->as<ast::Assign>() : nullptr;
    if (!init || !init->define || sharesVariables(loop)) return;
    for (const ast::Expr* name : init->left) renew(variableNamed(name));
  };

  code_.bind(start);
  if (loop.condition) {
    code_.at(loop.condition->pos);
    branch(false, loop.condition, targets.onBreak);
  }
  statements(loop.body->statements);
  code_.bind(targets.onContinue);
  code_.at(loop.pos);
  renewVariables();
  if (loop.post) statement(*loop.post);
  code_.jump(start);
  code_.bind(targets.onBreak);
}

void Body::rangeStatement(const ast::Range& loop) {
  const Type type = typeOf(loop.operand);
  if (structureOf<types::Signature>(type)) return rangeOverFunction(loop);
  const Targets targets = targets_[&loop] = {code_.label(), code_.label()};
  if (loop.define && sharesVariables(loop)) declareShared(loop.variables);
  if (structureOf<types::Array>(type) || structureOf<types::Pointer>(type)) {
    rangeOverArray(loop);
  } else {
    const Value operand = code_.allocateFor(type);
    order(loop.operand);
    evaluateInto(operand.slot, loop.operand);
    code_.at(loop.rangePos);
    const Place sequence = Place::of(operand);
    if (types::has(type, types::kInteger)) rangeOverCount(loop, operand, nullptr);
    if (structureOf<types::Slice>(type)) rangeOverCount(loop, {operand.slot + kSlotSize, intType()}, &sequence);
    if (types::has(type, types::kString)) rangeOverString(loop, operand);
    if (structureOf<types::Map>(type)) rangeOverMap(loop, operand);
    if (structureOf<types::Chan>(type)) rangeOverChannel(loop, operand);
  }
  code_.bind(targets.onBreak);
}

void Body::declareShared(Expressions names) {
  for (const ast::Expr* name : names) {
    if (isBlank(name)) continue;
    variableNamed(name)->reassigned = true;
    declare(variableNamed(name));
  }
}

// One round of the loop, with the values that the range clause yields for it.
void Body::iteration(const ast::Range& loop, std::span<const Value> values) {
  const Temporaries scope(code_);
  const Expressions variables =
      loop.variables.first(wantsElement(loop) ? 2 : std::min<size_t>(loop.variables.size(), 1));
  loop.define && !sharesVariables(loop) ? defineNames(variables, values) : assignAll(variables, values);
  statements(loop.body->statements);
  code_.bind(targets_.at(&loop).onContinue);
  code_.at(loop.rangePos);
}

void Body::rangeOverCount(const ast::Range& loop, Value count, const Place* sequence) {
  const Value index{code_.constant(0), count.type};
  const Label start = code_.label();
  code_.bind(start);
  {
    const Temporaries temporaries(code_);
    const Slot more = code_.allocate();
    code_.compare(ast::Op::Less, more, index, count);
    code_.jumpIf(false, more, targets_.at(&loop).onBreak);
  }
  const Value element = wantsElement(loop) ? code_.read(code_.element(*sequence, index)) : Value{};
  iteration(loop, {{index, element}});
  code_.emit(Op::Add, index.slot, index.slot, code_.constant(1));
  code_.jump(start);
}

// The loop sees a copy of an array, but not of one behind a pointer. If only its length matters, it is not evaluated.
void Body::rangeOverArray(const ast::Range& loop) {
  const Type type = typeOf(loop.operand);
  const bool indirect = structureOf<types::Pointer>(type);
  const int64_t length = structureOf<types::Array>(indirect ? elementOf(type) : type)->length;
  order(loop.operand);
  Place array;
  if (!wantsElement(loop)) {
    if (hasEffects(*loop.operand)) discard(loop.operand);
  } else if (types::sizeOf(type) > kLargestInFrame) {
    array = code_.allocateOnHeap(type);
    code_.copy(array, place(loop.operand));
  } else {
    const Value copy = code_.allocateFor(type);
    evaluateInto(copy.slot, loop.operand);
    array = indirect ? Place::behind(copy) : Place::at(code_.addressOf(Place::of(copy)), type);
  }
  code_.at(loop.rangePos);
  rangeOverCount(loop, {code_.constant(length), intType()}, &array);
}

void Body::rangeOverString(const ast::Range& loop, Value text) {
  const Slot decoded = code_.allocate(2 * kSlotSize);
  const Slot next = decoded + kSlotSize;
  const Label start = code_.label();
  code_.setConstant(next, 0);
  code_.bind(start);
  code_.jumpIf(false, code_.compute(Op::Lt, next, text.slot + kSlotSize), targets_.at(&loop).onBreak);
  const Slot index = code_.compute(Op::Move, next);
  code_.emit(Op::DecodeRune, decoded, text.slot, index);
  iteration(loop, {{{index, intType()}, {decoded, types::basic(types::BasicKind::Int32)}}});
  code_.jump(start);
}

void Body::rangeOverMap(const ast::Range& loop, Value map) {
  const Slot iterator = code_.allocate(sizeof(rt::MapIterator));
  const Value key = code_.allocateFor(structureOf<types::Map>(map.type)->key);
  const Value element = code_.allocateFor(elementOf(map.type));
  const Label start = code_.label();
  code_.emit(Op::MapRange, iterator, map.slot, 0, 0, code_.describe(map.type));
  code_.jump(targets_.at(&loop).onContinue);
  code_.bind(start);
  code_.restoreSign(key);
  code_.restoreSign(element);
  iteration(loop, {{key, element}});
  code_.emit(Op::MapNext, iterator, key.slot, element.slot, start.id, code_.describe(map.type));
}

void Body::rangeOverChannel(const ast::Range& loop, Value channel) {
  const Value element = code_.allocateFor(elementOf(channel.type));
  const Slot ok = code_.allocate();
  const Label start = code_.label();
  code_.bind(start);
  code_.emit(Op::Receive, element.slot, channel.slot, ok, 0, code_.describe(element.type));
  code_.jumpIf(false, ok, targets_.at(&loop).onBreak);
  code_.restoreSign(element);
  iteration(loop, {&element, 1});
  code_.jump(start);
}

}  // namespace gomap::compile
