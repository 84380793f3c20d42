"""The commands that look things up: card, rule and coverage."""

import re
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from manypaths.cli import asking, data, decks, searching
from manypaths.cli.output import AsJson, Jobs, emit, progress, say, say_wrapped
from manypaths.errors import BadInput
from manypaths.workers import cores

if TYPE_CHECKING:
    from manypaths.catalog.records import RuleRecord
    from manypaths.catalog.store import Store
    from manypaths.explain.card_page import CardPage


def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME")], as_json: AsJson = False
) -> None:
    """Show a card: its text, how it was read, its rulings and the rules that bear on it."""
    from manypaths.catalog.store import Store
    from manypaths.explain import card_page

    page = card_page.card(" ".join(name))
    if as_json:
        emit(page.to_json())
    else:
        _show_card(page, Store())


def _show_card(page: "CardPage", store: "Store") -> None:
    from manypaths.catalog.numbering import Numbering

    for face in page.facts.faces:
        say(f"{face.name}  {face.cost}".strip(), bold=True)
        size = f"{face.power}/{face.toughness}" if face.power else face.loyalty or face.defense
        say_wrapped("\n".join(filter(None, (face.type_line, face.text, size))), 2)
    for status in ("legal", "restricted", "banned"):
        if formats := sorted(name for name in page.legalities if page.legalities[name] == status):
            say_wrapped(f"{status.title()} in {', '.join(formats)}", 2, dim=True)
    if not page.supported:
        say(f"\nNot supported: {page.reason}", fg="yellow")
        if page.left_off:
            say("Where unsupported cards are allowed, it is played without:")
        for ability in page.left_off:
            say_wrapped(ability, 2)
        if page.nearest_wording:
            say(f"The nearest wording that is read: {page.nearest_wording}")
    else:
        say("\nSupported." + " It is read as:" * bool(page.readings), fg="green")
    shown = ""
    by_line = groupby(page.readings, lambda reading: (reading.face, reading.text))
    for (name, text), readings in by_line:
        if len(page.facts.faces) > 1 and name != shown:
            say(f"{(shown := name)}:", fg="cyan")
        say_wrapped(text.split("\n")[0], 2, bold=True)
        for line in [line for reading in readings for line in reading.plain]:
            say_wrapped(line.lstrip(), 4 + len(line) - len(line.lstrip()))
    if page.rulings:
        say("\nRulings:", bold=True)
    numbering = Numbering(store)
    for ruling in page.rulings:
        say_wrapped(f"{ruling.date}: {ruling.text}", 2)
        if change := page.overturned.get(ruling):
            say_wrapped(
                f"Overturned by {numbering.shown(change.rule)}: {change.now}", 4, fg="yellow"
            )
    if page.rules:
        say("\nRules:", bold=True)
    for cited in page.citations:
        opening = re.split(r"(?<=[.”]) (?=[A-Z(])", cited.text or "")[0]
        if re.fullmatch(r"70[12]\.\d+", cited.number) and (term := store.term(opening)):
            opening += f": {term[1].partition(' See rule')[0]}"
        say_wrapped(f"{numbering.shown(cited.number)}  {opening}".strip(), 2)


def rule(
    number: Annotated[list[str], typer.Argument(metavar="NUMBER")], as_json: AsJson = False
) -> None:
    """Show a rule with its subrules and examples, or a term of the glossary."""
    from dataclasses import asdict

    from manypaths.catalog.store import Store

    store = Store()
    found = _rules_called(
        store, re.sub(r"(?i)^(cr|rule) ?(?=\d)", "", " ".join(number)).strip(". ")
    )
    cited = store.cited(found[0].number)
    elsewhere = cited.number if cited and cited.number != found[0].number else None
    if as_json:
        emit({**asdict(found[0]), "subrules": [asdict(subrule) for subrule in found[1:]]})
        return
    for entry in found:
        say_wrapped(f"{entry.number}  {entry.text}", 0)
        for example in entry.examples:
            say_wrapped(example, 4, dim=True)
    if elsewhere:
        say(
            f"What scenario files and JSON call {found[0].number} is {elsewhere} in your rulebook.",
            fg="yellow",
        )


def _rules_called(store: "Store", wanted: str) -> "list[RuleRecord]":
    from difflib import get_close_matches

    from manypaths.catalog.records import RuleRecord

    store.require("rules")
    if term := store.term(wanted):
        return [RuleRecord(*term)]
    found = store.rule(wanted.lower())
    if found and found[0].number == wanted.lower():
        return found
    terms = dict(store.rows("SELECT key, term FROM glossary"))
    close = [repr(terms[match]) for match in get_close_matches(wanted.lower()[:100], terms, 3, 0.7)]
    hint = f"Did you mean {' or '.join(close)}?" if close else "Try: manypaths search"
    raise BadInput(f"the rulebook has no rule or glossary term {wanted[:100]!r}. {hint}")


def coverage(
    format_name: Annotated[
        str | None, typer.Option("--format", help="Only the cards legal in a format.")
    ] = None,
    files: Annotated[
        list[str] | None, typer.Option("--deck", help="Only a deck's cards; repeatable.")
    ] = None,
    top: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only the N with the best EDHREC rank.")
    ] = None,
    limit: Annotated[int, typer.Option(min=0, help="How many blockers to list.")] = 20,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Count the supported cards, and show what blocks the most."""
    from manypaths.catalog.coverage import measure
    from manypaths.catalog.pool import Pool

    names = _names_to_cover(format_name, files or [], top)
    found = measure(Pool(), names, jobs or cores(), partial(progress, "Reading"))
    blockers = found.blockers(limit)
    if as_json:
        counts = {"total": found.total, "supported": found.supported}
        emit({**counts, "unsupported": found.unsupported, "blockers": dict(blockers)})
        return
    say(
        f"{found.supported:,} of {found.total:,} cards are supported"
        f" ({found.supported / max(found.total, 1):.1%}).",
        bold=True,
    )
    if files:
        for name, reason in found.unsupported.items():
            say(f"  {name}: {reason}")
    elif blockers:
        say("What blocks the most cards:")
        for reason, count in blockers:
            say(f"  {count:>5}  {reason}")


def _names_to_cover(format_name: str | None, files: list[str], top: int | None) -> list[str]:
    from manypaths.catalog.search.card_filters import format_named
    from manypaths.catalog.store import Store

    if files and (format_name or top):
        raise BadInput(f"give either {'--format' if format_name else '--top'} or --deck")
    if files:
        return [card.name for file in files for card in decks.load_deck(file).facts.values()]
    store = Store()
    store.require("cards")
    legal_in = format_named(store, format_name) if format_name else None
    return store.card_names(legal_in) if top is None else store.most_played(legal_in)[:top]


def register(app: typer.Typer) -> None:
    for searcher in (asking.ask, searching.search):
        app.command(context_settings=searching.SETTINGS)(searcher)
    for command in (card, rule, decks.deck, coverage):
        app.command()(command)
    app.add_typer(data.app, name="data")
