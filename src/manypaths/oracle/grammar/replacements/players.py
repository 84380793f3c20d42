"""What a player does instead: "if you would draw a card, ... instead", for every verb's event."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.base import Condition, Effect, Filter
from manypaths.model.replaceable import would
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.nouns.players import is_several
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.verbs.inflection import begins_in
from manypaths.oracle.grammar.verbs.lexicon import Event
from manypaths.oracle.parsing.phrases import Phrase

# A replacement effect that still lacks its instructions.
would_act = Phrase("would-act", "you would draw a card")


one_who_would = Phrase("one-who-would", "you")
one_who_would.add("<anyone>", lambda test: test)
one_who_would.add(
    "<player>", lambda player: None if is_several(player) else s.Among(player), "they", FALLBACK
)


@would_act.rule("<one-who-would> would <player-event@>", would_act.sample)
def _would(player: Filter, said: tuple[Event, str]) -> Replacement | None:
    """Zone changes and damage have wordings of their own, which change the event."""
    event, text = said
    pattern, *others = event.of(player)
    if others or event.role != "player" or event.only_while or not begins_in(text, "plain"):
        return None
    if event.number is not None:
        how, least = event.number
        if how != ">=" or not isinstance(least, s.Const):
            return None
        pattern = replace(pattern, at_least=least.value, merge_subjects=True)
    proposed = would(pattern)
    if proposed is None or proposed.subject is not None or proposed.kind == terms.MOVE:
        return None
    condition = event.amount and s.Compare(s.ThatMuch(), *event.amount)
    return Replacement(proposed, e.NOTHING, condition, instead=True)


def _while(replaced: Replacement, condition: Condition) -> Replacement | None:
    return None if replaced.condition else replace(replaced, condition=condition)


_PAYMENT = s.Pattern(terms.DEED, player=ME, detail=terms.PAYS_LIFE)
_LIBRARY_SIZE = s.Count(s.All(s.OwnedBy(s.YOU), (terms.LIBRARY,)))
would_act.add("you would pay life", Replacement(_PAYMENT, e.NOTHING, instead=True))
would_act.add(
    "you would scry a number of cards",
    Replacement(s.Pattern(terms.SCRY, player=ME), e.NOTHING, instead=True),
)
would_act.add(
    "you would learn",
    Replacement(s.Pattern(terms.DEED, player=ME, detail="learns"), e.NOTHING, instead=True),
)
would_act.add("<would-act> while <fact>", _while)
would_act.add(
    "<would-act> while your library has at least that many cards in it",
    lambda replaced: _while(replaced, s.Compare(_LIBRARY_SIZE, ">=", s.ThatMuch())),
)


def _with(replaced: Replacement, effect: Effect, optional: bool = False) -> Replacement | None:
    """If "may ... instead" is declined, the event happens; so that "may" is no instruction."""
    if isinstance(effect, e.May) and effect.optional:
        return None
    return replace(replaced, effect=effect, optional=optional)


def _skipped(replaced: Replacement, effect: Effect, optional: bool = False) -> Replacement | None:
    return _with(replaced, effect, optional) if replaced.event.kind == terms.DRAW else None


replacement = Phrase("player-replacement")
replacement.add(
    "if <would-act> , <sentences-instead>",
    lambda replaced, sentences: _with(replaced, sentences.effect()),
    prefer=FALLBACK,
)
replacement.add("if <would-act> , instead <paragraph>", _with, prefer=FALLBACK)
replacement.add(
    "if <would-act> , you may instead <paragraph>",
    lambda replaced, effect: _with(replaced, effect, True) if replaced.event.player == ME else None,
)
replacement.add(
    "if <would-act> , you may <orders> instead .",
    lambda replaced, effect: _with(replaced, effect, True) if replaced.event.player == ME else None,
)
replacement.add(
    "if <would-act> , you may skip that draw instead .",
    lambda replaced: _skipped(replaced, e.NOTHING, True) if replaced.event.player == ME else None,
)
replacement.add(
    "if <would-act> , ( skip / that player skips ) that draw instead .",
    lambda replaced: _skipped(replaced, e.NOTHING),
)
replacement.add("if <would-act> , instead that player skips that draw and <clauses> .", _skipped)


def _no_gain(replaced: Replacement) -> Replacement | None:
    return replaced if replaced.event.kind == terms.GAIN_LIFE else None


replacement.add(
    "if <would-act> , ( that player gains / you gain ) no life instead .",
    _no_gain,
    "If a player would gain life, that player gains no life instead.",
)


def _first_draw(draw: s.Pattern, effect: Effect) -> Replacement:
    """One that was replaced has been a time that they would draw."""
    replaced = s.Pattern(
        terms.DEED, player=ME, detail="has a draw replaced", at_least=int(bool(draw.detail))
    )
    earlier = s.Sum(s.Occurrences(draw), s.Occurrences(replaced))
    return Replacement(draw, effect, s.Compare(earlier, "=", s.ZERO), instead=True)


counted_draws = Phrase("counted-draws", "each turn")
counted_draws.add("each turn", s.Pattern(terms.DRAW, player=ME))
counted_draws.add(
    "each turn except the first card you draw during each of your draw steps",
    s.Pattern(terms.DRAW, player=ME, detail="other"),
)
replacement.add(
    "the first time you would draw a card <counted-draws> , instead <paragraph>", _first_draw
)
replacement.add(
    "the first time you would draw a card <counted-draws> , <statement> instead .", _first_draw
)
replacement.add(
    "if you would draw one or more cards , you draw that many cards plus <number> instead .",
    lambda more: Replacement(
        s.Pattern(terms.DEED, player=ME, detail="draws cards"),
        e.SetAmount(s.Sum(s.ThatMuch(), more)),
    ),
)
replacement.add(
    "you may look at an additional <number> cards each time you surveil .",
    lambda more: Replacement(
        s.Pattern(terms.SURVEIL, player=ME),
        e.SetAmount(s.Sum(s.ThatMuch(), more)),
        optional=True,
        rule="701.25b",
    ),
)
replacement.add(
    "you gain life rather than lose life from radiation .",
    Replacement(
        s.Pattern(terms.LOSE_LIFE, player=ME, detail="radiation"),
        e.GainLife(s.ThatMuch()),
        instead=True,
        rule="728.1a",
    ),
)


def _skipped_for(what: str, condition: Condition | None, effect: Effect) -> Replacement:
    begins = s.Pattern(terms.STEP, player=ME, detail=what)
    reward = e.Afterwards(effect)
    return Replacement(begins, reward, condition, instead=True, optional=True, rule="614.10b")


replacement.add(
    "if you would begin your turn while <condition> , you may skip that turn instead . if you do ,"
    " <clauses> .",
    lambda test, effect: _skipped_for("turn", test, effect),
)
replacement.add(
    "if you would begin your draw step , you may skip that step instead . if you do , <clauses> .",
    lambda effect: _skipped_for(terms.DRAW_STEP, None, effect),
)
replacement.include("dice-replacement")
replacement.add(
    "if you would roll one or more dice , instead roll that many dice plus one"
    " and ignore the lowest roll .",
    Replacement(
        s.Pattern(terms.DEED, player=ME, detail="would roll"),
        e.SetAmount(s.Sum(s.ThatMuch(), s.ONE)),
    ),
)


def _for_a_turn(replaced: Replacement, effect: Effect, once: bool = False) -> Effect | None:
    whole = _with(replaced, effect)
    return None if whole is None else e.Establish(whole, c.THIS_TURN, once)


statement = Phrase("player-statement")
statement.add(
    "the next time <would-act> this turn , ( <simple-clauses> instead / instead <simple-clauses> )",
    lambda replaced, effect: _for_a_turn(replaced, effect, True),
)
statement.add("if <would-act> this turn , <simple-clauses> instead", _for_a_turn, prefer=FALLBACK)


@statement.rule("<duration> , if <would-act> , instead that player skips that draw and <clauses>")
def _skipped_for_a_time(lasts: c.Duration, replaced: Replacement, effect: Effect) -> Effect | None:
    whole = _skipped(replaced, effect)
    return None if whole is None else e.Establish(whole, lasts)


statement.add(
    "if <would-act> this turn , that player gains no life instead",
    lambda replaced: _no_gain(replaced) and _for_a_turn(replaced, e.NOTHING),
    "if a player would gain life this turn, that player gains no life instead",
)
