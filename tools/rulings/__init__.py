"""Scenarios that are written once for a ruling, and fitted to each card that has it."""
