"""Trigger conditions (603)."""
