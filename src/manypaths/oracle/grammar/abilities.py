"""Whole abilities (113.3)."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter
from manypaths.model.mana import parse_cost
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Gated, Noun, Ready, Watch, Whenever
from manypaths.oracle.grammar import costs
from manypaths.oracle.grammar.happenings import ME
from manypaths.oracle.grammar.kinds import YOURS
from manypaths.oracle.grammar.modes import script
from manypaths.oracle.grammar.predicates import rule
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.triggers import at_step
from manypaths.oracle.parsing.phrases import Phrase

spell = Phrase("spell-ability", "draw a card .")


@spell.rule("<script>")
def _instructions(script: a.Script) -> Ability | None:
    """ "You may cast this card from your graveyard" is a static ability, even on a spell."""
    casts = [it.what for it in tree.walk(script, Ability) if isinstance(it, e.Cast)]
    return None if any(isinstance(it, d.ThisIn) for it in casts) else a.SpellAbility(script)


spell.add(
    "spree <spree-modes>",
    lambda modes: a.SpellAbility(
        a.Script(modes, s.ONE, s.Const(len(modes))), keyword="spree", rule="702.172"
    ),
)
spell.add(
    "tiered <tiers>",
    lambda modes: a.SpellAbility(a.Script(modes), keyword="tiered", rule="702.183"),
)
spell.add(
    "choose up to <number> {p} worth of modes . you may choose the same mode more than once ."
    " <paw-modes>",
    lambda worth, modes: a.SpellAbility(a.Script(modes, s.ZERO, worth, True)),
)

# Activation instructions (602.1b), as the fields they set.
limit = Phrase("limit", "only as a sorcery")
limit.add("only as a sorcery", {"sorcery_speed": True})
limit.add("only once each turn", {"once_each_turn": True})
limit.add("only if <condition>", lambda test: {"only_if": test})
limit.add(
    "no more than <number> times each turn",
    lambda most: {"only_if": s.Compare(s.TimesUsed("activated"), "<", most)},
)
limit.add("only once", {"only_once": True})
limit.add("only as an instant", {"instant_speed": True})
limit.add("only <timing>", lambda test: {"only_if": test})
limit.add(
    "<limit> and <limit>",
    lambda one, two: _both_limits(one, two),
    "only as a sorcery and only once each turn",
)


def _both_limits(one: dict[str, Any], other: dict[str, Any]) -> dict[str, Any] | None:
    if one.keys() & other.keys() == {"only_if"}:
        return one | other | {"only_if": s.AllOf((one["only_if"], other["only_if"]))}
    return None if one.keys() & other.keys() else one | other


def _triggered(
    watch: Watch, condition: Condition | None, body: a.Script, once: str | None
) -> Ability:
    return Whenever(watch, condition, body, once is not None)


def _unconditional(watch: Watch, body: tuple[a.Script, str], once: str | None) -> Ability | None:
    """An "if" straight after the trigger condition is never an ordinary one (603.4)."""
    script, text = body
    return None if text.lower().startswith("if ") else _triggered(watch, None, script, once)


def _on_either(one: Watch, other: Watch, body: tuple[a.Script, str]) -> Any:
    """Each condition may work in a zone of its own (113.6k). No event can meet both."""
    kinds = [{it.kind for it in watch.patterns} for watch in (one, other)]
    both = (_unconditional(one, body, None), _unconditional(other, body, None))
    return None if kinds[0] & kinds[1] or None in both else both


_FIRST_DRAW = s.Compare(s.ThisTurn(s.Pattern(terms.DRAW, player=ME)), "=", s.ONE)


def _first_draw(noun: Noun, body: a.Script) -> tuple[Ability, ...]:
    """603.11."""
    drawn = Watch((s.Pattern(terms.DRAW, noun.filter, player=ME),), only_while=_FIRST_DRAW)
    return a.Static(s.YOU, rule(c.SHOWS_DRAW), _FIRST_DRAW), Whenever(drawn, None, body)


def _chapters(numerals: tuple[int, ...], _: str | None, body: a.Script) -> tuple[Ability, ...]:
    """714.2b."""
    lore = Watch((s.Pattern(terms.COUNTERS, s.ITSELF, detail="lore"),))
    return tuple(Whenever(lore, None, body, chapter=it, rule="714.2b") for it in numerals)


_NUMERALS = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}
Phrase("numeral", "I", lambda token: _NUMERALS.get(token.word))
numerals = Phrase("numerals", "I")
numerals.add("<numeral>", lambda it: (it,))
numerals.add("<numerals> , <numeral>", lambda some, it: (*some, it))

once = Phrase("once", "this ability triggers only once each turn .")
once.add("this ability triggers only once each turn .", "once")

Phrase("bracket", "[", lambda token: token.word if token.word in "[]" else None)


def _additional(first: tuple[e.Cost, str], second: tuple[e.Cost, str] | None) -> Ability:
    if second is None:
        return a.AdditionalCost(_named(first[0]), rule="118.8")
    labels = (first[1], second[1])
    return a.AdditionalCost(
        _named(first[0]), instead=_named(second[0]), labels=labels, rule="118.8"
    )


def _named(cost: e.Cost) -> e.Cost:
    """What an additional cost uses is "paid", to the rest of the text."""
    named: e.Cost = tree.rewrite(
        cost, lambda it: replace(it, name="paid") if isinstance(it, s.Choice) else it
    )
    return named


def _optional(cost: e.Cost) -> a.AdditionalCost:
    return a.AdditionalCost(_named(cost), "optional", keyword="additional", rule="118.8")


def _optional_with_reflex(cost: e.Cost, effect: Effect) -> tuple[Ability, ...]:
    cast = Watch((s.Pattern(terms.CAST, s.ITSELF),), only_while=s.some(s.TimesPaid("additional")))
    return _optional(cost), Whenever(cast, None, a.script_of(effect))


def _discounted(cost: e.Cost, each: Amount) -> Ability:
    return a.AdditionalCost(
        replace(cost, discount=s.Product(s.Product(s.Const(-1), each), s.Count(s.PICKED))),
        rule="118.8",
    )


def _activated(
    cost: e.Cost, body: a.Script, more: tuple[dict[str, Any], ...] | None
) -> Ability | None:
    fields = {name: value for some in more or () for name, value in some.items()}
    if len(fields) < sum(map(len, more or ())):
        return None
    cost = replace(cost, generic=fields.pop("generic", None))
    if "x" in fields:  # 107.3c
        if cost.mana != parse_cost("{X}") or cost.generic or tree.contains(body, s.X):
            return None
        cost = replace(cost, mana=None, variable=False, generic=fields.pop("x"))
    return a.Activated(cost, body, **fields)


def _restricted(ability: Any, keyword: str, number: str, **fields: Any) -> Ability | None:
    if not isinstance(ability, a.Activated) or any(getattr(ability, it) for it in fields):
        return None
    return replace(ability, keyword=keyword, rule=number, **fields)


def _gated(condition: Condition, number: str, found: Any) -> tuple[Ability, ...]:
    abilities = found if isinstance(found, tuple) else (found,)
    return tuple(Gated(condition, it, rule=number) for it in abilities)


def _to_solve(condition: Condition) -> Ability:
    unsolved = s.Compare(s.Marked("solved", s.THIS), "=", s.ZERO)
    solve = a.script_of(e.Designate(s.THIS, "solved"))
    return Whenever(
        at_step(ME, terms.END_STEP), s.AllOf((condition, unsolved)), solve, rule="719.3a"
    )


def _leyline(condition: Condition | None, stocked: Any, then: Effect | None) -> Ability:
    enter = e.Move(s.THIS, terms.BATTLEFIELD, counters=() if stocked is None else (stocked,))
    return a.Leyline(e.then(enter, then or e.NOTHING), condition, rule="103.6a")


def _each_card(noun: Noun, test: Filter) -> Condition:
    deck = s.All(s.both(noun.filter, s.OwnedBy(s.YOU), s.Not(test)), (terms.LIBRARY, terms.COMMAND))
    return s.Compare(s.Count(deck), "=", s.ZERO)


_DECK = s.All(s.OwnedBy(s.YOU), (terms.LIBRARY, terms.COMMAND))
_MINIMUM = s.Depending(s.Matches(_DECK, s.Is("commander")), s.Const(100), s.Const(60))
deck_rule = Phrase("deck-rule", "each creature card in your starting deck is a Cat card")
deck_rule.add("each <basic-noun> in your starting deck is <being>", _each_card)
deck_rule.add("each <basic-noun> in your starting deck has <possession>", _each_card)
deck_rule.add(
    "no <basic-noun> in your starting deck has <possession>",
    lambda noun, test: _each_card(noun, s.Not(test)),
)
deck_rule.add(
    "your starting deck contains at least <number> cards more than the minimum deck size",
    lambda more: s.Compare(s.Count(_DECK), ">=", s.Sum(_MINIMUM, more)),
)

instruction = Phrase("instruction", "activate only as a sorcery .")
instruction.add("activate <limit> .", lambda it: it)
instruction.add(
    "this ability costs <surcharge> if <condition> .",
    lambda amount, test: (
        None if tree.contains(test, s.TargetsOf) else {"generic": s.Depending(test, amount, s.ZERO)}
    ),
)
instruction.add(
    "this ability costs <surcharge> , where x is <amount> .",
    lambda amount, x: {"generic": tree.substitute(amount, s.X(), s.AtLeastZero(x))},
)
instruction.add(
    "x is the mana value of ( that / the exiled ) card .", {"x": s.Stat("mana value", s.Exiled())}
)
instruction.add("any player may activate this ability .", {"anyone": True})
instruction.add("this ability costs <surcharge> .", lambda amount: {"generic": amount})
instructions = Phrase("instructions", instruction.sample)
instructions.add("<instruction>", lambda it: (it,))
instructions.add("<instructions> <instruction>", lambda some, it: (*some, it))


def _alternative(condition: Condition | None, cost: e.Cost) -> Ability:
    return a.AlternativeCost(cost, condition=condition, keyword="alternative", rule="118.9")


ability = Phrase("ability", "{T}: draw a card .")
ability.add("<cost> : <script> [<instructions>]", _activated)
_ATTACKED = s.some(s.ThisTurn(s.Pattern(terms.ATTACK, s.ITSELF)))
ability.add(
    "boast — <ability>",
    lambda it: _restricted(it, "boast", "702.142", once_each_turn=True, only_if=_ATTACKED),
)
_ENTERED = s.some(s.ThisTurn(s.Pattern(terms.ENTER, s.ITSELF)))
ability.add(
    "power-up — <ability>",
    lambda it: (
        _restricted(
            replace(it, cost=replace(it.cost, rebated=_ENTERED)),
            "power-up",
            "702.193",
            only_once=True,
        )
        if isinstance(it, a.Activated)
        else None
    ),
)
_MY_UPKEEP = s.AllOf((s.Matches(s.ActivePlayer(), ME), s.During((terms.UPKEEP,))))
ability.add(
    "forecast — <ability>",
    lambda it: _restricted(it, "forecast", "702.57", once_each_turn=True, only_if=_MY_UPKEEP),
)
ability.add(
    "<keyword> [.] <instructions>",
    lambda found, more: _limited(found, more),
    "Equip {1}. Activate only once each turn.",
)
ability.add(
    "( ~ has / this creature has / ) <keyword> , where x is <amount> .",
    lambda found, x: (
        tuple(tree.substitute(it, s.X(), s.AtLeastZero(x)) for it in found)
        if tree.contains(found, s.X)
        else None
    ),
    "Mobilize X, where X is your life total.",
)


def _limited(found: tuple[Ability, ...], more: tuple[dict[str, Any], ...]) -> Ability | None:
    own = found[0]
    if len(found) > 1 or not isinstance(own, a.Activated):
        return None
    fields = {name: value for some in more for name, value in some.items()}
    cost = replace(own.cost, generic=fields.pop("generic", own.cost.generic))
    return _restricted(replace(own, cost=cost), own.keyword, own.rule, **fields)


ability.add("exhaust — <ability>", lambda it: _restricted(it, "exhaust", "702.177", only_once=True))
for _words, _mark, _least, _number in (
    ("max speed", s.Marked("speed", s.YOU), 4, "702.178"),
    ("solved", s.Marked("solved", s.THIS), 1, "702.169"),
    ("∞", s.Marked("harnessed", s.THIS), 1, "702.186"),
):
    ability.add(
        f"{_words} — <ability>", partial(_gated, s.Compare(_mark, ">=", s.Const(_least)), _number)
    )
ability.add("to solve — <condition> .", _to_solve)
ability.add(
    "companion — <deck-rule> .", lambda test: a.Companion(test, keyword="companion", rule="702.139")
)
ability.add("<this> can be your commander .", lambda _: a.Keyword(rule="903.3a"))
ability.add(
    "a deck can have any number of cards named <name> .",
    lambda _: a.Keyword(rule="113.6n"),
    "A deck can have any number of cards named Wren.",
)
ability.add(
    "<trigger> and <trigger> , <script@> [<once>]",
    lambda one, other, *rest: (
        None
        if None in (both := (_unconditional(one, *rest), _unconditional(other, *rest)))
        else both
    ),
)
ability.add(
    "[<bracket>] <loyalty-cost> [<bracket>] : <script>",
    lambda _, cost, __, body: a.Activated(cost, body, loyalty=True, rule="606.1"),
)


def _meld(_: object, noun: Noun, __: str) -> tuple[Condition, Effect]:
    """701.42. The result is the card's second face."""
    own = s.both(s.InZone(terms.BATTLEFIELD), YOURS, s.OwnedBy(s.YOU))
    partners, pair = s.All(s.both(noun.filter, own, s.Not(s.ITSELF))), s.Var("pair")
    exile = e.Move(s.Bind(pair.name, s.Both(s.THIS, s.Choice(partners))), terms.EXILE)
    both = s.AllOf((s.Matches(s.THIS, own), s.some(s.Count(partners))))
    return both, Ready(e.then(exile, e.Meld(pair)))


