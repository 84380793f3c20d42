"""Finding a win in a given position."""
