"""The choices that players make, and how they are asked for."""
