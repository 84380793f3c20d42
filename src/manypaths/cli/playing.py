"""The commands that play games: sim, goldfish, mana and demo."""

import re
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from manypaths.cli.decks import load_deck
from manypaths.cli.judging import show_result
from manypaths.cli.output import AsJson, Jobs, complain, emit, progress, say, styled
from manypaths.errors import BadInput
from manypaths.workers import cores

_DEMO_GAMES = 50
# The built-in decks are made of hard mana, which is slow to play on the pure Python core.
_DEMO_DECKS = {
    "green": "19 Forest\n4 Mossback Tender\n4 Fenland Adder\n4 Thornwall Sentinel\n"
    "4 Swelling Bramblehorn\n4 Root and Branch\n1 Season of the Long Trail",
    "red": "17 Mountain\n4 Forge Duelist\n4 Slagheap Brute\n4 Kiln Drake\n4 Cinder Dart\n"
    "4 Roadside Ambush\n2 Wayfarer's Staff\n1 Orrin, Ember Herald",
}
_INTERRUPTED = 130
_SHOWN = 10
Games = Annotated[int, typer.Option(min=1, max=1_000_000_000, help="How many games.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Lenient = Annotated[
    bool, typer.Option("--allow-unsupported", help="Leave off the abilities that can't be read.")
]
Ray = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on a Ray cluster: HOST:PORT, auto or local."),
]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with charts.")]
Brawl = Annotated[
    bool, typer.Option("--brawl", help="Play Brawl: 25 life, or 30 in a pod, and a free mulligan.")
]
OnDraw = Annotated[bool, typer.Option("--draw", help="Be on the draw.")]
Players = Annotated[
    int | None, typer.Option(min=2, max=16, help="4 for Commander, and otherwise 2.")
]


@contextmanager
def _ctrl_c() -> Iterator[Callable[[], bool]]:
    """Tells whether Ctrl-C has been pressed. A second press breaks into a game that is stuck."""
    presses: list[int] = []

    def press(number: int, frame: object) -> None:
        presses.append(number)
        if len(presses) > 1:
            raise KeyboardInterrupt

    if threading.current_thread() is not threading.main_thread():
        yield lambda: False
        return
    before = signal.signal(signal.SIGINT, press)
    try:
        yield lambda: bool(presses)
    finally:
        signal.signal(signal.SIGINT, before)


