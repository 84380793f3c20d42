"""Triggered abilities (603), and Sagas' chapters (714)."""

from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Effect, Ref
from manypaths.model.mana import ManaCost
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun, Ready, Watch, Whenever
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_OR_WAS_A_PERMANENT, ME, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase

_NUMERALS = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}
Phrase("numeral", "I", lambda token: _NUMERALS.get(token.word))

numerals = Phrase("numerals", "I")
numerals.add("<numeral>", lambda chapter: (chapter,))
numerals.add("<numerals> , <numeral>", lambda earlier, chapter: (*earlier, chapter))

once = Phrase("once", "this ability triggers only once each turn .")
once.add("this ability triggers only once each turn .", {"once_each_turn": True})
once.add("this ability triggers only once .", {"once_each_turn": True, "only_once": True})
once.add(
    "this ability triggers only <times-over> each turn .",
    lambda times: (
        {"once_each_turn": True, "times_each_turn": times.value}
        if isinstance(times, s.Const)
        else None
    ),
)


def _triggered(
    watch: Watch, condition: Condition | None, body: a.Script, once: dict[str, Any] | None
) -> Ability:
    return Whenever(watch, condition, body, **(once or {}))


def _unconditional(
    watch: Watch, body: tuple[a.Script, str], once: dict[str, Any] | None
) -> Ability | None:
    """An "if" straight after the trigger condition is never an ordinary one (603.4)."""
    script, text = body
    return None if text.lower().startswith("if ") else _triggered(watch, None, script, once)


ability = Phrase("triggered-ability")


@ability.rule("<trigger> and <trigger> , <script@> [<once>]")
def _on_both(one: Watch, other: Watch, *rest: Any) -> tuple[Ability | None, ...] | None:
    if one.patterns[0].subject == s.ITSELF:  # "when this enters and whenever it attacks"
        other = tree.substitute(other, s.Among(d.IT), s.ITSELF)
        if _has_no_objects(other, rest[0][0]):
            rest = ((tree.substitute(rest[0][0], d.IT, s.THIS), rest[0][1]), *rest[1:])
    both = _unconditional(one, *rest), _unconditional(other, *rest)
    return None if None in both else both


def _has_no_objects(watch: Watch, body: a.Script) -> bool:
    """Whether neither an event nor what follows from it has anything else that "it" might be."""
    is_bare = not any(pattern.subject or pattern.other for pattern in watch.patterns)
    return is_bare and all(
        isinstance(mode.effect, e.PutCounters) and mode.effect.on == d.IT for mode in body.modes
    )


melding = Phrase(
    "melding",
    "if you both own and control this land and a creature named Wren, exile them, then meld them"
    " into Roc.",
)


def _meld(_: object, noun: Noun, __: str, attacking: bool = False) -> tuple[Condition, Effect]:
    """701.42. The result is the card's second face."""
    own = s.both(s.InZone(terms.BATTLEFIELD), YOURS, s.OwnedBy(s.YOU))
    own = s.both(own, s.Is("attacking")) if attacking else own
    partners, pair = s.All(s.both(noun.filter, own, s.Not(s.ITSELF))), s.Var("pair")
    exile = e.Move(s.Bind(pair.name, s.Both(s.THIS, s.Choice(partners))), terms.EXILE)
    both = s.AllOf((s.Matches(s.THIS, own), s.some(s.Count(partners))))
    return both, Ready(e.then(exile, e.Meld(pair, attacking)))


def _meld_for(this: object, noun: Noun, price: ManaCost, name: str) -> tuple[Condition, Effect]:
    both, meld = _meld(this, noun, name)
    return both, e.May(s.YOU, e.Pay(e.Cost(price)), meld, text=f"pay {price.text}")


def _meld_if(test: Condition, *pair: Any) -> tuple[Condition, Effect]:
    both, meld = _meld(*pair)
    return s.AllOf((test, both)), meld


