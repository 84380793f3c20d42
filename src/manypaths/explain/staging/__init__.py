"""Making a position in which a card can do each thing that it does, from its abilities."""
