"""Answering a question about cards by playing them. docs/ask.md says how."""
