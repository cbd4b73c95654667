#include "runtime/random.h"

#include <cstdlib>

namespace gomap::rt {
namespace {

constinit uint64_t currentRunSeed = 0;

}  // namespace

void setRunSeed(uint64_t seed) {
  currentRunSeed = seed;
  mapHashRandom = randomStream(Stream::MapHashes);
}

uint64_t runSeed() { return currentRunSeed; }

uint64_t freshSeed() { return arc4random(); }

Random randomStream(Stream stream, uint64_t index) {
  const uint64_t ofStream = Random(Random(currentRunSeed).next() + static_cast<uint64_t>(stream)).next();
  return Random(Random(ofStream + index).next());
}

}  // namespace gomap::rt
