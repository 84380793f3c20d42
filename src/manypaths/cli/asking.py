"""The ask command."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from manypaths.cli.output import AsJson, emit, say, say_wrapped
from manypaths.errors import BadInput

if TYPE_CHECKING:
    from manypaths.catalog.store import Store
    from manypaths.explain.asking.answers import Answer

_RULES_SHOWN = 5
_RULINGS_SHOWN = 3


def ask(
    text: Annotated[list[str], typer.Argument(metavar="TEXT")],
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the situations as a scenario file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Ask what happens with some cards. It plays them, and gives the rules and rulings.

    \b
    manypaths ask Humility Opalescence
    manypaths ask "I control Rest in Peace and Blood Artist, and cast Wrath. What happens?"
    """
    from manypaths.catalog.store import Store
    from manypaths.explain.asking import answers

    store = Store()
    answer = answers.ask(" ".join(text), store=store)
    if save is not None:
        _save(answer, save)
    if as_json:
        emit(answer.to_json())
    else:
        _show(answer, store)


def _save(answer: "Answer", path: Path) -> None:
    if not answer.situations:
        answer.notes.append(f"There is no situation to save, so {path} was not written.")
        return
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write("---\n".join(situation.scenario for situation in answer.situations))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from None


def _show(answer: "Answer", store: "Store") -> None:
    from manypaths.catalog.numbering import Numbering

    numbering = Numbering(store)
    if answer.cards:
        say_wrapped(f"Cards: {'; '.join(answer.cards)}", 0, bold=True)
    for note in answer.notes:
        say_wrapped(note, 0, fg="yellow")
    for place, situation in enumerate(answer.situations, 1):
        say()
        say_wrapped(f"{place}. {'As asked: ' * situation.as_asked}{situation.title}", 0, bold=True)
        say_wrapped(situation.answer, 3)
        if situation.rules:
            say(f"   [{', '.join(numbering.all_shown(situation.rules))}]", fg="cyan")
        if situation.assumed:
            say_wrapped(f"Assumed: {'. '.join(situation.assumed)}.", 3, dim=True)
    if answer.rules:
        say("\nRules:", bold=True)
    for number in answer.rules[:_RULES_SHOWN]:
        rule = numbering.rule(number)
        opening = [] if rule is None else re.split(r"(?<=[.”]) (?=[A-Z(])", rule.text)
        say_wrapped(f"{numbering.shown(number)}  {' '.join(opening[:2])}", 2)
    if answer.rulings:
        say("\nRulings:", bold=True)
    for ruling in answer.rulings[:_RULINGS_SHOWN]:
        say_wrapped(f"{ruling.card}, {ruling.date}: {ruling.text}", 2)
        if ruling.overturned_by:
            number = numbering.shown(ruling.overturned_by)
            say_wrapped(f"Overturned by {number}: {ruling.now}.", 4, fg="yellow")
