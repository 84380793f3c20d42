"""The server's limits. docs/web.md states them, and /api/status returns them."""

REQUEST_BYTES = 1_000_000
REQUEST_SECONDS = 30  # for one move, one scenario or one decklist
WORKERS = 3  # such requests at a time
WAITING = 12  # and behind them
OPEN_GAMES = 100
IDLE_DAYS = 30  # a game untouched for this long may make room for a new one
KEPT_DECKS = 200
PLAYERS = 6
MOVES = 2000  # in the judge
RUNNING_JOBS = 2
KEPT_JOBS = 50
JOB_SECONDS = 900
JOB_GAMES = 100_000
SEARCH_SECONDS = 300  # for a combo or a win


def as_json() -> dict[str, int]:
    return {name.lower(): value for name, value in globals().items() if name.isupper()}
