"""Finding the loop or win that some cards make."""
