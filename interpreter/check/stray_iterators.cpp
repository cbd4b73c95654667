#include "check/stray_iterators.h"

#include <algorithm>

#include "ast/print.h"
#include "ast/walk.h"
#include "check/paste_notes.h"

namespace gomap::check {
namespace {

// Anyone who writes %T or %p wants the iterator itself.
bool formatsOnlyValues(const ast::Call& call) {
  const auto* pattern = call.arguments[0]->as<ast::BasicLit>();
  return pattern && pattern->string.find("%T") == std::string_view::npos &&
         pattern->string.find("%p") == std::string_view::npos;
}

// What comes of giving this call an iterator. Null if it is no mistake.
const char* fateOfIteratorIn(const ast::Call& call) {
  const auto* callee = call.callee->as<ast::Selector>();
  const Object* function = callee && !callee->selection ? callee->name->object : nullptr;
  if (!function || !function->package || call.arguments.empty()) return nullptr;
  const std::string_view package = function->package->path;
  const std::string_view name = function->name.text();
  if (package == "sort" && name.starts_with("Slice")) return "sorting it panics";
  const bool prints = name == "Print" || name == "Println" || (name == "Printf" && formatsOnlyValues(call));
  const bool echoes = package == "internal/repl" && name == "Echo";
  return (package == "fmt" && prints) || echoes ? "it prints as an address" : nullptr;
}

}  // namespace

std::string adviceOnStrayIterators(const ast::File& file, const source::FileSet& files) {
  std::string advice;
  ast::walk(file, [&](const ast::Node& node) {
    const auto* call = node.as<ast::Call>();
    const char* fate = call && advice.empty() ? fateOfIteratorIn(*call) : nullptr;
    if (!fate) return advice.empty();
    const auto stray = std::ranges::find_if(
        call->arguments, [](const Expr* each) { return each->type && notes::yieldedBy(each->type); });
    if (stray == call->arguments.end()) return true;
    const source::Location at = files.locate((*stray)->pos);
    const std::string iterator = ast::print(**stray);
    advice = std::string(at.file) + ":" + std::to_string(at.line) + ": " + iterator + " is an iterator, so " + fate +
             ". For a slice, write slices.Collect(" + iterator + ").";
    return false;
  });
  return advice;
}

}  // namespace gomap::check
