"""Phrases that describe or pick out objects and players."""
