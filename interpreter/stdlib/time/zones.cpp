// Time zone rules from the system's database, read by Abseil.
#include <absl/time/time.h>
#include <sys/stat.h>

#include <cerrno>
#include <map>
#include <string>

#include "stdlib/time/calendar.h"
#include "vm/native.h"

namespace gomap::stdlib::time {
namespace {

// Gives no rules and no errno for a file that is not a zone's.
std::tuple<const absl::TimeZone*, int64_t> loadRules(rt::String name) {
  // Abseil gives meanings of its own to some names, and none to a path.
  std::string path(name.view());
  if (!path.starts_with('/')) path.insert(0, "/usr/share/zoneinfo/");
  static auto& loaded = *new std::map<std::string, absl::TimeZone>;
  if (const auto found = loaded.find(path); found != loaded.end()) return {&found->second, 0};

  struct stat status {};
  if (path.find('\0') != std::string::npos) return {nullptr, EINVAL};
  if (stat(path.c_str(), &status) != 0) return {nullptr, errno};
  if (S_ISDIR(status.st_mode)) return {nullptr, EISDIR};
  absl::TimeZone rules;
  if (!absl::LoadTimeZone(path, &rules)) return {nullptr, 0};
  return {&(loaded[path] = rules), 0};
}

Zone zoneAt(const absl::TimeZone* rules, int64_t instant) {
  const absl::TimeZone::CivilInfo info = rules->At(absl::FromUnixSeconds(instant));
  return {rt::String::borrow(info.zone_abbr), info.offset, info.is_dst};
}

int64_t instantOf(const absl::TimeZone& rules, const absl::TimeZone::CivilTransition& change) {
  return absl::ToUnixSeconds(rules.At(change.to).trans);
}

std::tuple<int64_t, bool> lastChange(const absl::TimeZone* rules, int64_t instant) {
  absl::TimeZone::CivilTransition change;
  if (!rules->PrevTransition(absl::FromUnixSeconds(instant) + absl::Seconds(1), &change)) return {};
  return {instantOf(*rules, change), true};
}

std::tuple<int64_t, bool> nextChange(const absl::TimeZone* rules, int64_t instant) {
  absl::TimeZone::CivilTransition change;
  if (!rules->NextTransition(absl::FromUnixSeconds(instant), &change)) return {};
  return {instantOf(*rules, change), true};
}

constexpr vm::Native kZoneNatives[] = {
    vm::native<loadRules>("loadRules"),
    vm::native<zoneAt>("zoneAt"),
    vm::native<lastChange>("lastChange"),
    vm::native<nextChange>("nextChange"),
};
const vm::NativePackage kZonePackage("time", kZoneNatives);

}  // namespace
}  // namespace gomap::stdlib::time
