"""Why something happened, or didn't: the trace's deciding lines, and the words of refusals.

Nothing here changes a game. Callers test `g.tracing` first, so a game with no trace pays nothing.
"""
