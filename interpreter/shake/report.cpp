#include "shake/report.h"

#include <algorithm>

namespace gomap::shake {
namespace {

constexpr const char* kUsualFix =
    "The usual fix is to range over the sorted keys:\n"
    "    for _, key := range slices.Sorted(maps.Keys(m)) {\n"
    "and, where a loop picks or sorts by value, to break ties by key.\n";

std::string counted(size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

bool isContinuationByte(char byte) { return (byte & 0xC0) == 0x80; }

// A line's worth from about `start`, cut between characters and unable to command the terminal.
std::string excerpt(std::string_view line, size_t start) {
  constexpr size_t kWidth = 100;
  if (line.ends_with('\n')) line.remove_suffix(1);
  start = std::min(start, line.size());
  size_t end = std::min(start + kWidth, line.size());
  while (start < end && isContinuationByte(line[start])) ++start;
  while (end > start && end < line.size() && isContinuationByte(line[end])) --end;
  std::string text = start > 0 ? "..." : "";
  for (const char byte : line.substr(start, end - start)) {
    const bool isControl = (byte >= 0 && byte < ' ' && byte != '\t') || byte == 127;
    text += isControl ? std::string{'^', static_cast<char>(byte ^ 64)} : std::string(1, byte);
  }
  return end < line.size() ? text + "..." : text;
}

using Lines = std::vector<std::string_view>;

std::string sideOfDiff(const char* mark, const Lines& lines, size_t first, size_t column) {
  constexpr size_t kMaxLines = 4;
  const size_t end = std::min(lines.size(), first + kMaxLines);
  std::string text;
  for (size_t index = first; index < end; ++index)
    text += mark + excerpt(lines[index], index == first ? column : 0) + "\n";
  if (end < lines.size()) text += mark + ("(" + counted(lines.size() - end, "more line") + ")\n");
  return text;
}

// The stretch between the lines that both texts begin and end with.
std::string diffOfText(const std::string& title, const std::string& before, const std::string& after) {
  if (before == after) return {};
  Lines left = linesOf(before);
  Lines right = linesOf(after);
  const size_t first = std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first - left.begin();
  while (left.size() > first && right.size() > first && left.back() == right.back()) {
    left.pop_back();
    right.pop_back();
  }
  size_t column = 0;
  if (first < left.size() && first < right.size()) {
    constexpr size_t kLeadIn = 40;
    const std::string_view line = left[first];
    const size_t same =
        std::mismatch(line.begin(), line.end(), right[first].begin(), right[first].end()).first - line.begin();
    if (same > 2 * kLeadIn) column = same - kLeadIn;
  }
  return "  " + title + ", from line " + std::to_string(first + 1) + ":\n" + sideOfDiff("    - ", left, first, column) +
         sideOfDiff("    + ", right, first, column);
}

std::string diff(const Result& before, const Result& after, const Noise& noise) {
  std::string text = diffOfText("standard output", noise.mask(before.output), noise.mask(after.output)) +
                     diffOfText("standard error", noise.mask(before.errors), noise.mask(after.errors));
  if (before.ending != after.ending) text += "  ending:\n    - " + before.ending + "\n    + " + after.ending + "\n";
  return text;
}

std::string describe(const Finding& finding, const Verdict& verdict, const ReportContext& context) {
  std::string text;
  for (const Site& site : finding.order.sites) {
    std::string_view line = context.sourceLine(site);
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const char* verb = text.empty() ? ": the result depends on this map order" : ": together with this one";
    text += site.text() + verb + "\n    " + excerpt(line, 0) + "\n";
  }
  return text + diff(verdict.reference, finding.result, verdict.noise) + "  replay:\n    - " +
         context.replayCommand(Order::reference()) + "\n    + " + context.replayCommand(finding.order) + "\n\n";
}

std::string describe(const Instability& instability, bool abandoned) {
  return "The result varies even when map order does not, so something else is at work: the clock, a file or the "
         "environment.\n" +
         diff(instability.first, instability.second, Noise()) +
         (abandoned ? "That hides what map order does; remove it and shake again.\n"
                    : "The numbers that vary in this way were ignored.\n") +
         "\n";
}

std::string summary(const Verdict& verdict) {
  size_t blamed = 0;
  for (const Finding& finding : verdict.findings) blamed += finding.order.sites.size();
  const std::string tried = "Tried " + counted(verdict.ordersTried, "order");
  const std::string loops = counted(verdict.sites.size(), "map loop");
  if (blamed > 0) return tried + ": the result depends on " + std::to_string(blamed) + " of " + loops + ".\n";
  if (verdict.abandoned) return tried + ": no verdict.\n";
  if (verdict.sites.empty()) {
    return "Tried the only order: no loop ranged over a map with two entries or more (" + verdict.reference.ending +
           ").\n";
  }
  return tried + " of " + loops + ": map order changed nothing (" + verdict.reference.ending + ").\n";
}

}  // namespace

std::string report(const Verdict& verdict, const ReportContext& context) {
  std::vector<const Finding*> findings;
  findings.reserve(verdict.findings.size());
  for (const Finding& finding : verdict.findings) findings.push_back(&finding);
  std::sort(findings.begin(), findings.end(),
            [](const Finding* left, const Finding* right) { return left->order.sites < right->order.sites; });

  std::string text;
  for (const Finding* finding : findings) text += describe(*finding, verdict, context);
  if (!findings.empty()) text += std::string(kUsualFix) + "\n";
  if (verdict.instability) text += describe(*verdict.instability, verdict.abandoned);
  return text + summary(verdict);
}

}  // namespace gomap::shake
