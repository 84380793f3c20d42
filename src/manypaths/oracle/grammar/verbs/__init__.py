"""What players and objects do."""
