"""The judge as a function: of files, text or data, and giving back the game."""

import os
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from manypaths.game.game import Game
from manypaths.scenarios import documents, judging


class Result(judging.Result):
    @cached_property
    def game(self) -> Game | None:
        """The game after the script, to go on from; None if a step could not be played."""
        return None if self._state is None else Game._at(self._state)


def judge(
    path: str | os.PathLike[str] | Mapping[str, Any],
    paths: bool = False,
    max_paths: int = judging.MAX_PATHS,
) -> list[Result]:
    """Play each scenario of a file, a folder or a file's text, or one that is given as data.

    A bad one is a result with its message, too.
    """
    if isinstance(path, Mapping):
        found = [judging.judge_document(documents.document_of(dict(path)), max_paths * paths)]
    elif isinstance(path, str) and re.search(r"\n|\bplayers\"?\s*:", path):
        found = judging.judge_text(path, "scenario", paths, max_paths)
    else:
        found = judging.judge(path, paths, max_paths)
    return [Result(**vars(result)) for result in found]
