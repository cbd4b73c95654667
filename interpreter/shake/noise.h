// Numbers in the output that change although the order does not, such as timings and the time stamps of a log.
// Ignoring just these lets the search go on with the rest.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "shake/result.h"

namespace gomap::shake {

std::vector<std::string_view> linesOf(std::string_view text);

class Noise {
 public:
  // Learns from two runs in the same order. False if they differ in more than numbers.
  bool learn(const Result& first, const Result& second);
  bool sameDespite(const Result& first, const Result& second) const;
  // The text with each noisy number replaced by #.
  std::string mask(std::string_view text) const;

 private:
  bool learn(std::string_view first, std::string_view second);

  // For a line with its numbers taken out: which of them are noisy.
  std::map<std::string, std::set<size_t>> noisyNumbers_;
};

}  // namespace gomap::shake
