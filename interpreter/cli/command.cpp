#include "cli/command.h"

#include <charconv>

namespace gomap::cli {

std::vector<std::string> Invocation::values(const std::string& option) const {
  const auto given = options.find(option);
  return given == options.end() ? std::vector<std::string>() : given->second;
}

std::optional<std::string> Invocation::value(const std::string& option) const {
  const std::vector<std::string> given = values(option);
  if (given.empty()) return std::nullopt;
  return given.back();
}

std::optional<uint64_t> Invocation::number(const std::string& option) const {
  const std::optional<std::string> text = value(option);
  if (!text) return std::nullopt;
  return parseNumber(*text, option);
}

uint64_t parseNumber(const std::string& text, const std::string& what) {
  uint64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, problem] = std::from_chars(text.data(), end, number);
  if (problem != std::errc() || stop != end) {
    throw UsageError(what + " needs a whole number from 0 to 2^64-1, not \"" + text + "\"");
  }
  return number;
}

}  // namespace gomap::cli
