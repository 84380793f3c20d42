"""A person at a game: their seat, the prompts that they see, their moves, and the sandbox."""
