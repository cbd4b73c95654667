#include "ast/dispatch.h"
#include "ast/pack.h"

namespace gomap::ast {

class Archive {
 public:
  Archive(const uint8_t* bytes, source::Arena& arena)
      : bytes_(bytes), arena_(arena), names_(arena.array<Symbol>(word(0))) {}

  source::Arena& arena() const { return arena_; }
  const uint8_t* outline() const { return bytes_ + sizeof(uint32_t) * (2 + names_.size()); }
  const uint8_t* part(size_t offset) const { return bytes_ + word(1) + offset; }
  const uint8_t* spellingOfName(size_t index) const { return bytes_ + word(2 + index); }
  // Empty until the name is first read, since most are only in parts that stay packed.
  Symbol& name(size_t index) const { return names_[index]; }

 private:
  uint32_t word(size_t index) const {
    uint32_t value;
    std::memcpy(&value, bytes_ + index * sizeof value, sizeof value);
    return value;
  }

  const uint8_t* bytes_;
  source::Arena& arena_;
  std::span<Symbol> names_;
};

struct PackedPart {
  const uint8_t* bytes;
  const Archive* archive;
};

namespace {

// The mirror of Writer in pack.cpp.
class Reader {
 public:
  Reader(const Archive& archive, const uint8_t* next) : archive_(archive), next_(next) {}
  explicit Reader(const PackedPart& part) : Reader(*part.archive, part.bytes) {}

  void operator()(uint32_t& value) {
    const uint32_t step = number();
    value = previous_ += step >> 1 ^ -(step & 1);
  }
  template <Attribute T>
  void operator()(T& value) {
    value = static_cast<T>(number());
  }
  void operator()(std::string_view& text) {
    const size_t size = number();
    text = {reinterpret_cast<const char*>(next_), size};
    next_ += size;
  }
  void operator()(Symbol& name) {
    const size_t index = number();
    if (archive_.name(index).empty()) {
      std::string_view text;
      Reader(archive_, archive_.spellingOfName(index))(text);
      archive_.name(index) = Symbol(text);
    }
    name = archive_.name(index);
  }
  template <class T>
  void operator()(T*& child) {
    child = static_cast<T*>(node());
  }
  template <class T>
  void operator()(List<T>& list) {
    list = archive_.arena().array<T*>(number());
    for (T*& child : list) (*this)(child);
  }
  template <class T>
  void operator()(Lazy<T>& lazy) {
    if (const size_t part = number()) {
      lazy.packed = archive_.arena().make<PackedPart>(archive_.part(part - 1), &archive_);
    } else {
      (*this)(lazy.tree);
    }
  }

 private:
  uint32_t number() {
    uint32_t value = 0;
    int shift = 0;
    for (; *next_ >= 0x80; shift += 7) value |= (*next_++ & 0x7FU) << shift;
    return value | static_cast<uint32_t>(*next_++) << shift;
  }

  Node* node() {
    const uint32_t tag = number();
    if (tag == 0) return nullptr;
    return dispatch(static_cast<Kind>(tag - 1), [&]<class T>() -> Node* {
      T* node = archive_.arena().make<T>();
      (*this)(node->pos);
      node->fields([&](auto&... fields) { ((*this)(fields), ...); });
      return node;
    });
  }

  const Archive& archive_;
  const uint8_t* next_;
  uint32_t previous_ = 0;
};

}  // namespace

List<File> unpackFiles(const uint8_t* archive, source::Arena& arena) {
  const Archive& opened = *arena.make<Archive>(archive, arena);
  List<File> files;
  Reader(opened, opened.outline())(files);
  return files;
}

void unpack(const PackedPart& part, Block*& body) { Reader{part}(body); }
void unpack(const PackedPart& part, List<Expr>& values) { Reader{part}(values); }

}  // namespace gomap::ast
