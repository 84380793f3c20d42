"""Continuous effects (611), as static abilities and as instructions."""
