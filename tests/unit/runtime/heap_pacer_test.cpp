#include "runtime/heap_pacer.h"

#include <gtest/gtest.h>

namespace gomap::rt {
namespace {

constexpr uint64_t kMegabyte = 1 << 20;

HeapPacer pacerAfterRetaining(uint64_t bytes) {
  HeapPacer pacer;
  pacer.collected(bytes);
  return pacer;
}

TEST(HeapPacer, ALargeHeapGrowsByThePercentage) {
  HeapPacer pacer = pacerAfterRetaining(100 * kMegabyte);
  EXPECT_EQ(pacer.allowance(), 100 * kMegabyte);
  pacer.setPercent(30);
  EXPECT_EQ(pacer.allowance(), 30 * kMegabyte);
}

TEST(HeapPacer, ASmallHeapGrowsByMore) {
  EXPECT_NEAR(pacerAfterRetaining(0).allowance(), kMegabyte, 100);
  EXPECT_NEAR(pacerAfterRetaining(2 * kMegabyte).allowance(), 8 * kMegabyte, 100);
}

TEST(HeapPacer, ALimitLeavesItsHeadroomButNeverLessThanAnEighth) {
  HeapPacer pacer = pacerAfterRetaining(80 * kMegabyte);
  pacer.setLimit(100 * kMegabyte);
  EXPECT_EQ(pacer.allowance(), 20 * kMegabyte);
  pacer.setLimit(50 * kMegabyte);
  EXPECT_EQ(pacer.allowance(), 10 * kMegabyte);
}

TEST(HeapPacer, AnAwaitedObjectIsAllowedUntilTheNextCollection) {
  HeapPacer pacer = pacerAfterRetaining(100 * kMegabyte);
  pacer.await(500 * kMegabyte);
  EXPECT_EQ(pacer.allowance(), 600 * kMegabyte);
  pacer.collected(100 * kMegabyte);
  EXPECT_EQ(pacer.allowance(), 100 * kMegabyte);
}

TEST(HeapPacer, ADoublingCountsFromTheSmallestHeapSinceTheLastOne) {
  HeapPacer pacer = pacerAfterRetaining(10 * kMegabyte);
  EXPECT_TRUE(pacer.takeNewsOfDoubling());
  for (const uint64_t megabytes : {19, 4, 7}) pacer.collected(megabytes * kMegabyte);
  EXPECT_FALSE(pacer.takeNewsOfDoubling());
  pacer.collected(8 * kMegabyte);
  EXPECT_TRUE(pacer.takeNewsOfDoubling());
}

}  // namespace
}  // namespace gomap::rt
