"""For the grammar's imports, until they name `oracle.drafts`."""

from manypaths.oracle.drafts import REST_OF_GAME, SEARCHED_PLAYER

__all__ = ["REST_OF_GAME", "SEARCHED_PLAYER"]
