"""Whole abilities (113.3)."""
