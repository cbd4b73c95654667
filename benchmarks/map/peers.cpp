// The C++ maps, each with its own library's hash function. The standard one has none for pairs, and borrows Boost's.
#include <absl/container/flat_hash_map.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <unordered_map>

#include "workloads.h"

namespace gomap::benchmarks {
namespace {

template <class Map>
class PeerTable {
 public:
  using Key = typename Map::key_type;

  static Key keyFrom(Key key) { return key; }

  explicit PeerTable(int64_t hint) { map_.reserve(hint); }

  void set(const Key& key, int64_t element) { map_[key] = element; }
  [[nodiscard]] int64_t get(const Key& key) const {
    const auto found = map_.find(key);
    return found != map_.end() ? found->second : 0;
  }
  void erase(const Key& key) { map_.erase(key); }
  [[nodiscard]] int64_t size() const { return std::ssize(map_); }

  [[nodiscard]] int64_t sum() const {
    int64_t sum = 0;
    for (const auto& entry : map_) sum += entry.second;
    return sum;
  }

 private:
  Map map_;
};

template <class Key>
using StandardHash =
    std::conditional_t<std::is_default_constructible_v<std::hash<Key>>, std::hash<Key>, boost::hash<Key>>;

template <class Key>
using BoostTable = PeerTable<boost::unordered_flat_map<Key, int64_t>>;
template <class Key>
using AbseilTable = PeerTable<absl::flat_hash_map<Key, int64_t>>;
template <class Key>
using StandardTable = PeerTable<std::unordered_map<Key, int64_t, StandardHash<Key>>>;

const bool kEnrolled = enrollOrdinaryKeys<BoostTable>("boost") && enrollOrdinaryKeys<AbseilTable>("absl") &&
                       enrollOrdinaryKeys<StandardTable>("std");

}  // namespace
}  // namespace gomap::benchmarks
