// Runs the program again and again, each time in a child process with the same standard input.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "shake/result.h"

namespace gomap::shake {

// Standard input as far as it has arrived. Waiting for its end first would hang on a pipe that nobody closes.
struct RecordedInput {
  std::string text;
  bool complete = false;
};

class Trials {
 public:
  // Called in the child; returns the exit status.
  using Program = std::function<int(vm::RangeOrders& orders)>;

  explicit Trials(Program program);

  Result run(const Order& order);
  bool readInput() const { return !input_.text.empty(); }

 private:
  Result runOnce(const Order& order);

  Program program_;
  RecordedInput input_;
  // Set from the first run, since another order may loop for ever.
  std::optional<std::chrono::milliseconds> timeLimit_;
};

}  // namespace gomap::shake
