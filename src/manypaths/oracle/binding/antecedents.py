"""For the grammar's imports, until they name `oracle.filters`."""

from manypaths.oracle.filters import conjuncts, implied_types

__all__ = ["conjuncts", "implied_types"]
