// Jumps, calls and returns.
#include "vm/handlers/calls.h"

#include "vm/native.h"
#include "vm/type_tables.h"

namespace gomap::vm {
namespace {

const Code* entryOf(const bytecode::Function& function) { return static_cast<const Code*>(function.entry); }

// Each kind of call has a fast body for when the callee is loaded and its frame fits, and leaves the rest to these two.

// Returns false if it has instead set an initialiser going, after which the call will be repeated.
bool loadCallee(Step step, bytecode::Function& callee) {
  step.save();
  Core& core = step.core;
  bytecode::Function* initializer = core.loader.load(callee);
  if (initializer == nullptr) return true;
  std::byte* fp = core.pushRoutine(step.frame(), Routine::Initialize);
  new (fp) RoutineFrame{&initializer->value};
  ++core.scheduler.current->indivisible;
  core.scheduler.frame = {callIn(Routine::Initialize), fp};
  core.pause.budget = step.budget;
  return false;
}

[[gnu::noinline]] std::byte* pushFrame(Scheduler& scheduler, const Code* entry) {
  const Code& call = *scheduler.frame.pc;
  Stack& stack = scheduler.current->stack;
  std::byte* fp = stack.push(scheduler.frame, {call.a, call.b, call.c, frameSizeAt(entry)});
  scheduler.stackLimit = stack.limit();
  return fp;
}

GOMAP_BODY enterSlowly(Step step, const Code* entry, bytecode::Closure* closure) {
  if (--step.budget < 0) return step.endTimeSlice(step.frame());
  step.save();
  std::byte* fp = pushFrame(step.core.scheduler, entry);
  headerOf(fp).closure = closure;
  step.continueAt({entry, fp});
}

template <Body kSlowly>
GOMAP_BODY enter(Step step, const Code* entry, const std::byte* frameEnd) {
  if (frameEnd > step.core.scheduler.stackLimit) [[unlikely]]
    return step.goTo<kSlowly>();
  if (--step.budget < 0) [[unlikely]]
    return step.goTo<kSlowly>();
  std::byte* fp = &step.a<std::byte>();
  headerOf(fp).caller = step.fp;
  headerOf(fp).call = step.pc;
  step.continueAt({entry, fp});
}

// --- A known function. Its first call rewrites the instruction: k becomes the entry, and d the end of the frame.

GOMAP_BODY callLinkedSlowly(Step step) { enterSlowly(step, &step.k<Code>(), nullptr); }
GOMAP_BODY callLinked(Step step) { enter<callLinkedSlowly>(step, &step.k<Code>(), &step.d<std::byte>()); }

GOMAP_BODY linkCall(Step step) {
  bytecode::Function& callee = step.k<bytecode::Function>();
  if (!loadCallee(step, callee)) return;
  Code& call = const_cast<Code&>(*step.pc);
  call.handler = handler<callLinked>;
  call.d = call.a + frameSizeAt(entryOf(callee));
  call.k = reinterpret_cast<int64_t>(callee.entry);
  step.continueAt(step.frame());
}

// --- A func value

GOMAP_BODY callValueSlowly(Step step) {
  auto* closure = step.d<bytecode::Closure*>();
  if (loadCallee(step, *closure->function)) enterSlowly(step, entryOf(*closure->function), closure);
}

// --- A method of an interface

GOMAP_BODY callMethodSlowly(Step step) {
  step.save();
  const rt::Type* type = step.d<const rt::Type*>();
  const Code* entry = methodEntry(*type, step.pc->k);
  if (entry == nullptr) {
    bytecode::Function& method = step.core.linker().dynamicMethod(type, step.pc->k);
    if (!loadCallee(step, method)) return;
    entry = entryOf(method);
    rememberMethod(*type, step.pc->k, entry);
  }
  enterSlowly(step, entry, nullptr);
}

// --- A native, whose entry is in k and whose results are at d

GOMAP_BODY callNative(Step step) {
  step.save();
  reinterpret_cast<NativeEntry>(step.pc->k)(step.core, &step.a<std::byte>(), &step.d<std::byte>());
  if (step.core.scheduler.current == nullptr) [[unlikely]]
    return step.switchGoroutine();
  step.next();
}

GOMAP_BODY reportMissingNative(Step step) {
  step.save();
  throw rt::FatalError{"gomap has no implementation of " + step.k<bytecode::Function>().name};
}

}  // namespace

void callClosure(const Code* pc, std::byte* fp, Core& core, int64_t budget) {
  const Step step{pc, fp, core, budget};
  auto* closure = step.d<bytecode::Closure*>();
  if (closure == nullptr) [[unlikely]]
    return step.goTo(panicOnNil);
  const Code* entry = entryOf(*closure->function);
  if (entry == nullptr) [[unlikely]]
    return step.goTo<callValueSlowly>();
  std::byte* callee = &step.a<std::byte>();
  headerOf(callee).closure = closure;
  enter<callValueSlowly>(step, entry, callee + frameSizeAt(entry));
}

// A goroutine gives way at the end of a loop, and not at every jump that happens to find the budget spent.
void jumpWithoutBudget(const Code* pc, std::byte* fp, Core& core, int64_t budget) {
  const Step step{pc, fp, core, budget};
  if (pc->d > 0) return step.continueAt(step.target());
  step.endTimeSlice(step.target());
}

GOMAP_HANDLE(Jump) { step.jump(); }
GOMAP_HANDLE(JumpIf) { step.jumpIf(step.b() != 0); }
GOMAP_HANDLE(JumpIfNot) { step.jumpIf(step.b() == 0); }

GOMAP_CHOOSE(Call) { return handler<linkCall>; }
GOMAP_CHOOSE(CallClosure) { return callClosure; }
GOMAP_CHOOSE(Return) { return handler<returnToCaller>; }

GOMAP_CHOOSE(CallNative) {
  const bytecode::Function& native = translation.constant<bytecode::Function>();
  const NativeEntry entry = NativePackage::find(native.nativePackage, native.nativeName);
  if (entry == nullptr) return handler<reportMissingNative>;
  Code& code = translation.code;
  code.d = code.a - bytecode::kHeaderSize - code.c;
  code.k = reinterpret_cast<int64_t>(entry);
  return handler<callNative>;
}

GOMAP_HANDLE(CallMethod) {
  const rt::Type* type = step.d<const rt::Type*>();
  if (type == nullptr) [[unlikely]]
    return step.goTo(panicOnNil);
  const Code* entry = methodEntry(*type, step.pc->k);
  if (entry == nullptr) [[unlikely]]
    return step.goTo<callMethodSlowly>();
  enter<callMethodSlowly>(step, entry, &step.a<std::byte>() + frameSizeAt(entry));
}

}  // namespace gomap::vm
