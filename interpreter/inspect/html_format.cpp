// The page, and then the JSON trace as the text of its last element. A run that is killed leaves a page that works.
#include "inspect/format.h"

namespace gomap::inspect {
namespace {

constexpr std::string_view kPage =
#include "page.inc"
    ;

constexpr std::string_view kPlaceOfEvents = "EVENTS\n";

// Without a `<`, nothing in the events can end their element. In JSON it occurs only within strings.
std::string asScriptText(const std::string& json) {
  std::string text;
  for (const char byte : json) byte == '<' ? text += "\\u003c" : text += byte;
  return text;
}

class HtmlFormat final : public Format {
 public:
  std::string start(const RunStart& run) override {
    return std::string(kPage.substr(0, kPage.rfind(kPlaceOfEvents))) + asScriptText(json_->start(run));
  }
  std::string operation(const Operation& operation) override { return asScriptText(json_->operation(operation)); }
  std::string cut(uint64_t limit) override { return json_->cut(limit); }
  std::string end(const RunEnd& run) override {
    return json_->end(run).append(kPage.substr(kPage.rfind(kPlaceOfEvents) + kPlaceOfEvents.size()));
  }

 private:
  std::unique_ptr<Format> json_ = jsonFormat();
};

}  // namespace

std::unique_ptr<Format> htmlFormat() { return std::make_unique<HtmlFormat>(); }

}  // namespace gomap::inspect
