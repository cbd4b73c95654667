// What one run of the program was seen to do.
#pragma once

#include <string>

#include "shake/order.h"

namespace gomap::shake {

struct Result {
  std::string output;
  std::string errors;
  std::string ending;  // "exit status 0"
  Sites sites;         // those that had a choice of order
};

}  // namespace gomap::shake