def sim(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="DECK DECK...",
            help="A decklist for each seat; or one, and a folder of opponents, for a gauntlet.",
        ),
    ],
    games: Games = 1000,
    seed: Seed = 0,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            help="planner (the default), heuristic, random, search[:PLAYOUTS] or module:Class."
            " Give it once, or once a seat."
        ),
    ] = None,
    gauntlet: Annotated[
        bool, typer.Option("--gauntlet", help="Play the first deck against each other in turn.")
    ] = False,
    compare: Annotated[
        str | None,
        typer.Option(metavar="DECK", help="Another version of the first deck, on the same games."),
    ] = None,
    jobs: Jobs = None,
    ray: Ray = None,
    max_turns: Annotated[
        int | None, typer.Option(min=1, help="Stop a game after this many turns; 30 a seat.")
    ] = None,
    brawl: Brawl = False,
    allow_unsupported: Lenient = False,
    cards: Annotated[
        bool, typer.Option("--cards", help="Show every card's win rate when drawn.")
    ] = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a CSV file.")] = None,
    html: Html = None,
    save_game: Annotated[
        list[str] | None,
        typer.Option(metavar="N", help="Save a game for replay: 0 is the first; also 0-9, or all."),
    ] = None,
    save_dir: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Where saved games go, and those that met an error."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play decks against each other. The first player rotates."""
    from manypaths.catalog.store import home
    from manypaths.decks.deck import Deck
    from manypaths.lab import files, reports
    from manypaths.lab.simulation import study

    if Path(names[0]).is_dir():
        raise BadInput(f"{names[0]}: for a gauntlet, give the deck first and then the folder")
    decks: list[Deck] = []
    skipped: dict[str, str] = {}
    inputs: list[str | Path] = [*names, *([compare] if compare else [])]
    for name in names:
        if name and Path(name).is_dir():
            more, left_out = files.load_gauntlet(Path(name), allow_unsupported)
            for note in (f"{deck.name}: {remark}" for deck in more for remark in deck.notes):
                typer.echo(styled(f"note: {note}", fg="yellow"), err=True)
            decks, skipped, gauntlet = decks + more, skipped | left_out, True
            inputs += [file for file in Path(name).iterdir() if file.name not in left_out]
        else:
            decks.append(load_deck(name))
    other = None if compare is None else load_deck(compare)
    if other is not None and other.name == decks[0].name:
        other.name += " (compared)"
    keep = files.game_numbers(save_game or (), games)
    folder = save_dir or (Path("saved-games") if keep else home() / "errors")
    for path in filter(None, (csv, html)):
        files.check_writable(path, inputs)
    if csv and html and csv.resolve() == html.resolve():
        raise BadInput(f"{csv}: --csv and --html need different files")
    if keep or save_dir:
        files.check_writable(folder, is_folder=True)

    total = games * (len(decks) - 1 if gauntlet else 1) * (2 if other else 1)
    with _ctrl_c() as pressed, progress("Playing", total) as advance:
        found = study(
            decks, games, seed, bots=bot or "planner", gauntlet=gauntlet, compare=other,
            jobs=jobs or cores(), ray=ray, max_turns=max_turns, allow_unsupported=allow_unsupported,
            brawl=brawl, keep=keep, progress=advance, cancel=pressed,
        )  # fmt: skip
    data = {"skipped": skipped, **found.to_json()}
    data["saved"] = files.save_games(found, folder)
    problems = _write(csv, lambda: reports.to_csv(data), "utf-8-sig")
    problems += _write(html, lambda: reports.to_html(data))
    _show_sim(data, as_json, cards)
    errors = [
        (f"{' vs '.join(matchup.decks)}, " if gauntlet or other else "") + report
        for tally in found.tallies
        for matchup in tally.results
        for report in matchup.to_json()["error_reports"]
    ]
    problems += [
        f"game {game['game']} was not saved: {game['problem']}"
        for game in data["saved"]
        if not game["file"]
    ]
    _finish(errors, data["interrupted"], problems)


def _write(target: Path | None, render: Callable[[], str], encoding: str = "utf-8") -> list[str]:
    """A failure is returned, so that the figures are still shown."""
    from manypaths.lab import files

    try:
        if target is not None:
            files.write(target, render(), encoding)
    except BadInput as error:
        return [str(error)]
    return []


def _show_sim(data: dict[str, Any], as_json: bool, all_cards: bool) -> None:
    from manypaths.cli.figures import show_study

    if as_json:
        emit(data)
        return
    show_study(data, all_cards)
    saved = [game for game in data["saved"] if game["file"]]
    for record in saved[:_SHOWN]:
        why = ", which met an error," if record["error"] else ""
        say(f"Game {record['game']}{why} is saved for `manypaths replay` as {record['file']}")
    if len(saved) > _SHOWN:
        say(f"{len(saved) - _SHOWN:,} more games are saved beside those.")


def _finish(errors: list[str], interrupted: bool, problems: list[str]) -> None:
    for message in errors[:_SHOWN] + problems[:_SHOWN]:
        complain(message)
    raise typer.Exit(_INTERRUPTED if interrupted else 1 if errors else 2 if problems else 0)


def goldfish(
    name: Annotated[str, typer.Argument(metavar="DECK", help="A decklist.")],
    games: Games = 500,
    seed: Seed = 0,
    turns: Annotated[int, typer.Option(min=1, max=40, help="How many turns of its own.")] = 10,
    goal: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="Get this out, in place of winning; repeatable."),
    ] = None,
    draw: OnDraw = False,
    players: Players = None,
    brawl: Brawl = False,
    jobs: Jobs = None,
    ray: Ray = None,
    allow_unsupported: Lenient = False,
    cards: Annotated[bool, typer.Option("--cards", help="Show every card's figures.")] = False,
    html: Html = None,
    as_json: AsJson = False,
) -> None:
    """Play a deck against opponents who do nothing, to see on which turn it wins."""
    from manypaths.cli.figures import show_goldfish
    from manypaths.lab import files, reports
    from manypaths.lab.goldfish import goldfish as play_unopposed

    deck = load_deck(name)
    if html:
        files.check_writable(html, [name])
    with _ctrl_c() as pressed, progress("Playing", games) as advance:
        data = play_unopposed(
            deck, games, seed, turns=turns, goal=goal or (), on_draw=draw, players=players,
            brawl=brawl, allow_unsupported=allow_unsupported, jobs=jobs or cores(), ray=ray,
            progress=advance, cancel=pressed,
        ).to_json()  # fmt: skip
    problems = _write(html, lambda: reports.to_html(data, "goldfish"))
    if as_json:
        emit(data)
    else:
        show_goldfish(data, cards)
    _finish(data["error_reports"], data["interrupted"], problems)


