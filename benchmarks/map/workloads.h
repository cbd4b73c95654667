// The work that every map is given; workloads.go gives Go's the same. A benchmark is named MAP/WORK/KEYS/SIZE.
//
// A Table has a Key, keyFrom(a key of keys.h), a constructor from a size hint, set, get, erase, sum and size.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

#include "keys.h"
#include "runtime/heap.h"

namespace gomap::benchmarks {

template <class Value>
using Rooted = std::vector<Value, rt::RootAllocator<Value>>;

template <class Table, class Keys>
class Workloads {
 public:
  static void enroll(const std::string& map) {
    const std::pair<const char*, void (*)(benchmark::State&)> all[] = {
        {"insert", insert<false>}, {"insert_hinted", insert<true>},
        {"hit", lookUp<true>},     {"miss", lookUp<false>},
        {"delete", erase},         {"range", range},
    };
    for (const auto& [work, function] : all) {
      for (const int64_t size : {8, 1'000, 50'000, 1'000'000}) add(map, work, function)->Arg(size);
    }
    add(map, "slowest_insert", slowestInsert)->Arg(1'000'000)->Iterations(1);
  }

 private:
  using KeyList = Rooted<typename Table::Key>;

  // So many operations in a row that neither the clock's cost nor a branch predictor's memory counts.
  static constexpr int64_t kBatch = 32'768;

  static auto* add(const std::string& map, const char* work, void (*function)(benchmark::State&)) {
    return benchmark::RegisterBenchmark((map + "/" + work + "/" + Keys::kName).c_str(), function);
  }

  static KeyList keysFrom(int64_t first, int64_t count) {
    KeyList keys;
    keys.reserve(count);
    for (int64_t number = first; number < first + count; ++number) keys.push_back(Table::keyFrom(Keys::key(number)));
    return keys;
  }

  // The keys must outlive the table, as the collector does not look inside a C++ map.
  static Table filled(const KeyList& keys, int64_t hint = 0) {
    Table table(hint);
    for (const auto& key : keys) table.set(key, 1);
    return table;
  }

  static void expect(benchmark::State& state, int64_t actual, int64_t wanted) {
    if (actual != wanted) state.SkipWithError("wrong result");
  }

  template <bool kHinted>
  static void insert(benchmark::State& state) {
    const int64_t size = state.range(0);
    const KeyList keys = keysFrom(0, size);
    while (state.KeepRunningBatch(size)) expect(state, filled(keys, kHinted ? size : 0).size(), size);
  }

  // The keys come in random order, and a string is never the very one that the map holds.
  template <bool kPresent>
  static void lookUp(benchmark::State& state) {
    const int64_t size = state.range(0);
    const KeyList keys = keysFrom(0, size);
    const Table table = filled(keys);
    const KeyList candidates = keysFrom(kPresent ? 0 : size, size);
    KeyList wanted(std::max(size, kBatch));
    for (size_t at = 0; at < wanted.size(); ++at) wanted[at] = candidates[scrambled(at) % size];
    while (state.KeepRunningBatch(wanted.size())) {
      int64_t found = 0;
      for (const auto& key : wanted) found += table.get(key);
      expect(state, found, kPresent ? std::ssize(wanted) : 0);
    }
  }

  static void erase(benchmark::State& state) {
    const int64_t size = state.range(0);
    const KeyList keys = keysFrom(0, size);
    const int64_t tableCount = std::max<int64_t>(1, kBatch / size);
    Rooted<Table> tables;
    while (state.KeepRunningBatch(tableCount * size)) {
      state.PauseTiming();
      tables.clear();
      while (std::ssize(tables) < tableCount) tables.push_back(filled(keys));
      state.ResumeTiming();
      for (Table& table : tables) {
        for (const auto& key : keys) table.erase(key);
        expect(state, table.size(), 0);
      }
    }
  }

  // Over several small maps in turn, so that the pattern of their slots cannot be learnt.
  static void range(benchmark::State& state) {
    const int64_t size = state.range(0);
    std::vector<KeyList> keys;
    Rooted<Table> tables;
    for (int64_t first = 0; first < kBatch; first += size) {
      tables.push_back(filled(keys.emplace_back(keysFrom(first, size))));
    }
    while (state.KeepRunningBatch(tables.size() * size)) {
      for (const Table& table : tables) expect(state, table.sum(), size);
    }
  }

  static int64_t cpuNanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1'000'000'000 + now.tv_nsec;
  }

  static void slowestInsert(benchmark::State& state) {
    const KeyList keys = keysFrom(0, state.range(0));
    rt::collectGarbage();
    int64_t slowest = 0;
    while (state.KeepRunning()) {
      Table table(0);
      int64_t clock = cpuNanoseconds();
      for (const auto& key : keys) {
        table.set(key, 1);
        const int64_t before = std::exchange(clock, cpuNanoseconds());
        slowest = std::max(slowest, clock - before);
      }
    }
    state.counters["slowest"] = static_cast<double>(slowest);
  }
};

template <template <class> class Table, class... Kinds>
bool enroll(const std::string& map) {
  (Workloads<Table<decltype(Kinds::key(0))>, Kinds>::enroll(map), ...);
  return true;
}

template <template <class> class Table>
bool enrollOrdinaryKeys(const std::string& map) {
  return enroll<Table, Integers, ShortStrings, LongStrings, Points, Records, Interfaces>(map);
}

}  // namespace gomap::benchmarks
