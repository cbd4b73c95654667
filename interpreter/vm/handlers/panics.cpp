// defer, panic and recover, and the builtin print.
#include "runtime/heap.h"
#include "vm/handlers/calls.h"
#include "vm/print.h"
#include "vm/unwinding.h"

namespace gomap::vm {
namespace {

// RunDefers becomes three instructions: this one, which moves the next func value from the list at b to d or else
// skips the other two; a call of it; and a step back.
GOMAP_BODY takeDeferredCall(Step step) {
  Deferred*& list = step.b<Deferred*>();
  if (list == nullptr) return step.continueAt({step.pc + 3, step.fp});
  step.d<bytecode::Closure*>() = list->function;
  list = list->next;
  step.next();
}

GOMAP_BODY takeAnotherDeferredCall(Step step) { step.continueAt({step.pc - 2, step.fp}); }

constexpr Code kTakeAnotherDeferredCall{handler<takeAnotherDeferredCall>};

[[gnu::noinline]] void print(Core& core, const rt::Type& type, const void* value) {
  core.write(Stream::Error, formatValue(type, value));
}

}  // namespace

GOMAP_HANDLE(Defer) {
  step.save();
  Deferred*& list = *step.c<Deferred**>();
  list = new (rt::allocateObject<Deferred>()) Deferred{step.b<bytecode::Closure*>(), list};
  step.next();
}

GOMAP_CHOOSE(RunDefers) {
  const int32_t callee = translation.code.a;
  const int32_t function = callee + bytecode::kClosureSlot;
  translation.emitted.push_back(
      {.handler = handler<takeDeferredCall>, .b = translation.function.defers->list, .d = function});
  translation.code = {.a = callee, .d = function};
  translation.after = &kTakeAnotherDeferredCall;
  return handler<callClosure>;
}

GOMAP_HANDLE(Panic) {
  step.save();
  step.continueAt(beginPanic(step.core, step.frame(), step.b<rt::Interface>()));
}

GOMAP_HANDLE(Recover) {
  step.a<rt::Interface>() = recover(step.core, step.frame());
  step.next();
}

GOMAP_HANDLE(Fail) {
  step.panic(step.pc->b != 0 ? rt::Panic::Kind::Runtime : rt::Panic::Kind::Plain, step.pointer<const char>());
}

GOMAP_HANDLE(Print) {
  step.save();
  print(step.core, step.k<rt::Type>(), &step.b());
  step.next();
}

}  // namespace gomap::vm
