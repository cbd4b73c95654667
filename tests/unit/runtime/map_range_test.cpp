// Range loops in the cases that are worth naming. map_model_test.cpp mixes them all.
#include <cmath>
#include <set>
#include <vector>

#include "runtime/heap.h"
#include "typed_map.h"

namespace gomap::rt::test {
namespace {

std::vector<int64_t> restOf(MapIterator loop) {
  std::vector<int64_t> elements;
  while (loop.next()) elements.push_back(load<int64_t>(loop.element));
  return elements;
}

// Whether the elements below `count` each occur once, and no other twice.
bool hasEachOnce(const std::vector<int64_t>& elements, int64_t count) {
  const std::set<int64_t> distinct(elements.begin(), elements.end());
  return distinct.size() == elements.size() && std::distance(distinct.begin(), distinct.lower_bound(count)) == count;
}

TEST(MapRange, OneBucketIsWalkedFromAnySlot) {
  const IntMap map;
  map.fillTo(8);
  EXPECT_EQ(restOf(map.loop(0)), (std::vector<int64_t>{0, 1, 2, 3, 4, 5, 6, 7}));
  EXPECT_EQ(restOf(map.loop(5)), (std::vector<int64_t>{5, 6, 7, 0, 1, 2, 3, 4}));
}

TEST(MapRange, StartsAtAnyBucket) {
  const IntMap map(intType, intType, 52);
  for (uint64_t index = 0; index < 8; ++index) map[map.keyFor(index, 0)] = static_cast<int64_t>(index);
  EXPECT_EQ(restOf(map.loop(6)), (std::vector<int64_t>{6, 7, 0, 1, 2, 3, 4, 5}));
}

TEST(MapRange, AShuffledLoopReachesEveryPermutation) {
  const IntMap map;
  map.fillTo(4);
  std::set<std::vector<int64_t>> orders;
  for (uint64_t draw = 1; draw < 500; ++draw) {
    MapIterator loop{};
    loop.startShuffled(map.type, map.map, draw);
    orders.insert(restOf(loop));
  }
  EXPECT_EQ(orders.size(), 24U);
}

TEST(MapRange, AShuffledLoopDependsOnTheKeysAlone) {
  const IntMap forwards;
  const IntMap backwards(intType, intType, 500);
  forwards.fillTo(50);
  for (int64_t key = 49; key >= 0; --key) backwards[key] = forwards[key];
  MapIterator first{};
  MapIterator second{};
  first.startShuffled(forwards.type, forwards.map, 7);
  second.startShuffled(backwards.type, backwards.map, 7);
  EXPECT_EQ(restOf(first), restOf(second));
}

TEST(MapRange, SeesLaterChangesAcrossManyGrowthsAndACollection) {
  const IntMap map;
  map.fillTo(104);
  const MapIterator loop = map.loop(3);
  map.fillTo(20'000);
  for (int64_t key = 0; key < 104; ++key) key % 2 == 0 ? void(map[key] = key / 2) : map.erase(key);
  collectGarbage();
  for (int i = 0; i < 50'000; ++i) std::memset(allocate(map.type.bucketSize, false), 0xFF, map.type.bucketSize);
  const std::vector<int64_t> elements = restOf(loop);
  EXPECT_EQ(elements.size(), 52U);
  EXPECT_TRUE(hasEachOnce(elements, 52));
}

TEST(MapRange, KeepsAnArrayThatIsLargeEnoughToBeGivenBack) {
  const TypedMap<int64_t> map(intType, arrayOf(16, intType), 100'000);
  map.fillTo(100);
  const MapIterator loop = map.loop();
  const int bucketBits = map->bucketBits;
  map.fillTo(130'000);
  ASSERT_TRUE(map->bucketBits > bucketBits && !map->growing());
  std::vector<int64_t> elements = restOf(loop);
  std::erase_if(elements, [](int64_t element) { return element >= 100; });
  EXPECT_TRUE(hasEachOnce(elements, 100));
}

TEST(MapRange, StartedDuringGrowthProducesEachEntryOnce) {
  for (int64_t count = 209; count < 240; ++count) {
    const IntMap map;
    map.fillTo(count);
    EXPECT_TRUE(hasEachOnce(restOf(map.loop(count * 7)), count)) << count;
  }
}

TEST(MapRange, NaNKeysComeOnceWhileTheLoopFinishesAGrowth) {
  for (uint64_t draw = 0; draw < 50; ++draw) {
    const TypedMap<double> map(floatType);
    int64_t added = 0;
    while (added < 209) map[NAN] = added++;
    std::vector<int64_t> elements;
    for (MapIterator loop = map.loop(draw); loop.next();) {
      elements.push_back(load<int64_t>(loop.element));
      if (elements.size() % 8 == 0) map[NAN] = added++;
    }
    EXPECT_TRUE(hasEachOnce(elements, 209)) << draw;
  }
}

TEST(MapRange, ClearEndsTheLifeOfNaNEntriesFromBeforeAGrowth) {
  const TypedMap<double> map(floatType);
  for (int i = 0; i < 8; ++i) map[NAN] = i;
  MapIterator loop = map.loop();
  ASSERT_TRUE(loop.next());
  for (int i = 0; i < 100; ++i) map[i] = i;
  map.clear();
  map[1] = -1;
  for (const int64_t element : restOf(loop)) EXPECT_EQ(element, -1);
}

}  // namespace
}  // namespace gomap::rt::test
