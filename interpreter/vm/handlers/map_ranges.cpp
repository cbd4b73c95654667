// Loops over maps.
#include "vm/handlers/map_access.h"
#include "vm/preemption.h"
#include "vm/range_order.h"

namespace gomap::vm {
namespace {

// The statement's stream of random numbers takes the place of c and d.
GOMAP_BODY startRange(Step step) {
  step.save();
  rt::Random& stream = *rt::load<rt::Random*>(&step.pc->c);
  step.a<rt::MapIterator>().start(*step.k<rt::Type>().map, step.b<rt::Map*>(), stream.next());
  step.next();
}

GOMAP_BODY startChosenRange(Step step) {
  step.save();
  startInChosenOrder(step.core, step.a<rt::MapIterator>(), *step.k<rt::Type>().map, step.b<rt::Map*>());
  step.next();
}

// A number of slots of 0 stands for any size.
template <size_t kSlots>
GOMAP_BODY copyEntryPart(std::byte* to, const void* from, const rt::Type* type) {
  if constexpr (kSlots == 0) {
    copyToSlots(to, from, type->size);
  } else {
    copySlots<kSlots>(to, from);
  }
}

template <size_t kKeySlots, size_t kElementSlots>
GOMAP_BODY nextEntry(Step step) {
  step.save();
  rt::MapIterator& iterator = step.a<rt::MapIterator>();
  if (!iterator.next()) return step.next();
  copyEntryPart<kKeySlots>(&step.b<std::byte>(), iterator.key, step.k<rt::Type>().key);
  copyEntryPart<kElementSlots>(&step.c<std::byte>(), iterator.element, step.k<rt::Type>().element);
  step.jump();
}

template <size_t kKeySlots>
Handler chooseNextEntry(const rt::Type& element) {
  constexpr Handler kBySize[] = {handler<nextEntry<kKeySlots, 0>>, handler<nextEntry<kKeySlots, 1>>,
                                 handler<nextEntry<kKeySlots, 2>>};
  return forSize(element.size, kBySize);
}

GOMAP_BODY noteIteration(Step step) {
  step.save();
  step.core.noteMapAccess(step.a<rt::MapIterator>().map(), false);
  step.next();
}

}  // namespace

GOMAP_CHOOSE(MapRange) {
  watchMap(translation, false);
  if (translation.loader.options().rangeOrders != nullptr) return handler<startChosenRange>;
  rt::store(&translation.code.c, &translation.loader.rangeStream(translation.site.position));
  return handler<startRange>;
}

GOMAP_CHOOSE(MapNext) {
  if (translation.loader.options().race && usesScriptMap(translation.site)) {
    translation.emitted.push_back({.handler = handler<noteIteration>, .a = translation.code.a});
  }
  const rt::Type& type = translation.constant<rt::Type>();
  if (type.key->size == bytecode::kSlotSize) return chooseNextEntry<1>(*type.element);
  return type.key->size == 2 * int64_t{bytecode::kSlotSize} ? chooseNextEntry<2>(*type.element)
                                                            : chooseNextEntry<0>(*type.element);
}

}  // namespace gomap::vm
