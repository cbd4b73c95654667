// Chosen orders for the ranges over maps, which shake varies and `gomap run --order` replays.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "vm/machine.h"

namespace gomap::shake {

// A line that ranges over a map, itself or through a library call such as maps.Keys.
struct Site {
  std::string text() const { return file + ":" + std::to_string(line); }
  friend auto operator<=>(const Site&, const Site&) = default;

  std::string file;
  uint32_t line = 0;
};

using Sites = std::set<Site>;

// Sites that are not shuffled use the reference order, which depends only on the keys that the map holds. So shuffling
// a loop that merely fills another map does not disturb the loops over that one.
struct Order {
  static Order reference() { return {}; }
  static Order only(uint64_t number, Sites sites) { return {number, std::move(sites), false}; }
  static Order allBut(uint64_t number, Sites sites) { return {number, std::move(sites), true}; }

  bool shuffles(const Site& site) const { return number != 0 && sites.contains(site) != sitesAreSpared; }

  uint64_t number = 0;  // which permutations; 0 shuffles nothing
  Sites sites;
  bool sitesAreSpared = false;
};

class OrderedRanges final : public vm::RangeOrders {
 public:
  // `onFirstUse` hears of each site once, when it first has two entries or more to put in order.
  explicit OrderedRanges(Order order, std::function<void(const Site&)> onFirstUse = {})
      : order_(std::move(order)), onFirstUse_(std::move(onFirstUse)) {}

  uint64_t choose(vm::SourceLine where, int64_t entries) override;

 private:
  Order order_;
  std::function<void(const Site&)> onFirstUse_;
  std::map<Site, uint64_t> loopsStarted_;
};

}  // namespace gomap::shake
