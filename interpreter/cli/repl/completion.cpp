#include "cli/repl/completion.h"

#include <cctype>
#include <filesystem>
#include <set>

#include "cli/repl/repl_commands.h"
#include "load/words.h"
#include "types/selection.h"

namespace gomap::cli {
namespace {

using Words = std::set<std::string>;

constexpr std::string_view kKeywords =
    "break case chan const continue default defer else fallthrough for func go goto if import interface map package "
    "range return select struct switch type var";

bool isNameByte(unsigned char byte) { return std::isalnum(byte) || byte == '_' || byte > 127; }

// Where the operand that ends the text begins: for `x + a.b[i].c()`, at a.
size_t startOfOperand(std::string_view text) {
  size_t start = text.size();
  for (int depth = 0; start > 0; --start) {
    const char byte = text[start - 1];
    if (byte == ')' || byte == ']') ++depth;
    if (depth == 0 && !isNameByte(byte) && byte != '.') break;
    if (byte == '(' || byte == '[') --depth;
  }
  return start;
}

Words visibleNames(Workspace& workspace) {
  Words words;
  for (const std::string_view keyword : load::split(kKeywords, " ")) words.emplace(keyword);
  for (const std::string_view name : workspace.loader().packageNames()) words.emplace(name);
  for (const types::Scope* scope = &workspace.scope(); scope; scope = scope->parent()) {
    for (const types::Object* object : scope->objects()) words.insert(object->name.string());
  }
  std::erase_if(words, [](const std::string& word) { return word.find('/') != std::string::npos; });
  return words;
}

Words namesAfterDot(std::string_view operand, Workspace& workspace) {
  Words words;
  for (const types::Package* package : workspace.packagesMeant(source::Symbol(operand))) {
    for (const types::Object* object : package->scope.objects()) {
      if (object->exported()) words.insert(object->name.string());
    }
  }
  const ast::Expr* value = words.empty() ? workspace.examine(std::string(operand)) : nullptr;
  if (!value || value->mode == ast::Mode::NoValue) return words;
  const bool addressable = value->mode == ast::Mode::Variable;
  for (const source::Symbol name : types::memberNames(value->type)) {
    if (types::lookupMember(value->type, addressable, workspace.package(), name).found()) words.insert(name.string());
  }
  return words;
}

Words fileNames(const std::string& directory) {
  Words words;
  std::error_code problem;
  for (const auto& entry : std::filesystem::directory_iterator(directory.empty() ? "." : directory, problem)) {
    words.insert(entry.path().filename().native() + (entry.is_directory(problem) ? "/" : ""));
  }
  return words;
}

Completions startingWith(std::string_view typed, const Words& words) {
  Completions completions{typed.size(), {}};
  for (const std::string& word : words) {
    if (word.starts_with(typed)) completions.words.push_back(word);
  }
  return completions;
}

}  // namespace

Completions completionsFor(std::string_view beforeCursor, Workspace& workspace) {
  if (beforeCursor.starts_with(':') && beforeCursor.find(' ') == std::string_view::npos) {
    Words names;
    for (const ReplCommand& command : replCommands()) names.emplace(command.name);
    return startingWith(beforeCursor, names);
  }
  if (constexpr std::string_view kLoad = ":load "; beforeCursor.starts_with(kLoad)) {
    const std::string_view path = beforeCursor.substr(kLoad.size());
    const size_t nameStart = path.rfind('/') + 1;
    return startingWith(path.substr(nameStart), fileNames(std::string(path.substr(0, nameStart))));
  }
  std::string_view before = beforeCursor;
  while (!before.empty() && isNameByte(before.back())) before.remove_suffix(1);
  const std::string_view typed = beforeCursor.substr(before.size());
  if (!before.ends_with('.')) return typed.empty() ? Completions() : startingWith(typed, visibleNames(workspace));
  before.remove_suffix(1);
  return startingWith(typed, namesAfterDot(before.substr(startOfOperand(before)), workspace));
}

}  // namespace gomap::cli
