#include "runtime/identity.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "runtime/heap.h"

namespace gomap::rt {
namespace {

// The collector manages whole pages, so a page is either all its own or not at all.
constexpr uintptr_t kShadowedPageBytes = 4096;

struct ShadowPage {
  bool collected = false;
  std::array<uint32_t, kShadowedPageBytes / kGranule> serials{};  // 0 until hashed.
};

struct RecentPage {
  uintptr_t number;
  ShadowPage* page;
};

// Covers 16 MB of objects without a second look-up.
constinit std::array<RecentPage, 4096> recentPages{};
constinit std::unordered_map<uintptr_t, ShadowPage>* shadowPages = nullptr;
constinit uint32_t lastSerial = 0;

[[gnu::noinline]] ShadowPage& findShadowPage(uintptr_t number) {
  if (shadowPages == nullptr) shadowPages = new std::unordered_map<uintptr_t, ShadowPage>;
  return (*shadowPages)[number];
}

// Returns whether any serial number is left.
bool retireWithin(uintptr_t number, ShadowPage& page, bool (*isAlive)(const void*)) {
  bool anyLeft = false;
  uintptr_t address = number * kShadowedPageBytes;
  for (uint32_t& serial : page.serials) {
    if (serial != 0 && !isAlive(reinterpret_cast<const void*>(address))) serial = 0;
    anyLeft |= serial != 0;
    address += kGranule;
  }
  return anyLeft;
}

}  // namespace

uint64_t identityOf(const void* address) {
  const auto bits = reinterpret_cast<uintptr_t>(address);
  const uintptr_t number = bits / kShadowedPageBytes;
  RecentPage& recent = recentPages[number % recentPages.size()];
  if (recent.number != number || recent.page == nullptr) [[unlikely]] {
    recent = {number, &findShadowPage(number)};
  }
  uint32_t& serial = recent.page->serials[bits % kShadowedPageBytes / kGranule];
  if (serial == 0) [[unlikely]] {
    // Wrapping round only makes two keys collide.
    serial = lastSerial = std::max(lastSerial + 1, 1U);
    recent.page->collected |= objectHolding(address) != nullptr;
  }
  return uint64_t{serial} * kGranule + bits % kGranule;
}

void retireIdentities(bool (*isAlive)(const void*)) {
  if (shadowPages == nullptr) return;
  recentPages.fill({});
  for (auto entry = shadowPages->begin(); entry != shadowPages->end();) {
    const bool kept = !entry->second.collected || retireWithin(entry->first, entry->second, isAlive);
    entry = kept ? std::next(entry) : shadowPages->erase(entry);
  }
}

}  // namespace gomap::rt
