#include "shake/noise.h"

#include <algorithm>
#include <cctype>

namespace gomap::shake {
namespace {

// A number runs on through its fraction and unit: "1.5ms", "980µs", "0xc000012345".
struct NumberedLine {
  explicit NumberedLine(std::string_view line) {
    const auto isDigit = [](unsigned char byte) { return std::isdigit(byte); };
    const auto inNumber = [](unsigned char byte) { return std::isalnum(byte) || byte == '.' || byte > 127; };
    for (const char* next = line.begin(); next != line.end();) {
      const char* start = std::find_if(next, line.end(), isDigit);
      shape.append(next, start);
      next = std::find_if_not(start, line.end(), inNumber);
      if (start == next) break;
      shape += '#';
      numbers.emplace_back(start, next);
    }
  }

  std::string shape;
  std::vector<std::string_view> numbers;
};

}  // namespace

std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

bool Noise::learn(const Result& first, const Result& second) {
  return first.ending == second.ending && learn(first.output, second.output) && learn(first.errors, second.errors);
}

bool Noise::learn(std::string_view first, std::string_view second) {
  const std::vector<std::string_view> firstLines = linesOf(first);
  const std::vector<std::string_view> secondLines = linesOf(second);
  if (firstLines.size() != secondLines.size()) return false;
  for (size_t index = 0; index < firstLines.size(); ++index) {
    if (firstLines[index] == secondLines[index]) continue;
    const NumberedLine left(firstLines[index]);
    const NumberedLine right(secondLines[index]);
    if (left.shape != right.shape || left.numbers.size() != right.numbers.size()) return false;
    for (size_t number = 0; number < left.numbers.size(); ++number) {
      if (left.numbers[number] != right.numbers[number]) noisyNumbers_[left.shape].insert(number);
    }
  }
  return true;
}

bool Noise::sameDespite(const Result& first, const Result& second) const {
  const auto same = [&](const std::string& left, const std::string& right) {
    return left == right || (!noisyNumbers_.empty() && mask(left) == mask(right));
  };
  return first.ending == second.ending && same(first.output, second.output) && same(first.errors, second.errors);
}

std::string Noise::mask(std::string_view text) const {
  std::string masked;
  const char* copied = text.begin();
  for (const std::string_view line : linesOf(text)) {
    const NumberedLine parts(line);
    const auto noisy = noisyNumbers_.find(parts.shape);
    if (noisy == noisyNumbers_.end()) continue;
    for (const size_t index : noisy->second) {
      if (index >= parts.numbers.size()) break;
      masked.append(copied, parts.numbers[index].begin()) += '#';
      copied = parts.numbers[index].end();
    }
  }
  return masked.append(copied, text.end());
}

}  // namespace gomap::shake
