"""The one SQLite file that holds the user's cards, rulings and rules."""

from manypaths.catalog.store.database import HOW_TO_IMPORT, Store, home

__all__ = ["HOW_TO_IMPORT", "Store", "home"]