def mana(
    name: Annotated[str, typer.Argument(metavar="DECK", help="A decklist.")],
    games: Games = 2000,
    seed: Seed = 0,
    turns: Annotated[int, typer.Option(min=1, max=40, help="How many turns to report.")] = 8,
    draw: OnDraw = False,
    no_mulligan: Annotated[bool, typer.Option("--no-mulligan", help="Keep every hand.")] = False,
    players: Players = None,
    sweep: Annotated[
        bool, typer.Option("--sweep", help="Try it with up to three lands more and fewer.")
    ] = False,
    lands: Annotated[
        str | None, typer.Option(metavar="N-M", help="Sweep over these numbers of lands.")
    ] = None,
    compare: Annotated[
        str | None, typer.Option(metavar="DECK", help="Another list, on the same shuffles.")
    ] = None,
    jobs: Jobs = None,
    ray: Ray = None,
    allow_unsupported: Lenient = False,
    html: Html = None,
    as_json: AsJson = False,
) -> None:
    """Play a deck alone, to see how well its mana works."""
    from manypaths.cli.figures import show_mana
    from manypaths.lab import files, reports
    from manypaths.lab.mana import analyse_mana

    deck = load_deck(name)
    other = None if compare is None else load_deck(compare)
    if html:
        files.check_writable(html, filter(None, (name, compare)))
    with _ctrl_c() as pressed, progress("Playing", games) as advance:
        data = analyse_mana(
            deck, games, seed, turns=turns, on_draw=draw, mulligans=not no_mulligan,
            players=players, sweep=sweep if lands is None else _land_range(lands), compare=other,
            allow_unsupported=allow_unsupported, jobs=jobs or cores(), ray=ray, progress=advance,
            cancel=pressed,
        ).to_json()  # fmt: skip
    problems = _write(html, lambda: reports.to_html(data, "mana"))
    (emit if as_json else show_mana)(data)
    _finish(data["error_reports"], data["interrupted"], problems)


def _land_range(text: str) -> range:
    found = re.fullmatch(r"([0-9]{1,6})(?: ?[-–] ?([0-9]{1,6}))?", text.strip())
    if found is None:
        raise BadInput(f"--lands takes a number, or a range such as 20-26; not {text!r}")
    fewest, most = sorted((int(found[1]), int(found[2] or found[1])))
    return range(fewest, most + 1)


def demo(as_json: AsJson = False) -> None:
    """Judge an example and simulate a match, on the built-in cards. It needs no data."""
    from manypaths.catalog.pool import Pool, builtin_file
    from manypaths.cli.figures import show_study
    from manypaths.decks.deck import Deck
    from manypaths.lab.simulation import study
    from manypaths.scenarios.judging import judge_text

    example = builtin_file("demo.yaml").read_text("utf-8")
    results = judge_text(example, "demo.yaml", builtin_only=True)
    decks = [Deck.parse(text, name, Pool(builtin_only=True)) for name, text in _DEMO_DECKS.items()]
    match = study(decks, _DEMO_GAMES, seed=1).to_json()
    if as_json:
        emit({"scenarios": [result.to_json() for result in results], **match})
    else:
        for result in results:
            show_result(result)
        show_study(match)
        say("\nThese cards are built in. To play real ones, see: manypaths data import --help")
    broken = match["errors"] or any(result.status != "passed" for result in results)
    raise typer.Exit(1 if broken else 0)


def register(app: typer.Typer) -> None:
    for command in (demo, sim, goldfish, mana):
        app.command()(command)
