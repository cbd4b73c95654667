println()
