"""For the grammar's imports, until they name `repetition`."""

from manypaths.oracle.binding.repetition import multiplied

__all__ = ["multiplied"]
