#include "ast/pack.h"

#include <unordered_map>
#include <utility>

#include "ast/dispatch.h"

namespace gomap::ast {
namespace {

// What the outline and all the parts of one archive share.
struct Contents {
  std::string parts;
  std::vector<Symbol> names;
  std::unordered_map<Symbol, size_t> nameIndex;
};

// The mirror of Reader in unpack.cpp.
class Writer {
 public:
  Writer(Contents& contents, bool isOutline) : contents_(contents), isOutline_(isOutline) {}

  std::string bytes;

  void number(uint64_t value) {
    for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
  }

  // Nearly all are positions, so each is written as its distance from the one before, with the sign in the low bit.
  void operator()(uint32_t value) {
    const auto step = static_cast<int32_t>(value - std::exchange(previous_, value));
    number(static_cast<uint32_t>(step) << 1 ^ static_cast<uint32_t>(step >> 31));
  }
  void operator()(Attribute auto value) { number(static_cast<uint64_t>(value)); }
  void operator()(std::string_view text) {
    number(text.size());
    bytes += text;
  }
  void operator()(Symbol name) {
    const auto [entry, isNew] = contents_.nameIndex.emplace(name, contents_.names.size());
    if (isNew) contents_.names.push_back(name);
    number(entry->second);
  }
  void operator()(Node* node) {
    number(node ? static_cast<uint64_t>(node->kind) + 1 : 0);
    if (!node) return;
    (*this)(node->pos);
    forEachField(*node, *this);
  }
  template <class T>
  void operator()(List<T> list) {
    number(list.size());
    for (Node* node : list) (*this)(node);
  }
  // 0 and the tree itself, or one more than the offset of its part.
  template <class T>
  void operator()(const Lazy<T>& lazy) {
    if (!isOutline_ || isAbsent(lazy.get())) {
      number(0);
      return (*this)(lazy.get());
    }
    Writer part(contents_, false);
    part(lazy.get());
    number(contents_.parts.size() + 1);
    contents_.parts += part.bytes;
  }

 private:
  static bool isAbsent(const Block* body) { return body == nullptr; }
  static bool isAbsent(List<Expr> values) { return values.empty(); }

  Contents& contents_;
  bool isOutline_;
  uint32_t previous_ = 0;
};

void appendWord(std::string& bytes, uint32_t word) { bytes.append(reinterpret_cast<const char*>(&word), sizeof word); }

}  // namespace

std::string pack(List<File> files) {
  Contents contents;
  Writer outline(contents, true);
  outline(files);

  // The words are the count of names, where the parts begin, and where each name is.
  const size_t namesOffset = sizeof(uint32_t) * (2 + contents.names.size()) + outline.bytes.size();
  Writer names(contents, false);
  std::string offsets;
  for (const Symbol name : contents.names) {
    appendWord(offsets, namesOffset + names.bytes.size());
    names(name.text());
  }
  std::string archive;
  appendWord(archive, contents.names.size());
  appendWord(archive, namesOffset + names.bytes.size());
  return archive + offsets + outline.bytes + names.bytes + contents.parts;
}

}  // namespace gomap::ast
