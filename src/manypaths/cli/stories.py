"""Telling a story in the terminal, with the numbers of the installed rulebook."""

from manypaths.catalog.numbering import Numbering
from manypaths.cli.output import say, say_cited, say_wrapped
from manypaths.engine.state.trace import HEADINGS
from manypaths.scenarios import story
from manypaths.scenarios.story import Line


class Teller:
    """One that is `verbose` folds nothing, and gives each rule's text where it is first cited."""

    def __init__(self, verbose: bool, unfold: bool) -> None:
        self.verbose = verbose
        self.unfold = unfold or verbose
        self.numbering = Numbering()
        self.quoted: set[str] = set()

    def answer(self, answer: str, rules: list[str]) -> None:
        cited = f"  [{', '.join(self.numbering.all_shown(rules))}]" if rules else ""
        say_wrapped(f"In short: {answer}{cited}", 2, bold=True)
        say()

    def tell(self, lines: list[Line]) -> None:
        for group in story.folded(lines):
            if self.unfold:
                for line in group:
                    self._line(line)
            elif group[0].is_routine and len(group) > 1:
                self._line(group[-1], f" (and {len(group) - 1} more routine)")
            else:
                self._line(group[0], f" (×{len(group)})" * (len(group) > 1))
        if self.verbose and not self.numbering.store.has("rules"):
            hint = "  For the rules' text, import the rulebook with: manypaths data import FILE"
            say(hint, dim=True)

    def _line(self, line: Line, remark: str = "") -> None:
        is_heading = line.kind in HEADINGS
        rules = self.numbering.all_shown(line.rules)
        style = {"dim": True} if line.is_routine else {"bold": True} if line.is_deciding else {}
        say_cited(line.text + remark, rules, 2 if is_heading else 4, **style)
        for number in line.rules if self.verbose and not is_heading else []:
            rule = None if number in self.quoted else self.numbering.rule(number)
            self.quoted.add(number)
            if rule is not None:
                say_wrapped(f"{rule.number}: {rule.text}", 8, dim=True)
