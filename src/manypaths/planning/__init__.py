"""Search within a turn, on the real engine. The solver, combos and the bots share it."""
