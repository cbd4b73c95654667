#include "shake/order.h"

#include "runtime/hash.h"

namespace gomap::shake {

uint64_t OrderedRanges::choose(vm::SourceLine where, int64_t entries) {
  constexpr uint64_t kReferenceDraw = 0x9e3779b97f4a7c15;
  if (entries < 2) return kReferenceDraw;
  const Site site{std::string(where.file), where.line};
  const uint64_t earlierLoops = loopsStarted_[site]++;
  if (earlierLoops == 0 && onFirstUse_) onFirstUse_(site);
  if (!order_.shuffles(site)) return kReferenceDraw;
  // Each site has a sequence of its own, so that sparing one leaves the others' orders as they were.
  const std::string_view baseName = where.file.substr(where.file.rfind('/') + 1);
  const uint64_t sequence = rt::hashBytes(baseName.data(), baseName.size(), rt::hashWord(order_.number, site.line));
  return rt::hashWord(earlierLoops, sequence) | 1;
}

}  // namespace gomap::shake
