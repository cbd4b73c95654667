#include "load/build_constraints.h"

#include <cctype>
#include <charconv>
#include <optional>

#include "load/words.h"

namespace gomap::load {
namespace {

constexpr std::string_view kTagsSet = "linux unix amd64 amd64.v1 gc gomap";
constexpr std::string_view kSystems =
    "aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 windows "
    "zos";
constexpr std::string_view kArchitectures =
    "386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 mips64p32le ppc ppc64 "
    "ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm";

bool isListed(std::string_view word, std::string_view list) {
  const std::vector<std::string_view> words = split(list, " ");
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool isSet(std::string_view tag, int goVersion) {
  if (!tag.starts_with("go1.")) return isListed(tag, kTagsSet);
  int minor = 0;
  return std::from_chars(tag.begin() + 4, tag.end(), minor).ptr == tag.end() && minor >= 1 && minor <= goVersion;
}

// Evaluates tags joined by !, &&, || and parentheses.
class Constraint {
 public:
  Constraint(std::string_view text, const std::string& fileName, int goVersion)
      : rest_(text), fileName_(fileName), goVersion_(goVersion) {}

  bool holds() {
    const bool result = alternatives(0);
    skipSpace();
    expect(rest_.empty());
    return result;
  }

 private:
  bool alternatives(int depth) {
    bool result = conjunction(depth);
    while (take("||")) result |= conjunction(depth);
    return result;
  }

  bool conjunction(int depth) {
    bool result = operand(depth);
    while (take("&&")) result &= operand(depth);
    return result;
  }

  bool operand(int depth) {
    constexpr int kMaxDepth = 100;
    expect(depth < kMaxDepth);
    if (take("!")) return !operand(depth + 1);
    if (take("(")) {
      const bool result = alternatives(depth + 1);
      expect(take(")"));
      return result;
    }
    const auto inTag = [](unsigned char byte) {
      return std::isalnum(byte) || byte == '_' || byte == '.' || byte > 127;
    };
    const std::string_view tag(rest_.begin(), std::find_if_not(rest_.begin(), rest_.end(), inTag));
    expect(!tag.empty());
    rest_.remove_prefix(tag.size());
    return isSet(tag, goVersion_);
  }

  void skipSpace() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

  bool take(std::string_view token) {
    skipSpace();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(bool wellFormed) const {
    if (!wellFormed) throw LoadError(fileName_ + ": malformed //go:build line");
  }

  std::string_view rest_;
  const std::string& fileName_;
  int goVersion_;
};

// What follows //go:build.
std::optional<std::string_view> constraintOf(const SourceText& source) {
  constexpr std::string_view kDirective = "//go:build";
  std::string_view rest = withoutByteOrderMark(source.text);
  // The line counts only among the comments that open the file.
  while (true) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    if (line.substr(0, line.find_first_of(" \t")) == kDirective) return line.substr(kDirective.size());
    if (line.starts_with("//")) {
      rest.remove_prefix(line.size());
    } else if (const size_t end = rest.find("*/", 2); line.starts_with("/*") && end != std::string_view::npos) {
      rest.remove_prefix(end + 2);
    } else {
      return std::nullopt;
    }
  }
}

}  // namespace

bool nameAllowsBuild(std::string_view fileName) {
  if (fileName.starts_with('.') || fileName.starts_with('_') || fileName.ends_with("_test.go")) return false;
  std::vector<std::string_view> parts = split(fileName.substr(0, fileName.find('.')), "_");
  for (const std::string_view known : {kArchitectures, kSystems}) {
    if (parts.size() < 2 || !isListed(parts.back(), known)) continue;
    if (!isListed(parts.back(), kTagsSet)) return false;
    parts.pop_back();
  }
  return true;
}

bool constraintAllowsBuild(const SourceText& source) {
  const std::optional<std::string_view> constraint = constraintOf(source);
  return !constraint || Constraint(*constraint, source.name, kGoVersion).holds();
}

int goVersionOf(const SourceText& source) {
  const std::optional<std::string_view> constraint = constraintOf(source);
  if (!constraint || constraint->find("go1.") == std::string_view::npos) return source.goVersion;
  for (int version = 0; version <= kGoVersion; ++version) {
    if (Constraint(*constraint, source.name, version).holds()) return version == 0 ? source.goVersion : version;
  }
  return source.goVersion;
}

}  // namespace gomap::load
