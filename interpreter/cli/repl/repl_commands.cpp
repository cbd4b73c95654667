#include "cli/repl/repl_commands.h"

#include <cstdio>

namespace gomap::cli {
namespace {

constexpr const char* kBlanks = " \t\r\n";

void loadFile(Workspace& workspace, load::SourceText operand) {
  std::string& path = operand.text;
  path.erase(0, path.find_first_not_of(kBlanks)).erase(path.find_last_not_of(kBlanks) + 1);
  workspace.include(load::readSource(path));
}

void showHelp(Workspace& /*workspace*/, load::SourceText /*operand*/) {  // NOLINT(performance-unnecessary-value-param)
  std::puts("Type Go statements, declarations or expressions. Standard packages need no import.");
  for (const ReplCommand& command : replCommands()) {
    const std::string usage = std::string(command.name) + " " + std::string(command.operand);
    std::printf("  %-12s %s\n", usage.c_str(), std::string(command.help).c_str());
  }
  std::puts("Tab completes names. Ctrl-C stops running code or drops the input. Ctrl-D leaves.");
  std::fflush(stdout);
}

constexpr ReplCommand kReplCommands[] = {
    {":type", "EXPR", "show an expression's type without running it",
     [](Workspace& workspace, load::SourceText operand) { workspace.showType(std::move(operand)); }},
    {":map", "EXPR", "draw a map's buckets",
     [](Workspace& workspace, load::SourceText operand) { workspace.showMap(std::move(operand)); }},
    {":load", "FILE", "bring in a file's declarations and run its statements", loadFile},
    {":help", "", "show this", showHelp},
    {":quit", "", "leave", nullptr},
};

}  // namespace

std::span<const ReplCommand> replCommands() { return kReplCommands; }

bool executeReplCommand(load::SourceText input, Workspace& workspace) {
  const size_t start = input.text.find(':');
  const std::string name = input.text.substr(start, input.text.find_first_of(kBlanks, start) - start);
  // Blanking the name keeps the columns of the operand in messages.
  input.text.replace(start, name.size(), name.size(), ' ');
  for (const ReplCommand& command : kReplCommands) {
    if (name.size() < 2 || !command.name.starts_with(name)) continue;
    if (!command.execute) return false;
    if (command.operand.empty() == (input.text.find_first_not_of(kBlanks) == std::string::npos)) {
      command.execute(workspace, std::move(input));
    } else {
      std::fprintf(stderr, "usage: %s %s\n", std::string(command.name).c_str(), std::string(command.operand).c_str());
    }
    return true;
  }
  std::fprintf(stderr, "unknown command %s; try :help\n", name.c_str());
  return true;
}

}  // namespace gomap::cli
