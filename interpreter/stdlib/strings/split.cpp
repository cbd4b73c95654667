// Cutting a string into pieces, which share its bytes.
#include <algorithm>

#include "runtime/slices.h"
#include "runtime/strings.h"
#include "stdlib/strings/search.h"
#include "stdlib/unicode/runes.h"
#include "vm/native.h"

namespace gomap::stdlib::strings {
namespace {

rt::Slice makePieces(int64_t count) { return rt::makeSlice(sizeof(rt::String), true, count, count); }

std::tuple<rt::String, rt::String, bool> cut(rt::String text, rt::String separator) {
  const size_t at = find(text.view(), separator.view());
  if (at == kNotFound) return {text, {}, false};
  return {rt::String::borrow(text.view().substr(0, at)), rt::String::borrow(text.view().substr(at + separator.size)),
          true};
}

rt::Slice split(rt::String text, rt::String separator, bool keepSeparator, int64_t limit) {
  if (limit == 0) return {};
  std::string_view rest = text.view();
  const auto most = static_cast<size_t>(limit);
  const rt::Slice result = makePieces(separator.size == 0 ? std::min<size_t>(rt::countRunes(rest), most)
                                                          : countUpTo(rest, separator.view(), most - 1) + 1);
  if (result.size == 0) return result;
  const std::span<rt::String> pieces = result.span<rt::String>();
  for (rt::String& piece : pieces.first(pieces.size() - 1)) {
    const int64_t size = separator.size == 0 ? rt::decodeRune(rest).width : find(rest, separator.view());
    piece = {rest.data(), keepSeparator ? size + separator.size : size};
    rest.remove_prefix(size + separator.size);
  }
  pieces.back() = rt::String::borrow(rest);
  return result;
}

template <bool Spaces>
const char* skipRunes(const char* at, const char* end) {
  while (at < end) {
    const rt::DecodedRune next = rt::decodeRune({at, end});
    if (unicode::isSpace(next.rune) != Spaces) break;
    at += next.width;
  }
  return at;
}

// Takes the first field off the text. It is empty if there is none.
rt::String takeField(rt::String& text) {
  const char* end = text.data + text.size;
  const char* start = skipRunes<true>(text.data, end);
  const char* stop = skipRunes<false>(start, end);
  text = {stop, end - stop};
  return {start, stop - start};
}

std::tuple<rt::String, rt::String> cutField(rt::String text) {
  const rt::String field = takeField(text);
  return {field, text};
}

// The fields of an ordinary line wait on the stack while they are counted, so that it is scanned once.
rt::Slice fields(rt::String text) {
  constexpr int64_t kRemembered = 32;
  struct {
    const char* data;
    int64_t size;
  } first[kRemembered];
  int64_t count = 0;
  for (rt::String field; count < kRemembered && (field = takeField(text)).size != 0; ++count) {
    first[count] = {field.data, field.size};
  }
  int64_t total = count;
  for (rt::String rest = text; takeField(rest).size != 0;) ++total;

  const rt::Slice result = makePieces(total);
  std::memcpy(result.data, first, count * sizeof(rt::String));
  for (rt::String& field : result.span<rt::String>().subspan(count)) field = takeField(text);
  return result;
}

constexpr vm::Native kSplitNatives[] = {
    vm::native<cut>("Cut"),
    vm::native<split>("split"),
    vm::native<cutField>("cutField"),
    vm::native<fields>("Fields"),
};
const vm::NativePackage kSplitPackage("strings", kSplitNatives);

}  // namespace
}  // namespace gomap::stdlib::strings
