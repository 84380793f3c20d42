"""Playing out a card's goals on a stage, by made-up abilities that no scenario could hold."""
