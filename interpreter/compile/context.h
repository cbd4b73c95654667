// What the compilation of all of a program's functions shares.
#pragma once

#include "compile/descriptors.h"
#include "compile/functions.h"
#include "compile/globals.h"
#include "compile/methods.h"
#include "compile/program.h"

namespace gomap::compile {

struct Context {
  check::Checker& checker;
  Options options;

  source::Arena constants;  // the tables that instructions point at
  Descriptors descriptors;
  Functions functions{*this};
  Globals globals{*this};
  Methods methods{*this};
};

}  // namespace gomap::compile
