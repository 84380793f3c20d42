"""More or less of the same thing: life, cards milled, copies of a spell."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.base import Amount, Condition, Filter
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase

more = Phrase("more", "twice that much")
more.add("twice that much|many", s.Product(s.Const(2), s.ThatMuch()))
more.add("three times that much|many", s.Product(s.Const(3), s.ThatMuch()))
more.add("that many plus <number>", lambda number: s.Sum(s.ThatMuch(), number))

# What is said after the thing counted.
adjusted = Phrase("adjusted", "plus one")
adjusted.add("plus <number>", lambda number: s.Sum(s.ThatMuch(), number))
adjusted.add("minus <number>", lambda number: s.Sum(s.ThatMuch(), s.Product(s.Const(-1), number)))

Phrase("in-your-turn", "during your turn").add("during your turn", YOUR_TURN)


def scale(event: s.Pattern, amount: Amount, condition: Condition | None = None) -> Replacement:
    return Replacement(event, e.SetAmount(amount), condition)


def is_same_player(player: Filter | None, they: bool) -> bool:
    """Whether the one who acts instead is the one who would have: "they", or else you."""
    return they != (player == ME)


def halved(rounding: str) -> Amount:
    return s.Half(s.ThatMuch(), rounding == "up")


replacement = Phrase("amount-replacement")
replacement.add("<changed-amount> .", lambda found: found)

changed_amount = Phrase(
    "changed-amount", "if you would gain life, you gain twice that much life instead"
)
changed_amount.include("changed-counters", "changed-tokens")


def _add_scaling(verb: str, some: str, unit: str, kind: int, deed: str = "") -> None:
    def scaled(
        player: Filter, when: Condition | None, they: bool, amount: Amount
    ) -> Replacement | None:
        event = s.Pattern(kind, player=player, detail=deed)
        return scale(event, amount, when) if is_same_player(player, they) else None

    would = f"if <anyone> would {verb} {some} [<in-your-turn>] , [you] ?they {verb}"
    for outcome, like in (
        (f"<more> {unit}", f"twice that much {unit}"),
        (f"that much|many {unit} <adjusted>", f"that much {unit} plus one"),
    ):
        changed_amount.add(
            f"{would} {outcome} instead",
            scaled,
            f"if you would {verb} {some}, {verb} {like} instead",
            SET_PHRASE,
        )


_add_scaling("gain", "life", "life", terms.GAIN_LIFE)
_add_scaling("lose", "life", "life", terms.LOSE_LIFE)
_add_scaling("mill", "one or more cards", "cards", terms.DEED, "mills")
_add_scaling("scry", "a number of cards", "cards", terms.SCRY)

replacement.add(
    "if you would copy a spell one or more times , instead copy it that many times plus an"
    " additional time . you may choose new targets for the additional copy .",
    Replacement(
        s.Pattern(terms.COPY, player=ME), e.AsWell(e.CopySpell(s.SUBJECT, new_targets=True))
    ),
)
