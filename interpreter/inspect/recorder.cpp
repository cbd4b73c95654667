#include "inspect/recorder.h"

#include <utility>

#include "inspect/value_text.h"
#include "runtime/map/tophash.h"

namespace gomap::inspect {

Recorder::Recorder(Operation operation, TracedMap* traced, const rt::MapType& type, const rt::Map* map, const void* key)
    : operation_(std::move(operation)), traced_(traced), type_(type), map_(map) {
  if (key != nullptr) operation_.key = valueText(*type.key, key);
}

void Recorder::step(const rt::MapStep& step) {
  using Kind = rt::MapStep::Kind;
  switch (step.kind) {
    case Kind::Hinted:
      operation_.hint = static_cast<int64_t>(step.number);
      traced_->array = map_->buckets != nullptr ? 1 : 0;
      return;
    case Kind::AllocatedFirst: traced_->array = 1; return add(step::Allocate{});
    case Kind::Hashed: hash_ = step.number; return add(step::Hash{step.number});
    case Kind::ChoseBucket: return choose(step.number, step.yes);
    case Kind::Visited: return visit(step.bucket, step.number);
    case Kind::Compared: return add(step::Compare{{inChosenChain(step.bucket), step.slot}, keyText(step), step.yes});
    case Kind::Inserted: return add(step::Insert{changeSlot(step)});
    case Kind::Erased: return add(step::Erase{changeSlot(step)});
    case Kind::Reseeded:
      // A cleared array keeps its memory, but has nothing else in common with what it was.
      if (operation_.kind == rt::MapOperation::Clear) traced_->array += 1;
      return add(step::Reseed{});
    case Kind::AddedOverflow:
      if (evacuation_.low + evacuation_.high == 0) return add(step::Overflow{inChosenChain(step.bucket), step.yes});
      evacuation_.overflowAdded += 1;
      return;
    case Kind::BeganGrowth: return beginGrowth(step);
    case Kind::MovedEntry: ++(step.yes ? evacuation_.high : evacuation_.low); return;
    case Kind::Evacuated: return evacuate(step.number);
    case Kind::FinishedGrowth: return add(step::Finish{});
    case Kind::ChoseStart: return add(step::Start{{chainAt(step.number, false), step.slot}});
    case Kind::MetMoved: return add(step::Moved{keyText(step)});
    case Kind::Produced: return produce(step);
  }
}

void Recorder::end(const void* element) {
  operation_.failed = false;
  element_ = element;
}

const Operation& Recorder::complete() {
  if (element_ != nullptr) operation_.element = valueText(*type_.element, element_);
  if (map_ == nullptr) return operation_;
  operation_.header = *map_;
  operation_.statistics = statisticsOf(type_, map_);
  if (operation_.kind == rt::MapOperation::Assign && !operation_.failed) changed_.insert(chosen_.index);
  for (const uint64_t index : changed_) {
    const BucketPlace chain = chainAt(index, false);
    operation_.changes.push_back({chain, pictureOf(type_, firstBucketOf(chain))});
  }
  return operation_;
}

void Recorder::choose(uint64_t index, bool old) {
  chosen_ = chainAt(index, old);
  add(step::Choose{chosen_, map_->bucketBits - (old && map_->doubling() ? 1 : 0), hash_.has_value()});
}

void Recorder::visit(const rt::Bucket* bucket, unsigned candidates) {
  step::Visit visit{inChosenChain(bucket)};
  for (; candidates != 0; candidates &= candidates - 1) visit.candidates.push_back(rt::lowestSlot(candidates));
  if (hash_) visit.tophash = rt::tophashOf(*hash_);
  add(std::move(visit));
}

void Recorder::beginGrowth(const rt::MapStep& step) {
  // This write may have ended one growth, and what that moved is in the array that has just become old.
  for (const uint64_t index : std::exchange(changed_, {})) {
    operation_.changes.push_back({chainAt(index, false), pictureOf(type_, type_.bucketAt(map_->oldBuckets, index))});
  }
  traced_->array += 1;
  add(step::Grow{step.yes, map_->oldBucketCount(), step.yes ? map_->count + 1 : step.number});
}

// The old chain is copied now, as the map may let go of it before the operation ends.
void Recorder::evacuate(uint64_t index) {
  evacuation_.bucket = chainAt(index, true);
  evacuation_.needed = hash_ && *hash_ % map_->oldBucketCount() == index;
  if (map_->doubling()) evacuation_.highIndex = index + map_->oldBucketCount();
  changed_.insert({index, evacuation_.highIndex.value_or(index)});
  operation_.changes.push_back({evacuation_.bucket, pictureOf(type_, firstBucketOf(evacuation_.bucket))});
  add(std::exchange(evacuation_, {}));
}

// The entry is where a search has just found it, or else in the chain that the loop has reached, in either array.
void Recorder::produce(const rt::MapStep& step) {
  operation_.key = keyText(step);
  std::optional<BucketPlace> bucket = hash_ ? findIn(chosen_, step.bucket) : std::nullopt;
  if (!bucket) bucket = findIn(chainAt(step.number % map_->bucketCount(), false), step.bucket);
  if (!bucket && map_->growing()) bucket = findIn(chainAt(step.number % map_->oldBucketCount(), true), step.bucket);
  add(bucket ? step::Produce{SlotPlace{*bucket, step.slot}} : step::Produce{});
}

SlotPlace Recorder::changeSlot(const rt::MapStep& step) {
  changed_.insert(chosen_.index);
  return {inChosenChain(step.bucket), step.slot};
}

BucketPlace Recorder::chainAt(uint64_t index, bool old) const {
  return {.array = traced_->array - (old ? 1 : 0), .index = index, .old = old};
}

rt::Bucket* Recorder::firstBucketOf(const BucketPlace& chain) const {
  return type_.bucketAt(chain.old ? map_->oldBuckets : map_->buckets, chain.index);
}

std::optional<BucketPlace> Recorder::findIn(BucketPlace chain, const rt::Bucket* bucket) const {
  for (rt::Bucket* each = firstBucketOf(chain); each != nullptr; each = type_.overflow(each), ++chain.overflow) {
    if (each == bucket) return chain;
  }
  return std::nullopt;
}

BucketPlace Recorder::inChosenChain(const rt::Bucket* bucket) const { return findIn(chosen_, bucket).value(); }

std::string Recorder::keyText(const rt::MapStep& step) const {
  return valueText(*type_.key, type_.keyAt(step.bucket, step.slot));
}

}  // namespace gomap::inspect
