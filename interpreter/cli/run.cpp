// `gomap run`

#include "cli/command.h"
#include "cli/pipeline.h"
#include "shake/order.h"

namespace gomap::cli {
namespace {

shake::Site parseSite(const std::string& text) {
  const size_t colon = text.rfind(':');
  if (colon == std::string::npos) throw UsageError("--shuffle needs FILE:LINE, not \"" + text + "\"");
  return {text.substr(0, colon), static_cast<uint32_t>(parseNumber(text.substr(colon + 1), "the line of --shuffle"))};
}

std::optional<shake::Order> chosenOrder(const Invocation& invocation) {
  shake::Sites sites;
  for (const std::string& site : invocation.values("--shuffle")) sites.insert(parseSite(site));
  const std::optional<uint64_t> number = invocation.number("--order");
  if (number) return sites.empty() ? shake::Order::allBut(*number, {}) : shake::Order::only(*number, sites);
  if (!sites.empty()) throw UsageError("--shuffle needs --order");
  return std::nullopt;
}

int runProgram(const Invocation& invocation) {
  std::optional<shake::OrderedRanges> ranges;
  if (const std::optional<shake::Order> order = chosenOrder(invocation)) ranges.emplace(*order);
  Pipeline& pipeline = Pipeline::create(invocation);
  if (!pipeline.load()) return kCompileErrorStatus;
  vm::Options options = pipeline.machineOptions();
  if (ranges) options.rangeOrders = &*ranges;
  return pipeline.run(std::move(options));
}

}  // namespace

Command runCommand() {
  return {.name = "run",
          .summary = "Run a program or a snippet",
          .execute = runProgram,
          .options = {{"--order", "N", "Range over maps in order number N of `gomap shake`"},
                      {"--shuffle", "FILE:LINE", "Apply --order to this loop only; may be repeated"}},
          .details =
              "A file without a package clause is a snippet: it may mix statements and declarations,\n"
              "and needs no imports. The exit status is the program's, or 1 if it does not compile."};
}

}  // namespace gomap::cli
