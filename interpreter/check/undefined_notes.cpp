#include "check/undefined_notes.h"

#include <algorithm>

#include "ast/print.h"
#include "ast/walk.h"
#include "check/paste_notes.h"

namespace gomap::check::notes {
namespace {

// Each takes a walk over the whole file.
constexpr size_t kMostNamesExplained = 20;

constexpr std::string_view kMembersOfTests[] = {"Run",  "Error",  "Errorf",   "Fatal", "Fatalf", "Log",       "Logf",
                                                "Fail", "Helper", "Parallel", "N",     "Loop",   "ResetTimer"};

bool isSpelled(const Expr* expr, std::string_view text) {
  return expr->is<ast::Ident>() && expr->to<ast::Ident>().name.text() == text;
}

std::string typeSuggestedBy(const Expr* example, const std::string& otherwise) {
  if (isSpelled(example, "true") || isSpelled(example, "false")) return "bool";
  if (const auto* literal = example->as<ast::BasicLit>()) {
    constexpr const char* kByKind[] = {"int", "float64", "complex128", "rune", "string"};
    return kByKind[static_cast<size_t>(literal->literalKind)];
  }
  const auto* composite = example->as<ast::CompositeLit>();
  if (composite && composite->typeExpr) return ast::print(*composite->typeExpr);
  const auto* call = example->as<ast::Call>();
  if (!call || call->arguments.empty()) return otherwise;
  if (isSpelled(call->callee, "make")) return ast::print(*call->arguments[0]);
  const bool appendsOne = isSpelled(call->callee, "append") && !call->ellipsis;
  return appendsOne ? "[]" + typeSuggestedBy(call->arguments.back(), "string") : otherwise;
}

// What the uses of a name tell about it.
class Clues {
 public:
  explicit Clues(const ast::Ident& culprit) : culprit_(culprit), name_(culprit.name.string()) {}

  void gather(const ast::Node& root) {
    ast::walk(root, [&](const ast::Node& node) {
      gatherAsType(node);
      gatherAsValue(node);
      return true;
    });
  }

  std::string advice() const {
    if (isType_ && !keys_.empty()) return "Declare it, above or below, as in: type " + name_ + " " + mapType();
    if (hasMethods_) return "Paste the method's type too, or declare it: type " + name_ + " struct{ ... }";
    if (isType_)
      return "Put a type such as string or int in its place, or declare it: type " + name_ + " struct{ ... }";
    if (isCalled_) return "Declare it, above or below: func " + name_ + "(...) { ... }";
    if (isAssigned_) return "Write := in place of =, to declare it here.";
    if (isTestHandle_) {
      return std::string("This is from inside a test. Put it in func ") +
             (name_ == "t" ? "TestX(t *testing.T)" : "BenchmarkX(b *testing.B)") + " { ... }, for gomap test.";
    }
    const std::string declare = "Declare it above this line, as in: " + name_ + " := ";
    if (!keys_.empty()) return declare + mapType() + "{}";
    if (isCollection_) return declare + "map[string]int{\"a\": 1}, or a slice";
    if (isKeyOfStrings_) return "If this is the key itself, quote it: \"" + name_ + "\". Otherwise declare it above.";
    return declare + (hasMembers_ ? "..., or import it if it is a package." : "...");
  }

 private:
  void gatherAsType(const ast::Node& node) {
    if (const auto* map = node.as<ast::MapType>()) {
      isType_ |= isIt(map->key) || isIt(map->element);
    } else if (const auto* slice = node.as<ast::SliceType>()) {
      isType_ |= isIt(slice->element);
    } else if (const auto* array = node.as<ast::ArrayType>()) {
      isType_ |= isIt(array->element);
    } else if (const auto* variadic = node.as<ast::Ellipsis>()) {
      isType_ |= isIt(variadic->element);
    } else if (const auto* assertion = node.as<ast::TypeAssert>()) {
      isType_ |= isIt(assertion->typeExpr);
    } else if (const auto* field = node.as<ast::Field>()) {
      isType_ |= isIt(field->typeExpr);
    } else if (const auto* variables = node.as<ast::VarDecl>()) {
      isType_ |= isIt(variables->typeExpr);
    } else if (const auto* literal = node.as<ast::CompositeLit>()) {
      gatherFromLiteral(*literal);
    } else if (const auto* method = node.as<ast::FuncDecl>(); method && method->receiver) {
      if (isIt(method->receiver->typeExpr)) gatherFromMethod(*method);
    }
  }

  void gatherAsValue(const ast::Node& node) {
    if (const auto* index = node.as<ast::Index>()) {
      noteLookup(index, nullptr);
    } else if (const auto* assignment = node.as<ast::Assign>()) {
      noteLookup(assignment->left[0], assignment->right[0]);
      isAssigned_ |= assignment->op == ast::Op::None && couldDeclareIt(assignment->left);
    } else if (const auto* loop = node.as<ast::Range>()) {
      isCollection_ |= isIt(loop->operand);
      isAssigned_ |= couldDeclareIt(loop->variables);
    } else if (const auto* arm = node.as<ast::IfArm>()) {
      if (noteLookup(arm->condition, nullptr)) element_ = "bool";
    } else if (const auto* negation = node.as<ast::Unary>(); negation && negation->op == ast::Op::Not) {
      if (noteLookup(negation->operand, nullptr)) element_ = "bool";
    } else if (const auto* call = node.as<ast::Call>()) {
      gatherFromCall(*call);
    } else if (const auto* selector = node.as<ast::Selector>(); selector && isIt(selector->operand)) {
      hasMembers_ = true;
      isTestHandle_ |=
          (name_ == "t" || name_ == "b") && std::ranges::count(kMembersOfTests, selector->name->name.text()) > 0;
    }
  }