melding = Phrase(
    "melding",
    "if you both own and control this land and a creature named Wren, exile them, then meld them"
    " into Roc.",
)
melding.add(
    "if you both own and control <this> and a|an <noun> , exile them , then meld them into <name>"
    " .",
    _meld,
    melding.sample,
)
script.add("<melding>", lambda it: a.script_of(e.If(*it)))
ability.add("<trigger> , <melding>", lambda watch, it: Whenever(watch, it[0], a.script_of(it[1])))
ability.add("<trigger> , if <condition> , <script> [<once>]", _triggered)
ability.add("<trigger> , <script@> [<once>]", _unconditional)
ability.add(
    "when|whenever <watch> or <watch> , <script@>",
    _on_either,
    "when this creature enters or you cast a spell, draw a card.",
)
ability.add(
    "reveal the first card you draw each turn . whenever you reveal a|an <noun> this way ,"
    " <script>",
    _first_draw,
)
ability.add("<numerals> — [<title> —] <script>", _chapters)
ability.add("<replacement>", lambda it: it)
ability.add("<statics>", lambda it: it)
ability.add(
    "as an additional cost to cast this spell , <cost@> or <cost@> .",
    _additional,
    prefer=SET_PHRASE,
)
ability.add(
    "as an additional cost to cast this spell , <cost@> .", lambda it: _additional(it, None)
)
_ADDITIONAL = "as an additional cost to cast this spell ,"
ability.add(f"{_ADDITIONAL} you may <cost> .", _optional)
ability.add(f"{_ADDITIONAL} you may <cost> . when you do , <paragraph>", _optional_with_reflex)
ability.add(
    f"{_ADDITIONAL} you may <cost> . this spell costs <difference> for each"
    " card|creature|permanent exiled|sacrificed|tapped this way .",
    lambda cost, each: _discounted(cost, each) if s.ANY_NUMBER in tree.walk(cost) else None,
    "As an additional cost to cast this spell, you may exile any number of cards from your hand."
    " This spell costs {2} less to cast for each card exiled this way.",
    prefer=SET_PHRASE,
)
ability.add(
    f"{_ADDITIONAL} behold a|an <head> and exile it .",
    lambda it: _additional(
        (
            e.Cost(
                actions=(
                    e.Move(
                        s.Choice(s.All(s.both(it.filter, YOURS), (terms.BATTLEFIELD, terms.HAND))),
                        terms.EXILE,
                    ),
                )
            ),
            "",
        ),
        None,
    ),
    prefer=SET_PHRASE,
)
ability.add(
    "[if <condition> ,] you may <cost> rather than pay this spell 's mana cost .", _alternative
)
ability.add(
    "you may <cost> rather than pay this spell 's mana cost if <condition> .",
    lambda cost, test: _alternative(test, cost),
)
ability.add(
    "you may cast this spell as though it had flash if you pay <mana-cost> more to cast it .",
    lambda more: a.AlternativeCost(
        e.Cost(more, printed=True), timing="instant", keyword="flash", rule="601.3c"
    ),
)
ability.add(
    "you may cast <this> from your graveyard ( if / as long as ) <condition> .",
    lambda _, test: a.AlternativeCost(
        e.Cost(printed=True), terms.GRAVEYARD, test, keyword="alternative", rule="601.3"
    ),
)
ability.add(
    "<ability> if you do , ( it / this creature ) enters <stocked> .",
    lambda it, effect: (
        (
            it,
            a.Replacement(
                s.Pattern(terms.ENTER, s.ITSELF), effect, s.some(s.TimesPaid(it.keyword))
            ),
        )
        if isinstance(it, a.AlternativeCost)
        else None
    ),
    "You may cast this card from your graveyard if you control a Wall."
    " If you do, it enters with a +1/+1 counter on it.",
)
ability.add(
    f"{_ADDITIONAL} you may <cost> . this spell costs <difference> if <condition> .",
    lambda cost, less, test: (
        (replace(_optional(cost), cost=replace(_named(cost), generic=less)))
        if test == s.some(s.TimesPaid("additional"))
        else None
    ),
    "As an additional cost to cast this spell, you may collect evidence 6."
    " This spell costs {2} less to cast if evidence was collected.",
)
ability.add(
    "you may cast <this> from your graveyard by paying <price> [and <paying>]"
    " rather than paying its mana cost .",
    lambda _, price, more: a.AlternativeCost(
        costs.joined(price, more or e.Cost()), terms.GRAVEYARD, keyword="alternative", rule="118.9"
    ),
    prefer=FALLBACK,
)
ability.add(
    "you may cast <this> from your graveyard by <paying> in addition to paying its other costs .",
    lambda _, more: a.AlternativeCost(
        replace(more, printed=True), terms.GRAVEYARD, keyword="alternative", rule="601.3"
    ),
    prefer=FALLBACK,
)
ability.add(
    "if <condition> , you may cast this spell without paying its mana cost .",
    lambda condition: _alternative(condition, e.Cost()),
)
ability.add(
    "if this card is in your opening hand [and <fact>] , you may begin the game with it|~ on the"
    " battlefield [with <some-counters> on it] . [if you do , <statement> .]",
    _leyline,
)
ability.add(
    "you may reveal this card from your opening hand . if you do , <paragraph>",
    lambda effect: a.Leyline(e.then(e.Show(s.THIS, True), effect), rule="103.6b"),
)
ability.add(
    "you may cast this spell as though it had flash"
    " by <paying> in addition to paying its other costs .",
    lambda more: a.AlternativeCost(
        replace(more, printed=True), timing="instant", keyword="flash", rule="601.3c"
    ),
)
for _word in ("bestow", "blitz", "warp"):
    ability.add(
        f"you may cast <this> from your graveyard using its {_word} ability .",
        lambda _, word=_word: d.FromGraveyard(keyword=word),
    )
