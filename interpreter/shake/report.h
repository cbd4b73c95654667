// A search's verdict in words.
#pragma once

#include <functional>
#include <string>

#include "shake/search.h"

namespace gomap::shake {

struct ReportContext {
  std::function<std::string_view(const Site&)> sourceLine;
  std::function<std::string(const Order&)> replayCommand;
};

std::string report(const Verdict& verdict, const ReportContext& context);

}  // namespace gomap::shake
