// What becomes of the overflow buckets that deletes leave empty in a large map.
#include <vector>

#include "runtime/heap.h"
#include "runtime/map/storage.h"
#include "typed_map.h"

namespace gomap::rt::test {
namespace {

// It has one entry, so that deletes never empty it.
IntMap mapWithBits(int bits) {
  const IntMap map(intType, intType, int64_t{6} << bits);
  map[map.keyFor(9, 0)] = 0;
  return map;
}

// Puts one key more than fits into a bucket.
std::vector<int64_t> overfill(const IntMap& map, uint64_t index) {
  std::vector<int64_t> keys = {map.keyFor(index, 0)};
  while (keys.size() <= kBucketSlots) keys.push_back(map.keyFor(index, keys.back()));
  for (const int64_t key : keys) map[key] += 1;
  return keys;
}

TEST(MapChurn, AnEmptiedBucketServesAnotherChainAndItsOwnKeepsItsLength) {
  const IntMap map = mapWithBits(16);
  const int64_t ninth = overfill(map, 0).back();
  const Bucket* emptied = map.type.overflow(map.bucket(0));
  map.erase(ninth);
  EXPECT_EQ(map.type.overflow(map.bucket(0)), standIn());

  EXPECT_EQ(map.find(overfill(map, 1).back()), 1);
  EXPECT_EQ(map.type.overflow(map.bucket(1)), emptied);
  EXPECT_EQ(map->overflowBuckets, 2);
  EXPECT_EQ(overflowBucketsHeld(*map.map), 1);

  EXPECT_EQ(map[ninth] += 5, 5);
  EXPECT_EQ(map->overflowBuckets, 2);
  EXPECT_EQ(overflowBucketsHeld(*map.map), 2);
  EXPECT_TRUE(map.wellFormed());
}

TEST(MapChurn, ASmallerMapKeepsAnEmptiedBucket) {
  const IntMap map = mapWithBits(15);
  leaveOverflowBucket(map, 0);
  EXPECT_EQ(map.type.overflow(map.bucket(0)), map.bucket(map->bucketCount()));
}

TEST(MapChurn, SoDoesOneThatALoopMayBeUsing) {
  const IntMap map = mapWithBits(16);
  (void)map.loop();
  leaveOverflowBucket(map, 0);
  EXPECT_EQ(map.type.overflow(map.bucket(0)), map.bucket(map->bucketCount()));
}

TEST(MapChurn, ClearForgetsTheReturnedBuckets) {
  const IntMap map = mapWithBits(16);
  for (const uint64_t index : {0, 1}) leaveOverflowBucket(map, index);
  map.clear();
  for (const uint64_t index : {0, 1}) overfill(map, index);
  EXPECT_EQ(overflowBucketsHeld(*map.map), 2);
  EXPECT_TRUE(map.wellFormed());
}

TEST(MapChurn, ReachesSameSizeGrowthWithFewBucketsHeld) {
  constexpr int64_t kSize = 6 << 16;
  const IntMap map(intType, intType, kSize);
  int64_t next = 0;
  const auto step = [&] {
    map[next] += next;
    map.erase(next++ - kSize);
  };
  while (map->overflowCount < 32'000) step();
  EXPECT_LT(overflowBucketsHeld(*map.map), map->overflowBuckets / 2);
  collectGarbage();
  while (!map->growing()) step();
  EXPECT_FALSE(map->doubling());
  EXPECT_TRUE(map.wellFormed());
  while (map->growing()) step();
  EXPECT_TRUE(map.wellFormed());
  for (int64_t key = next - kSize; key < next; ++key) ASSERT_EQ(map.find(key), key);
}

}  // namespace
}  // namespace gomap::rt::test
