// What Go predeclares: the basic types, the universe scope and package unsafe.
#pragma once

#include "types/scope.h"

namespace gomap::types {

const Basic* basic(BasicKind kind);
inline const Basic* invalidType() { return basic(BasicKind::Invalid); }

struct Universe {
  Scope* scope;
  Package* unsafe;
  const Basic* byte;
  const Basic* rune;
  const Alias* any;
  const Interface* emptyInterface;
  const Named* error;
  const Named* comparable;
  const Tuple* emptyTuple;
  Const* iota;
  Nil* nil;
};

const Universe& universe();

}  // namespace gomap::types
