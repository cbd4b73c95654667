// Instructions that only the optimiser emits, each standing for a short run of those in instructions.h.
#pragma once

#define GOMAP_FUSED_INSTRUCTIONS(X)
