"""Starting sooner. Most commands are over in a moment, so what they do before beginning counts."""

import atexit
import gc


def hasten() -> None:
    """Most of what a command builds lasts until it exits, so look for garbage less often.

    This is for the command's own process. A program that imports manypaths is left as it is.
    """
    gc.set_threshold(300_000)  # more objects than it takes to load the model and the grammar
    atexit.register(gc.freeze)
