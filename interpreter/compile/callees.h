// What the optimiser may learn of the functions that its own one calls. To look at one is to compile it, though it may
// never run, so its length in source decides whether that is worth the time.
#pragma once

#include <map>
#include <vector>

#include "optimize/optimize.h"

namespace gomap::compile {

class Functions;
struct Unit;

class Callees {
 public:
  explicit Callees(Functions& functions) : functions_(functions) {}

  void optimize(Unit& unit, bool watchesRaces);

 private:
  // What does this function do with this input?
  using Question = std::pair<const Unit*, optimize::Input>;

  const bytecode::Function* codeOf(Unit& unit, uint32_t longest);
  optimize::FateSource fateSource();
  optimize::Fate fateOf(Unit& unit, optimize::Input input);

  Functions& functions_;
  std::map<Question, optimize::Fate> fates_;
  std::vector<Question> open_;  // being answered, the innermost last
  int depth_ = 0;               // of callees that are being looked at, one inside another
};

}  // namespace gomap::compile
