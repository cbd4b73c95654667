#include "ast/clone.h"

#include "ast/dispatch.h"
#include "ast/make.h"

namespace gomap::ast {
namespace {

// Copies a node at a time. A fresh copy still points at the original's children, and waits for them to be replaced.
class Cloner {
 public:
  explicit Cloner(source::Arena& arena) : arena_(arena) {}

  Node* cloneTree(Node* root) {
    (*this)(root);
    while (!waiting_.empty()) {
      Node* copy = waiting_.back();
      waiting_.pop_back();
      forEachField(*copy, *this);
    }
    return root;
  }

  void operator()(Attribute auto) {}
  template <class T>
  void operator()(T*& child) {
    if (child) child = static_cast<T*>(waiting_.emplace_back(copyOf(*child)));
  }
  template <class T>
  void operator()(List<T>& list) {
    list = arena_.copy(list);
    for (T*& child : list) (*this)(child);
  }
  template <class T>
  void operator()(Lazy<T>& lazy) {
    (*this)(lazy.get());
  }

 private:
  Node* copyOf(Node& original) {
    return dispatch(original.kind, [&]<class T>() -> Node* {
      T* copy = make<T>(arena_, original.pos);
      original.to<T>().fields([&](auto&... from) { copy->fields([&](auto&... to) { ((to = from), ...); }); });
      return copy;
    });
  }

  source::Arena& arena_;
  std::vector<Node*> waiting_;
};

}  // namespace

Node* cloneNode(const Node* root, source::Arena& arena) { return Cloner(arena).cloneTree(const_cast<Node*>(root)); }

}  // namespace gomap::ast
