#include "types/members.h"

#include <unordered_map>

namespace gomap::types {
namespace {

using PositionsByName = std::unordered_multimap<source::Symbol, size_t>;

// The REPL adds methods to a list and takes them back, which changes the last one and so makes a new index.
template <class Member>
const PositionsByName& positionsIn(const std::vector<Member*>& members) {
  struct Index {
    const Member* last = nullptr;
    PositionsByName positions;
  };
  static auto* indexes = new std::unordered_map<const std::vector<Member*>*, Index>;
  Index& index = (*indexes)[&members];
  if (index.last != members.back()) {
    index = {members.back()};
    for (size_t i = 0; i < members.size(); ++i) index.positions.emplace(members[i]->name, i);
  }
  return index.positions;
}

template <class Member>
std::optional<size_t> searchMembers(const std::vector<Member*>& members, source::Symbol name, const Package* from) {
  constexpr size_t kWorthIndexing = 100;
  if (name.isBlank()) return std::nullopt;
  if (members.size() < kWorthIndexing) {
    for (size_t i = 0; i < members.size(); ++i) {
      if (members[i]->answersTo(name, from)) return i;
    }
    return std::nullopt;
  }
  for (auto [entry, end] = positionsIn(members).equal_range(name); entry != end; ++entry) {
    if (members[entry->second]->answersTo(name, from)) return entry->second;
  }
  return std::nullopt;
}

}  // namespace

std::optional<size_t> indexOfMember(const std::vector<Var*>& fields, source::Symbol name, const Package* from) {
  return searchMembers(fields, name, from);
}

std::optional<size_t> indexOfMember(const std::vector<Func*>& methods, source::Symbol name, const Package* from) {
  return searchMembers(methods, name, from);
}

}  // namespace gomap::types
