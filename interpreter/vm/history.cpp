#include "vm/history.h"

#include <algorithm>
#include <array>
#include <functional>

#include "runtime/heap.h"

namespace gomap::vm {

struct Clock::Node {
  uint64_t time;
  std::array<const Node*, kBranches> children;

  bool operator==(const Node&) const = default;
  [[nodiscard]] const Node* copy() const { return new (rt::allocateObject<Node>()) Node(*this); }
};

uint64_t Clock::at(uint32_t entry) const {
  const Node* node = root_;
  for (; node != nullptr && entry != 0; entry = (entry - 1) / kBranches) node = node->children[(entry - 1) % kBranches];
  return node != nullptr ? node->time : 0;
}

void Clock::set(uint32_t entry, uint64_t time) { root_ = with(root_, entry, time); }

const Clock::Node* Clock::with(const Node* node, uint32_t entry, uint64_t time) {
  Node changed = node != nullptr ? *node : Node{};
  if (entry == 0) {
    changed.time = time;
  } else {
    const Node*& child = changed.children[(entry - 1) % kBranches];
    child = with(child, (entry - 1) / kBranches, time);
  }
  return changed.copy();
}

const Clock::Node* Clock::joined(const Node* left, const Node* right) {
  // Of two equal nodes the same one always survives, so that clocks come to share more and more.
  if (std::less<>{}(right, left)) std::swap(left, right);
  if (left == nullptr || left == right) return right;
  Node both{std::max(left->time, right->time), {}};
  for (uint32_t i = 0; i < kBranches; ++i) both.children[i] = joined(left->children[i], right->children[i]);
  if (both == *left) return left;
  return both == *right ? right : both.copy();
}

}  // namespace gomap::vm
