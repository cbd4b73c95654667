// Package initialisation: each variable after all that it depends on, and otherwise in source order.
#pragma once

#include "check/session.h"

namespace gomap::check {

// Fills in the unit's initialisers, and reports initialisation cycles. All its function bodies have been checked.
void orderInitializers(Session& session, Unit& unit);

}  // namespace gomap::check
