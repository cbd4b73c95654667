// The words of a trace, which every format shares.
#pragma once

#include <string>
#include <string_view>

#include "inspect/events.h"

namespace gomap::inspect {

// One word, such as "assign" or "evacuate".
std::string_view nameOf(rt::MapOperation kind);
std::string_view nameOf(const Step& step);

// The operation as Go-like code, with its values: ages["ann"] = 31.
std::string titleOf(const Operation& operation);

// What came of it, in a sentence or two.
std::string summaryOf(const Operation& operation);

// A sentence without its capital and full stop.
std::string describe(const Step& step);

}  // namespace gomap::inspect
