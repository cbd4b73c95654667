// Searching with RE2. See engine.go.
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "runtime/slices.h"
#include "runtime/strings.h"
#include "stdlib/unicode/utf8/decoding.h"
#include "vm/native.h"

namespace gomap::stdlib::regexp {
namespace {

struct Program {
  rt::String pattern;
  bool posix;
  bool longest;
  const RE2* compiled;
  int64_t generation;
  rt::String knownValid;  // The last long subject, if it was UTF-8.
};

struct Subject {
  rt::String text;
  bool immutable;
};

// The collector cannot free an RE2, so they all live in one cache. It starts a new generation when it is full, and
// programs that are still in use are then compiled again.
const RE2& engineOf(Program& program) {
  constexpr size_t kCacheSize = 4096;
  constexpr int64_t kMemoryPerEngine = 128 << 20;
  static constinit int64_t generation = 1;
  if (program.generation == generation) return *program.compiled;

  static auto& cache = *new std::map<std::tuple<bool, bool, std::string>, RE2>;
  if (cache.size() == kCacheSize) {
    cache.clear();
    ++generation;
  }
  RE2::Options options(RE2::Quiet);
  options.set_posix_syntax(program.posix);
  options.set_longest_match(program.longest);
  options.set_max_mem(kMemoryPerEngine);
  const std::string pattern(program.pattern.view());
  program.compiled = &cache.try_emplace({program.posix, program.longest, pattern}, pattern, options).first->second;
  program.generation = generation;
  return *program.compiled;
}

bool continuesRune(std::string_view text, size_t at) { return at < text.size() && (text[at] & 0xC0) == 0x80; }

// A lexer searches one suffix of its input after another, and must not pay for all the rest at every token. Bytes can
// change, so they are trusted only while the suffixes get shorter, and only beyond what one token is likely to span.
bool isValid(Program& program, Subject subject) {
  constexpr size_t kLongToken = 1024;
  const std::string_view text = subject.text.view();
  if (text.size() <= kLongToken) return utf8::validPrefix(text) == text.size();
  const std::string_view known = program.knownValid.view();
  const bool isSuffix = text.end() == known.end() && text.size() < known.size() + (subject.immutable ? 1 : 0);
  const bool valid = isSuffix ? utf8::validPrefix(text.substr(0, kLongToken)) > kLongToken - rt::kLongestEncoding
                              : utf8::validPrefix(text) == text.size();
  program.knownValid = valid ? subject.text : rt::String{};
  return valid;
}

// Go reads each malformed byte as U+FFFD. RE2 does not, so it is shown a repaired copy of such a text.
class Search {
 public:
  Search(Program& program, Subject subject) : engine_(engineOf(program)), text_(subject.text.view()) {
    if (text_.empty()) text_ = "";  // RE2 marks a group that took no part with a null pointer.
    if (!isValid(program, subject)) repair();
  }

  // Moves on to the next match. An empty one does not count right after another match, nor inside a rune.
  bool next(std::span<re2::StringPiece> groups) {
    while (from_ <= text_.size() && engine_.Match({text_.data(), text_.size()}, from_, text_.size(), RE2::UNANCHORED,
                                                  groups.data(), static_cast<int>(groups.size()))) {
      const size_t end = groups[0].end() - text_.data();
      const bool counts = !groups[0].empty() || (end != lastEnd_ && !continuesRune(text_, end));
      lastEnd_ = end;
      from_ = groups[0].empty() ? end + 1 : end;
      if (counts) return true;
    }
    return false;
  }

  // Whether there is any match, which RE2 can tell sooner than where it is.
  bool any() {
    if (engine_.pattern().find("\\B") != std::string::npos) {
      re2::StringPiece match;
      return next({&match, 1});
    }
    return engine_.Match({text_.data(), text_.size()}, 0, text_.size(), RE2::UNANCHORED, nullptr, 0);
  }

  // An offset into the original text, or -1 for null.
  [[nodiscard]] int64_t offsetOf(const char* place) const {
    if (place == nullptr) return -1;
    const int64_t offset = place - text_.data();
    return offset - 2 * (std::lower_bound(repairs_.begin(), repairs_.end(), offset) - repairs_.begin());
  }

 private:
  void repair() {
    for (size_t valid = 0; (valid = utf8::validPrefix(text_)) < text_.size(); text_.remove_prefix(valid + 1)) {
      repaired_ += text_.substr(0, valid);
      repairs_.push_back(std::ssize(repaired_));
      repaired_ += "\uFFFD";
    }
    text_ = repaired_ += text_;
  }

  const RE2& engine_;
  std::string_view text_;
  std::string repaired_;
  std::vector<int64_t> repairs_;  // Where one byte became three.
  size_t from_ = 0;
  size_t lastEnd_ = SIZE_MAX;
};

bool occurs(Program* program, Subject subject) { return Search(*program, subject).any(); }

rt::Slice search(Program* program, Subject subject, int64_t groupCount, int64_t limit) {
  Search matches(*program, subject);
  std::vector<re2::StringPiece> groups(groupCount);
  rt::Slice offsets;
  for (; limit != 0 && matches.next(groups); --limit) {
    if (offsets.data == nullptr) offsets = rt::makeSlice(sizeof(int64_t), false, 0, 2 * groupCount);
    for (const re2::StringPiece group : groups) {
      const int64_t span[] = {matches.offsetOf(group.begin()), matches.offsetOf(group.end())};
      offsets = rt::appendElements(sizeof(int64_t), false, offsets, span, 2);
    }
  }
  return offsets;
}

std::tuple<int64_t, rt::String> checkProgram(Program* program) {
  const RE2& engine = engineOf(*program);
  return {engine.error_code(), rt::makeString(engine.error_arg())};
}

std::tuple<rt::String, bool> commonPrefix(Program* program) {
  std::string least;
  std::string greatest;
  if (!engineOf(*program).PossibleMatchRange(&least, &greatest, static_cast<int>(program->pattern.size) + 1)) return {};
  const std::string_view shared(least.begin(), std::ranges::mismatch(least, greatest).in1);
  return {rt::makeString(shared.substr(0, utf8::validPrefix(shared))),
          least == greatest && RE2::FullMatch(least, engineOf(*program))};
}

constexpr vm::Native kEngineNatives[] = {
    vm::native<checkProgram>("checkProgram"),
    vm::native<occurs>("occurs"),
    vm::native<search>("search"),
    vm::native<commonPrefix>("commonPrefix"),
};
const vm::NativePackage kEnginePackage("regexp", kEngineNatives);

}  // namespace
}  // namespace gomap::stdlib::regexp
