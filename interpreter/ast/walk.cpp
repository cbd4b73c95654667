#include "ast/walk.h"

#include "ast/dispatch.h"

namespace gomap::ast {
namespace {

struct ChildCollector {
  std::vector<Node*>& children;

  void operator()(Attribute auto) {}
  void operator()(Node* child) {
    if (child) children.push_back(child);
  }
  template <class T>
  void operator()(List<T> list) {
    for (Node* child : list) (*this)(child);
  }
  template <class T>
  void operator()(const Lazy<T>& lazy) {
    (*this)(lazy.get());
  }
};

template <class BinaryNode>
std::vector<BinaryNode*> spineOf(BinaryNode& root) {
  std::vector<BinaryNode*> spine;
  for (BinaryNode* node = &root; node; node = node->left->template as<Binary>()) spine.push_back(node);
  std::reverse(spine.begin(), spine.end());
  return spine;
}

}  // namespace

void appendChildren(const Node& node, std::vector<Node*>& children) {
  forEachField(const_cast<Node&>(node), ChildCollector{children});
}

std::vector<Binary*> leftSpine(Binary& root) { return spineOf(root); }
std::vector<const Binary*> leftSpine(const Binary& root) { return spineOf(root); }

}  // namespace gomap::ast
