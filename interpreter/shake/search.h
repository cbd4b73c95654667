// The search for the loops whose order shows in a program's output.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "shake/noise.h"
#include "shake/result.h"

namespace gomap::shake {

// Shuffling the order's sites changes the result, and no fewer of them would.
struct Finding {
  Order order;
  Result result;
};

// Two results of one and the same order.
struct Instability {
  Result first;
  Result second;
};

struct Verdict {
  Result reference;
  std::vector<Finding> findings;
  std::optional<Instability> instability;
  Noise noise;
  bool abandoned = false;  // the instability was more than noise could account for
  uint64_t ordersTried = 0;
  Sites sites;  // all that had a choice of order
};

struct Search {
  std::function<Result(const Order&)> run;
  std::function<void(const Verdict& soFar)> onProgress;
  uint64_t orders = 0;  // how many shuffles to try
};

Verdict search(const Search& plan);

}  // namespace gomap::shake
