// The ways to write a trace down. Each call returns the text to add, so that a trace is on disk as it happens.
#pragma once

#include <memory>
#include <string>

#include "inspect/events.h"

namespace gomap::inspect {

class Format {
 public:
  virtual ~Format() = default;

  virtual std::string start(const RunStart& run) = 0;
  virtual std::string operation(const Operation& operation) = 0;
  // In place of the first operation past the limit.
  virtual std::string cut(uint64_t limit) = 0;
  virtual std::string end(const RunEnd& run) = 0;
};

std::unique_ptr<Format> textFormat();
std::unique_ptr<Format> jsonFormat();
std::unique_ptr<Format> htmlFormat();

}  // namespace gomap::inspect
