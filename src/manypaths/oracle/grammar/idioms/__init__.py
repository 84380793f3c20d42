"""Sentences that are one of a kind, said with general nodes."""