_PAIR = "you both own and control <this> and a|an <noun>"
_MELD = "exile them , then meld them into <name> ."
melding.add(f"if {_PAIR} , {_MELD}", _meld, melding.sample)
melding.add(
    f"if <condition> and {_PAIR} , {_MELD}",
    _meld_if,
    melding.sample.replace("if ", "if it's your turn and "),
)
melding.add(
    f"if {_PAIR} , you may pay <mana-cost> . if you do , {_MELD}",
    _meld_for,
    melding.sample.replace("exile", "you may pay {1}. If you do, exile"),
)
ability.add(
    "<trigger> , <paragraph> if <this> and a <noun> are attacking , and you both own and control"
    f" them , {_MELD} it enters tapped and attacking .",
    lambda watch, first, this, noun, name: Whenever(
        watch, None, a.script_of(e.then(first, e.If(*_meld(this, noun, name, True))))
    ),
    "Whenever you attack, draw a card. If this creature and a creature named Wren are attacking,"
    " and you both own and control them, exile them, then meld them into Roc. It enters tapped and"
    " attacking.",
)
ability.add(
    "<trigger> , <melding>", lambda watch, meld: Whenever(watch, meld[0], a.script_of(meld[1]))
)
ability.add("<trigger> , if <condition> , <script> [<once>]", _triggered)
ability.add("<trigger> , <script@> [<once>]", _unconditional)
_AIMS = s.Satisfies(s.some(s.Count(s.TargetsOf(s.CANDIDATE))))
ability.add(
    "whenever you cast a spell with one or more targets , <script>",
    lambda body: Whenever(
        Watch((s.Pattern(terms.CAST, s.both(s.Is("spell"), _AIMS), player=ME),)),
        None,
        tree.substitute(body, d.Tallied(), s.Count(s.TargetsOf(s.SUBJECT))),
    ),
    prefer=SET_PHRASE,
)


@ability.rule(
    "whenever you cast a|an <noun> with one or more <color> mana symbols in its mana cost ,"
    " <script>",
    "Whenever you cast a spell with one or more red mana symbols in its mana cost, draw a card.",
)
def _for_its_symbols(spell: d.Noun, color: int, body: a.Script) -> Whenever | None:
    """ "That many" is how many there are."""
    has_some = s.Satisfies(s.some(s.ManaSymbols(s.Fixed(color), s.CANDIDATE)))
    watch = Watch((s.Pattern(terms.CAST, s.both(spell.filter, has_some), player=ME),))
    script = tree.substitute(body, d.Tallied(), s.ManaSymbols(s.Fixed(color), s.SUBJECT))
    return Whenever(watch, None, script) if spell.zones == (terms.STACK,) else None


def _from_either_zone(
    watch: Watch, _: object, other: terms.Zone, body: a.Script
) -> tuple[Ability, ...]:
    """One ability for each zone. If its source changes zones, it is a new object (400.7)."""
    zones: tuple[terms.Zone, ...] = (terms.BATTLEFIELD, other)
    return tuple(Whenever(watch, s.Matches(s.THIS, s.InZone(zone)), body) for zone in zones)


other_zone = Phrase("other-zone", "the command zone")
other_zone.add("the command zone", terms.COMMAND)
other_zone.add("your graveyard", terms.GRAVEYARD)
ability.add(
    "<trigger> , if <this> is in <other-zone> or on the battlefield , <script>", _from_either_zone
)


@ability.rule(
    "<trigger> , <script> this ability triggers only if <this> is on the battlefield or if <this>"
    " is in <other-zone> and <fact> ."
)
def _also_elsewhere(
    watch: Watch, body: a.Script, _: object, this: Ref, zone: terms.Zone, test: Condition
) -> tuple[Ability, ...] | None:
    """That is checked only as it triggers."""
    there = replace(watch, only_while=s.AllOf((s.Matches(this, s.InZone(zone)), test)))
    return None if watch.only_while else (Whenever(watch, None, body), Whenever(there, None, body))


ability.add(
    "whenever you cycle this card or cycle another card while <this> is on the battlefield ,"
    " <script>",
    lambda _, body: tuple(
        Whenever(Watch((s.Pattern(terms.CYCLE, card, player=ME),)), None, body)
        for card in (s.ITSELF, None)
    ),
    prefer=SET_PHRASE,
)


def _on_any(watches: tuple[Watch, ...], body: tuple[a.Script, str]) -> Any:
    """Each condition may work in a zone of its own (113.6k), and so is an ability of its own."""
    if s.Related("haunted by", s.THIS) in tree.walk(watches):  # the haunted creature is gone
        body = tree.substitute(body[0], d.ANOTHER, s.Not(s.ITSELF)), body[1]
    triggers = tuple(_unconditional(watch, body, None) for watch in watches)
    return None if None in triggers else triggers


ability.add(
    "when|whenever <watches> , <script@>",
    _on_any,
    "when this creature enters or you cast a spell, draw a card.",
)
_FIRST_DRAW = s.Compare(s.Occurrences(s.Pattern(terms.DRAW, player=ME)), "=", s.ONE)