  void gatherFromLiteral(const ast::CompositeLit& literal) {
    const auto* map = literal.typeExpr ? literal.typeExpr->as<ast::MapType>() : nullptr;
    isType_ |= isIt(literal.typeExpr);
    for (const Expr* element : literal.elements) {
      const auto* entry = element->as<ast::KeyValue>();
      if (!entry) continue;
      isKeyOfStrings_ |= map && isSpelled(map->key, "string") && entry->key == &culprit_;
      if (isIt(literal.typeExpr) && entry->key->is<ast::BasicLit>()) noteEntry({entry->key}, entry->element);
    }
  }

  // A method that indexes its receiver is most likely a map's.
  void gatherFromMethod(const ast::FuncDecl& method) {
    hasMethods_ = true;
    if (method.receiver->names.empty()) return;
    Clues receiver(*method.receiver->names[0]);
    receiver.gather(*method.function);
    if (receiver.keys_.empty() || !keys_.empty()) return;
    keys_ = receiver.keys_;
    element_ = receiver.element_;
  }

  void gatherFromCall(const ast::Call& call) {
    isCalled_ |= isIt(call.callee);
    if (call.arguments.empty()) return;
    const auto* selector = call.callee->as<ast::Selector>();
    const bool isOfMaps = selector && isSpelled(selector->operand, "maps");
    if (isOfMaps && (isIt(call.arguments[0]) || isIt(call.arguments.back()))) noteEntry({&culprit_}, nullptr);
    if (!isIt(call.arguments[0])) return;
    if (isSpelled(call.callee, "delete")) noteEntry({call.arguments.back()}, nullptr);
    if (isSpelled(call.callee, "make")) noteEntry({&culprit_}, nullptr);
    isType_ |= isSpelled(call.callee, "make") || isSpelled(call.callee, "new");
    isCollection_ |= isSpelled(call.callee, "len") || isSpelled(call.callee, "clear");
  }

  // False unless the expression is the name with one index or more, as in hits[page][country].
  bool noteLookup(const Expr* expr, const Expr* assigned) {
    std::vector<const Expr*> keys;
    for (; expr && expr->is<ast::Index>(); expr = expr->to<ast::Index>().operand) {
      keys.push_back(expr->to<ast::Index>().indices[0]);
    }
    std::ranges::reverse(keys);
    return !keys.empty() && isIt(expr) && noteEntry(keys, assigned);
  }

  // False if other uses go deeper, so that this element is another map.
  bool noteEntry(const std::vector<const Expr*>& keys, const Expr* element) {
    if (keys.size() > keys_.size()) {
      keys_.resize(keys.size(), "string");
      element_ = "int";
    }
    for (size_t level = 0; level < keys.size(); ++level) keys_[level] = typeSuggestedBy(keys[level], keys_[level]);
    if (keys.size() < keys_.size()) return false;
    if (element) element_ = typeSuggestedBy(element, element_);
    return true;
  }

  bool couldDeclareIt(ast::List<Expr> targets) const {
    return std::ranges::count(targets, &culprit_) > 0 && std::ranges::all_of(targets, &Expr::is<ast::Ident>);
  }

  bool isIt(const Expr* expr) const {
    const auto* star = expr ? expr->as<ast::Star>() : nullptr;
    return expr && isSpelled(star ? star->operand : expr, name_);
  }

  std::string mapType() const {
    std::string type;
    for (const std::string& key : keys_) type += "map[" + key + "]";
    return type + element_;
  }

  const ast::Ident& culprit_;
  const std::string name_;
  std::vector<std::string> keys_;  // their types, outermost first; empty unless it seems to be a map
  std::string element_;
  bool isType_ = false;
  bool hasMethods_ = false;
  bool isCalled_ = false;
  bool isAssigned_ = false;
  bool isCollection_ = false;
  bool isKeyOfStrings_ = false;
  bool isTestHandle_ = false;
  bool hasMembers_ = false;
};

}  // namespace

std::string onUndefined(Context& context, const ast::Ident& name) {
  Unit& unit = context.unit();
  if (const auto known = unit.explainedNames.find(name.name); known != unit.explainedNames.end()) {
    // The right of an assignment is checked before its left, but only the first of a line's like errors is shown.
    auto& [earliest, advice] = known->second;
    if (name.pos >= earliest) return {};
    earliest = name.pos;
    return advice;
  }
  if (unit.explainedNames.size() >= kMostNamesExplained || !mayBePasted(context)) return {};
  Clues clues(name);
  if (unit.snippet) {
    clues.gather(*unit.snippet);
  } else {
    for (const Object* object : unit.objects) {
      if (object->declaration->nameIndex == 0) clues.gather(*object->declaration->syntax);
    }
  }
  std::string advice = clues.advice();
  unit.explainedNames[name.name] = {name.pos, advice};
  return advice;
}

}  // namespace gomap::check::notes
