// New objects: variables, the boxes of interfaces, closures, and the arrays of slices.
#include "runtime/heap.h"
#include "runtime/slices.h"
#include "vm/handlers/step.h"

namespace gomap::vm {
namespace {

constexpr size_t granulesOf(size_t bytes) { return (bytes + rt::kGranule - 1) / rt::kGranule; }

struct Layout {
  int64_t size;
  bool hasPointers;
};

// Each kind of object says how it is laid out, and how it is filled and handed over. `kSlots` is the size of the
// value that is copied into it, or 0 if that is no small number of whole slots.
template <size_t kSlots>
GOMAP_BODY copyIn(std::byte* object, const void* value, int64_t size) {
  if constexpr (kSlots == 0) {
    copyValue(object, value, size);
  } else {
    copySlots<kSlots>(object, value);
  }
}

struct Typed {
  static Layout layout(const Code& code) {
    const auto& type = *reinterpret_cast<const rt::Type*>(code.k);
    return {type.size, type.hasPointers};
  }
};

struct Zeroed : Typed {
  template <size_t kSlots>
  [[gnu::always_inline]] static void fill(Step step, std::byte* object) {
    step.a<void*>() = object;
  }
};

struct Copied : Typed {
  template <size_t kSlots>
  [[gnu::always_inline]] static void fill(Step step, std::byte* object) {
    copyIn<kSlots>(object, &step.b(), step.k<rt::Type>().size);
    step.a<void*>() = object;
  }
};

struct Boxed : Typed {
  template <size_t kSlots>
  [[gnu::always_inline]] static void fill(Step step, std::byte* object) {
    copyIn<kSlots>(object, &step.b(), step.k<rt::Type>().size);
    step.a<rt::Interface>() = {step.pointer<rt::Type>(), reinterpret_cast<uint64_t>(object)};
  }
};

struct Captured {
  static Layout layout(const Code& code) { return {int64_t{sizeof(bytecode::Closure)} + code.d, true}; }

  template <size_t kSlots>
  [[gnu::always_inline]] static void fill(Step step, std::byte* object) {
    copyIn<kSlots>(object + sizeof(bytecode::Closure), &step.b(), step.pc->d);
    step.a<void*>() = new (object) bytecode::Closure{step.pointer<bytecode::Function>()};
  }
};

template <typename Object>
GOMAP_BODY allocateSlowly(Step step) {
  step.save();
  const Layout layout = Object::layout(*step.pc);
  Object::template fill<0>(step, static_cast<std::byte*>(rt::allocate(layout.size, layout.hasPointers)));
  step.nextAfterLongWork();
}

// What rt::allocate does first, without the call that it may end in. Null if the list is empty.
[[gnu::always_inline]] inline void* takeFirst(void*& list) {
  void* object = list;
  if (object != nullptr) [[likely]]
    list = std::exchange(*static_cast<void**>(object), nullptr);
  return object;
}

// The free list is worked out ahead: c is its index among them all.
template <typename Object, size_t kSlots>
GOMAP_BODY allocateQuickly(Step step) {
  void* object = takeFirst(reinterpret_cast<void**>(&rt::detail::freeLists)[step.pc->c]);
  if (object == nullptr) [[unlikely]]
    return step.goTo<allocateSlowly<Object>>();
  Object::template fill<kSlots>(step, static_cast<std::byte*>(object));
  step.next();
}

template <typename Object>
Handler chooseAllocation(Code& code, int64_t copiedSize) {
  const Layout layout = Object::layout(code);
  if (layout.size == 0 || layout.size > int64_t{rt::kLargestSmallObject}) return handler<allocateSlowly<Object>>;
  code.c =
      static_cast<int32_t>((layout.hasPointers ? std::size(rt::detail::freeLists[0]) : 0) + granulesOf(layout.size));
  constexpr Handler kBySize[] = {handler<allocateQuickly<Object, 0>>, handler<allocateQuickly<Object, 1>>,
                                 handler<allocateQuickly<Object, 2>>, handler<allocateQuickly<Object, 3>>,
                                 handler<allocateQuickly<Object, 4>>};
  return forSize(copiedSize, kBySize);
}

// Out of line, because a handler that holds a slice in a temporary cannot end in a jump.
[[gnu::noinline]] void makeInto(rt::Slice& result, const rt::Type& element, int64_t size, int64_t capacity) {
  const rt::Slice made = rt::makeSlice(element, size, capacity);
  copySlots<3>(&result, &made);
}

GOMAP_BODY makeAnySlice(Step step) {
  step.save();
  makeInto(step.a<rt::Slice>(), step.k<rt::Type>(), step.b(), step.c());
  step.nextAfterLongWork();
}

// d is the largest capacity that makes a small object.
GOMAP_BODY makeSmallSlice(Step step) {
  const rt::Type& element = step.k<rt::Type>();
  const auto capacity = step.c<uint64_t>();
  if (capacity > static_cast<uint64_t>(step.pc->d) || step.b<uint64_t>() > capacity) return step.goTo<makeAnySlice>();
  void* array = takeFirst(rt::detail::freeLists[element.hasPointers][granulesOf(capacity * element.size)]);
  if (array == nullptr) [[unlikely]]
    return step.goTo<makeAnySlice>();
  step.a<rt::Slice>() = {array, step.b(), step.c()};
  step.next();
}

}  // namespace

GOMAP_CHOOSE(MakeSlice) {
  const int64_t size = translation.constant<rt::Type>().size;
  translation.code.d = size == 0 ? 0 : static_cast<int32_t>(rt::kLargestSmallObject / size);
  return handler<makeSmallSlice>;
}

GOMAP_CHOOSE(New) { return chooseAllocation<Zeroed>(translation.code, 0); }
GOMAP_CHOOSE(NewCopy) { return chooseAllocation<Copied>(translation.code, translation.constant<rt::Type>().size); }
GOMAP_CHOOSE(Box) { return chooseAllocation<Boxed>(translation.code, translation.constant<rt::Type>().size); }
GOMAP_CHOOSE(MakeClosure) { return chooseAllocation<Captured>(translation.code, translation.code.d); }

}  // namespace gomap::vm
