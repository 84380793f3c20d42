"""Amounts, conditions and times."""