revealed_draw = Phrase("revealed-draw", "each turn")
revealed_draw.add("each turn", _FIRST_DRAW)
revealed_draw.add("on each of your turns", s.AllOf((YOUR_TURN, _FIRST_DRAW)))
Phrase("on-revealing", "whenever you reveal a land card this way , draw a card .").add(
    "whenever you reveal a|an <noun> this way , <script>", lambda *said: said
)


@ability.rule("reveal the first card you draw <revealed-draw> . <on-revealing> [<on-revealing>]")
def _first_draw(is_due: Condition, *results: tuple[Noun, a.Script] | None) -> tuple[Ability, ...]:
    """603.11."""
    triggers = [
        Whenever(
            Watch((s.Pattern(terms.DRAW, card.filter, player=ME),), only_while=is_due), None, body
        )
        for card, body in filter(None, results)
    ]
    return a.Static(s.YOU, rule(RuleKind.SHOWS_DRAW), is_due), *triggers


@ability.rule(
    "you may reveal the first card you draw <revealed-draw> as you draw it . whenever you reveal"
    " a|an <noun> this way , copy that card and you may cast the copy . that copy costs"
    " <difference> ."
)
def _copying_first_draw(is_due: Condition, card: Noun, change: Amount) -> tuple[Ability, ...]:
    revealing = s.Pattern(terms.DEED, card.filter, s.ITSELF, detail="is revealed as drawn")
    copy = e.CopyCard(s.SUBJECT, "copy", in_hand=True)
    cast = e.Cast(s.Var(copy.name), a.Permission(RuleKind.MAY_CAST, extra=e.Cost(generic=change)))
    script = a.script_of(Ready(e.then(copy, e.May(s.YOU, cast, text="cast the copy"))))
    return (
        a.Static(s.YOU, rule(RuleKind.MAY_SHOW_DRAW), is_due),
        Whenever(Watch((revealing,)), None, script),
    )


def _chapters(numerals: tuple[int, ...], _: str | None, body: a.Script) -> tuple[Ability, ...]:
    """714.2b."""
    lore = Watch((s.Pattern(terms.COUNTERS, s.ITSELF, detail="lore"),))
    return tuple(Whenever(lore, None, body, chapter=chapter, rule="714.2b") for chapter in numerals)


ability.add("<numerals> — [<title> —] <script>", _chapters)


@ability.rule(
    "<replacement> when it enters this way , <script>",
    "This creature escapes with a +1/+1 counter on it. When it enters this way, draw a card.",
)
def _on_entering_so(entry: Any, body: a.Script) -> tuple[Ability, ...] | None:
    """603.11."""
    own = s.Pattern(terms.ENTER, s.ITSELF)
    if (
        not isinstance(entry, a.Replacement)
        or entry.event != own
        or not isinstance(entry.effect, e.EnterWith)
    ):
        return None
    return entry, Whenever(Watch((own,), only_while=entry.condition), None, body)


@ability.rule(
    "<trigger> , if you attacked with exactly one other creature this combat , <script>",
    prefer=SET_PHRASE,
)
def _with_one_fellow(watch: Watch, body: a.Script) -> Ability:
    attack = s.Pattern(terms.ATTACK, s.Not(s.ITSELF), player=ME)
    others = s.Involved(attack, span=s.Span("this combat"))
    that = d.Pronoun("that", CREATURE, terms.BATTLEFIELD)
    return Whenever(
        watch,
        s.Compare(s.Count(others), "=", s.ONE),
        tree.substitute(body, that, s.All(s.Among(others))),
    )


@ability.rule(
    "whenever you manifest dread , put a card you put into your graveyard this way <destination> ."
)
def _recovering_the_other(to: e.Move) -> Ability:
    dread = s.Pattern(terms.DEED, player=ME, detail="manifests dread")
    return Whenever(Watch((dread,)), None, a.script_of(replace(to, what=s.Choice(s.OTHER))))


@ability.rule(
    "whenever an opponent puts one or more counters on a|an <basic-noun> they control , they"
    " <order> .",
    "Whenever an opponent puts one or more counters on a creature they control, they draw a card.",
    SET_PHRASE,
)
def _on_their_own(noun: Noun, action: Effect) -> Ability:
    placing = s.Pattern(
        terms.COUNTERS, s.both(IS_OR_WAS_A_PERMANENT, noun.filter), s.Among(s.OPPONENTS)
    )
    watch = Watch((placing,), only_while=s.Matches(s.SUBJECT, s.ControlledBy(s.OTHER)))
    return Whenever(watch, None, a.script_of(e.Do(s.ControllerOf(s.OTHER), action)))
