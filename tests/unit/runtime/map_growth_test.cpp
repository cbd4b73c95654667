// When a map grows, and how its entries move.
#include <set>
#include <vector>

#include "runtime/map/storage.h"
#include "typed_map.h"

namespace gomap::rt::test {
namespace {

template <class AnyMap>
std::set<uint64_t> evacuatedBuckets(const AnyMap& map) {
  std::set<uint64_t> indexes;
  for (uint64_t index = 0; index < map->oldBucketCount(); ++index) {
    if (map.oldBucket(index)->evacuated()) indexes.insert(index);
  }
  return indexes;
}

// The last old bucket that has yet to move.
template <class AnyMap>
uint64_t lastWaiting(const AnyMap& map) {
  uint64_t index = map->oldBucketCount() - 1;
  while (map.oldBucket(index)->evacuated()) --index;
  return index;
}

TEST(MapSize, HintGivesTheSmallestArrayThatIsNotOverloaded) {
  const std::pair<int64_t, int> bitsByHint[] = {{0, 0}, {8, 0}, {9, 1}, {13, 1}, {14, 2}, {26, 2}, {27, 3}, {1000, 8}};
  for (const auto& [hint, bits] : bitsByHint) {
    const IntMap map(intType, intType, hint);
    EXPECT_EQ(map->bucketBits, bits) << hint;
    EXPECT_EQ(map->buckets != nullptr, bits > 0) << hint;
    map.fillTo(hint);
    EXPECT_EQ(map->bucketBits, bits) << hint;
  }
}

TEST(MapSize, UnusableHintCountsAsZero) {
  for (const int64_t hint : {int64_t{-1}, INT64_MIN, INT64_MAX, int64_t{1} << 50}) {
    EXPECT_EQ(IntMap(intType, intType, hint)->bucketBits, 0) << hint;
  }
}

TEST(MapSize, OnlyAnAssignmentAllocatesTheFirstBucket) {
  const IntMap map;
  EXPECT_FALSE(map.find(1));
  map.erase(1);
  map.clear();
  EXPECT_FALSE(map.loop().next());
  EXPECT_EQ(map->buckets, nullptr);
  map[1] = 1;
  EXPECT_NE(map->buckets, nullptr);
}

TEST(MapSize, ArraysOfSixteenBucketsComeWithSpares) {
  EXPECT_FALSE(hasSpareBucket(*IntMap(intType, intType, 52).map));
  const IntMap map(intType, intType, 208);
  map[0] = 0;
  for (const uint64_t index : {0, 1, 2}) leaveOverflowBucket(map, index);
  EXPECT_EQ(map.type.overflow(map.bucket(0)), map.bucket(32));
  EXPECT_EQ(map.type.overflow(map.bucket(1)), map.bucket(33));
  EXPECT_EQ(map->extra->overflow->buckets.size, 1);
}

TEST(MapSize, NeverShrinks) {
  const IntMap map;
  map.fillTo(1500);
  const Bucket* buckets = map->buckets;
  for (int64_t key = 1; key < 1500; ++key) map.erase(key);
  map.clear();
  EXPECT_EQ(map->bucketBits, 8);
  EXPECT_EQ(map->buckets, buckets);
  EXPECT_TRUE(map.wellFormed());
}

TEST(MapGrowth, DoublesAboveSixAndAHalfEntriesABucket) {
  const IntMap map;
  std::vector<int64_t> doubledAt;
  for (int64_t count = 1; count <= 2000; ++count) {
    const int before = map->bucketBits;
    map.fillTo(count);
    if (map->bucketBits != before) doubledAt.push_back(count);
  }
  EXPECT_EQ(doubledAt, (std::vector<int64_t>{9, 14, 27, 53, 105, 209, 417, 833, 1665}));
}

TEST(MapGrowth, OnlyANewKeyStartsIt) {
  const IntMap map;
  map.fillTo(104);
  map[3] = 4;
  map.erase(-1);
  EXPECT_EQ(map->bucketBits, 4);
  EXPECT_FALSE(map->growing());
}

TEST(MapGrowth, AWriteMovesItsOwnBucketAndTheNextOne) {
  const IntMap map;
  map.fillTo(833);
  for (const bool erases : {false, true}) {
    std::set<uint64_t> expected = evacuatedBuckets(map);
    expected.insert({lastWaiting(map), map->nextToEvacuate});
    const int64_t key = map.keyFor(lastWaiting(map), 1000);
    erases ? map.erase(key) : void(map[key]);
    EXPECT_EQ(evacuatedBuckets(map), expected);
    EXPECT_TRUE(map.wellFormed());
  }
}

TEST(MapGrowth, AReadMovesNothingAndFindsEveryKey) {
  const IntMap map;
  map.fillTo(850);
  const std::set<uint64_t> before = evacuatedBuckets(map);
  for (int64_t key = 0; key < 850; ++key) EXPECT_EQ(map.find(key), key);
  EXPECT_EQ(evacuatedBuckets(map), before);
}

TEST(MapGrowth, EvacuationMarksWhereEachSlotWent) {
  const IntMap map;
  map.fillTo(833);
  const uint64_t index = lastWaiting(map);
  Bucket* old = map.oldBucket(index);
  Bucket expected{};
  for (int slot = 0; slot < kBucketSlots; ++slot) {
    const bool high = (map.hash(load<int64_t>(map.type.keyAt(old, slot))) & 128) != 0;
    expected.tophash[slot] = old->tophash[slot] <= 1 ? 4 : high ? 3 : 2;
  }
  map.erase(map.keyFor(index, 1000));
  EXPECT_EQ(load<uint64_t>(old->tophash), load<uint64_t>(expected.tophash));
}

TEST(MapGrowth, PassesOverAtMost1024FinishedBuckets) {
  const IntMap map;
  map.fillTo(13 * 4096 + 1);
  const uint64_t next = map->nextToEvacuate;
  for (uint64_t index = next + 1; index < 3000; ++index) map.oldBucket(index)->tophash[0] = kMovedEmpty;
  map.erase(map.keyFor(2000, 100'000));
  EXPECT_EQ(map->nextToEvacuate, next + 1 + 1024);
}

TEST(MapGrowth, KeepsItsSizeOnceThereAreAsManyOverflowBucketsAsBuckets) {
  const IntMap map(intType, intType, 104);
  map[0] = 0;
  for (uint64_t index = 0; index < 16; ++index) leaveOverflowBucket(map, index);
  EXPECT_EQ(map->overflowCount, 16);
  EXPECT_FALSE(map->growing());
  map[1] = 1;
  EXPECT_TRUE(map->growing());
  EXPECT_EQ(map->flags, Map::kSameSizeGrowth);
  EXPECT_EQ(map->bucketBits, 4);
  while (map->growing()) map[1] += 1;
  EXPECT_EQ(map->flags, 0);
  EXPECT_EQ(map->overflowCount, 0);
}

TEST(MapGrowth, NeverStartsDuringAnother) {
  const IntMap map(intType, intType, 832);
  map.fillTo(830);
  map->overflowCount = 128;
  map.fillTo(840);
  EXPECT_EQ(map->bucketBits, 7);
  while (map->growing()) map[0] += 1;
  map.fillTo(841);
  EXPECT_EQ(map->bucketBits, 8);
}

TEST(MapGrowth, LargeMapsCountASampleOfOverflowBuckets) {
  for (const int bits : {15, 16, 17}) {
    const TypedMap<int8_t> map(int8Type, structOf({}), int64_t{6} << bits);
    for (int index = 0; index < 8000; ++index) addOverflowBucket(map.type, *map.map, map.bucket(index));
    EXPECT_NEAR(map->overflowCount, 8000 >> (bits - 15), bits == 15 ? 0 : 300);
    map->overflowCount = 32767;
    EXPECT_FALSE(hasTooManyOverflowBuckets(*map.map));
    map->overflowCount = 32768;
    EXPECT_TRUE(hasTooManyOverflowBuckets(*map.map));
  }
}

TEST(MapGrowth, ALoopSetsBothFlagsAndGrowthTurnsOneIntoTheOther) {
  const IntMap map;
  map.fillTo(104);
  for (MapIterator loop = map.loop(); loop.next();) EXPECT_EQ(map->flags, 3);
  EXPECT_EQ(map->flags, 3);
  map.fillTo(105);
  EXPECT_EQ(map->flags, 2);
  map.fillTo(209);
  EXPECT_EQ(map->flags, 0);
}

TEST(MapGrowth, WipesAnEvacuatedBucketUnlessALoopMayNeedIt) {
  for (const bool looped : {false, true}) {
    const IntMap map(intType, pointerType);
    for (int64_t key = 1; key <= 8; ++key) map[key] = 0;
    Bucket* old = map->buckets;
    if (looped) (void)map.loop();
    map[9] = 0;
    EXPECT_EQ(load<int64_t>(map.type.keyAt(old, 4)), looped ? 5 : 0);
  }
}

TEST(MapGrowth, ClearEndsIt) {
  const IntMap map;
  map.fillTo(840);
  map.clear();
  EXPECT_FALSE(map->growing());
  EXPECT_FALSE(map.find(5));
  map.fillTo(1600);
  EXPECT_EQ(map->bucketBits, 8);
  EXPECT_TRUE(map.wellFormed());
}

TEST(MapGrowth, ACloneTakenMeanwhileHasEveryEntry) {
  IntMap map;
  map.fillTo(840);
  Map* original = std::exchange(map.map, mapClone(map.type, map.map));
  mapClear(map.type, original);
  EXPECT_EQ(map->count, 840);
  for (int64_t key = 0; key < 840; ++key) EXPECT_EQ(map.find(key), key);
  EXPECT_EQ(mapClone(map.type, nullptr), nullptr);
}

}  // namespace
}  // namespace gomap::rt::test
