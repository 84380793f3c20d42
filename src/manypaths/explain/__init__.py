"""Cards and positions in plain words: how a card was read, and why things are as they are."""
