#include "source/symbol.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include "source/arena.h"
#include "source/characters.h"

namespace gomap::source {

class Symbol::Table {
 public:
  const Entry* intern(std::string_view text) {
    if (auto found = entries_.find(text); found != entries_.end()) return found->second;
    const auto id = static_cast<uint32_t>(entries_.size() + 1);
    const Entry* entry = arena_.make<Entry>(arena_.copyText(text), id, isUpper(firstCharacter(text).code));
    entries_.emplace(entry->text, entry);
    return entry;
  }

 private:
  Arena arena_;
  boost::unordered_flat_map<std::string_view, const Entry*, std::hash<std::string_view>> entries_{512};
};

Symbol::Symbol(std::string_view text) {
  static Table* const table = new Table;
  if (!text.empty()) entry_ = table->intern(text);
}

}  // namespace gomap::source
