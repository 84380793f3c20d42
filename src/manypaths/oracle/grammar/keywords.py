"""Keyword abilities (702). Most are expanded into the abilities that their rule gives them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Change, Condition, Effect, Filter, Ref
from manypaths.model.intrinsic import KEYWORD_ABILITIES
from manypaths.model.mana import ALL_COLORS, BLACK, COLOR_WORDS, letters, parse_cost
from manypaths.oracle import reading
from manypaths.oracle.drafts import IT, SAME, Noun, ThisIn
from manypaths.oracle.grammar import costs
from manypaths.oracle.grammar.happenings import ME
from manypaths.oracle.grammar.kinds import CREATURE, YOURS, either
from manypaths.oracle.grammar.predicates import rule
from manypaths.oracle.parsing.phrases import PHRASES, Phrase, listing
from manypaths.oracle.parsing.tokens import QUOTE, Token

Abilities = tuple[Ability, ...]
NAMES = {*KEYWORD_ABILITIES, "spree", "tiered"}

# Keywords that work on the battlefield, and so can be granted; and those that can't be.
keyword = Phrase("keyword", "flying")
card_keyword = Phrase("card-keyword", "kicker {2}")


def _label(name: str, number: str, *abilities: Ability) -> Abilities:
    return tuple(replace(ability, keyword=name, rule=number) for ability in abilities)


def define(
    phrase: Phrase, pattern: str, number: str, build: Any, name: str = "", like: str = ""
) -> None:
    """A keyword that stands for an ability or a tuple of them, built from its arguments."""
    label = name or pattern.split(" <")[0]
    NAMES.add(label)

    def action(*arguments: object) -> Abilities | None:
        built = build(*arguments) if callable(build) else build
        abilities = built if isinstance(built, tuple) else (built,)
        return None if built is None else _label(label, number, *abilities)

    phrase.add(pattern, action, like)


def expand(phrase: Phrase, pattern: str, number: str, *lines: str, like: str = "") -> None:
    """A keyword that stands for some lines of Oracle text, in which % is its argument."""
    label = pattern.split(" <")[0]
    NAMES.add(label)

    def action(argument: tuple[object, str] = (None, "")) -> Abilities:
        return _label(label, number, *drafted(*[it.replace("%", argument[1]) for it in lines]))

    phrase.add(pattern, action, like)


def drafted(*lines: str) -> Abilities:
    return tuple(ability for line in lines for ability, _ in reading.draft(line, [], False))


for _name, _ability in KEYWORD_ABILITIES.items():
    _phrase = card_keyword if _ability.bit & terms.OF_SPELLS else keyword
    if _name != "ascend":
        _phrase.add(_name.replace("!", " !"), (_ability,))

# A keyword's cost: mana, or after a dash, anything.
keyword_cost = Phrase("keyword-cost", "{2}")
keyword_cost.add("<mana-cost>", costs.of_mana)
keyword_cost.add("— <cost> .", lambda it: it)


def _own(changes: tuple[Change, ...], condition: Condition | None = None) -> Ability:
    return a.Static(s.THIS, changes, condition)


# Evasion
def _evades(test: Filter) -> Callable[[], Ability]:
    return lambda: _own(rule(c.CANT_BE_BLOCKED, test))


_ARTIFACT = s.OfType(types.ARTIFACT)
_STRONGER = s.Satisfies(s.Compare(s.Stat("power", s.CANDIDATE), ">", s.Stat("power", s.THIS)))
define(keyword, "fear", "702.36", _evades(s.Not(s.Or((_ARTIFACT, s.OfColor(s.Fixed(BLACK)))))))
define(
    keyword,
    "intimidate",
    "702.13",
    _evades(s.Not(s.Or((_ARTIFACT, s.OfColor(s.ColorsOf(s.THIS)))))),
)
define(keyword, "horsemanship", "702.31", _evades(s.Not(s.HasKeyword("horsemanship"))))
define(keyword, "skulk", "702.118", _evades(_STRONGER))
_UNSHADOWED = s.Not(s.HasKeyword("shadow"))
define(
    keyword,
    "shadow",
    "702.28",
    lambda: _own(rule(c.CANT_BE_BLOCKED, _UNSHADOWED) + rule(c.CANT_BLOCK, _UNSHADOWED)),
)
_LAND, _SNOW = s.OfType(types.LAND), s.OfType(types.SNOW)
_WALKED: dict[str, Filter] = {
    **{it.lower(): s.OfSubtype(it) for it in (*types.BASIC_LAND_TYPES, "Desert")},
    **{f"snow {it.lower()}": s.both(_SNOW, s.OfSubtype(it)) for it in types.BASIC_LAND_TYPES},
    **{
        f"{it} land": s.both(s.OfType(types.TYPE_WORDS[it]), _LAND)
        for it in ("snow", "legendary", "artifact")
    },
    "nonbasic land": s.both(s.Not(s.OfType(types.BASIC)), _LAND),
}
define(keyword, "trample over planeswalkers", "702.19", a.Keyword(terms.TRAMPLE))
for _land, _test in _WALKED.items():
    _lands = s.All(s.both(_test, s.ControlledBy(s.DefendingPlayer(s.THIS))))
    define(
        keyword, f"{_land}walk", "702.14",
        lambda lands=_lands: _own(rule(c.CANT_BE_BLOCKED), s.some(s.Count(lands))),
    )  # fmt: skip

# Protection
guard = Phrase("guard", "red")
guard.add("<color>", lambda color: s.OfColor(s.Fixed(color)))
guard.add("( all colors / each color )", s.OfColor(s.Fixed(ALL_COLORS)))
guard.add("multicolored", s.Is("multicolored"))
guard.add("monocolored", s.both(s.OfColor(s.Fixed(ALL_COLORS)), s.Not(s.Is("multicolored"))))
guard.add("the chosen color", s.OfColor(s.ChosenColor()))
guard.add("each of your opponents", s.ControlledBy(s.OPPONENTS))
guard.add(
    "<noun>", lambda it: it.filter if it.plural and it.zones == (terms.STACK,) else None, "spells"
)
guard.add("everything", s.ANYTHING)
guard.add("<head>", lambda noun: noun.filter if noun.plural is not False else None, "artifacts")
guard.add("<guard> [,] and from <guard>", lambda one, other: either([one, other]))
define(
    keyword,
    "protection from <guard>",
    "702.16",
    lambda it: _own(rule(c.PROTECTION, it)),
    "protection",
)
define(
    keyword,
    "hexproof from <guard>",
    "702.11",
    lambda it: _own(rule(c.HEXPROOF_FROM, it)),
    "hexproof",
)


def _protection_of_choice(chooser: Ref, lasts: c.Duration) -> Effect:
    options = [
        e.Apply(SAME, (c.Grant(reading.read_quoted(f"Protection from {word}")),), lasts)
        for word in COLOR_WORDS
    ]
    return e.Either(tuple(COLOR_WORDS), tuple(options), chooser)


for _verbs in ("object-order", "object-deed"):
    PHRASES[_verbs].add(
        "gain(s) protection from the color of <whose> choice <duration>", _protection_of_choice
    )


def _protection_from_chosen() -> tuple[Change, ...]:
    """The color is the one chosen for the effect, whatever object gets the ability."""
    each = [reading.read_quoted(f"Protection from {word}")[0] for word in COLOR_WORDS]
    return (c.GrantByColor(tuple(each), s.ChosenColor()),)


PHRASES["predicate"].add(
    "has|have|gain(s) protection from ( the chosen / that ) color", _protection_from_chosen
)


def ward(cost: e.Cost) -> Ability:
    counter = e.May(s.PLAYER, e.Pay(cost), otherwise=e.Counter(s.OTHER), text="pay the ward cost")
    targeted = s.Pattern(terms.TARGET, s.ITSELF, player=s.Among(s.OPPONENTS))
    return a.Triggered((targeted,), a.script_of(counter))


define(keyword, "ward <keyword-cost>", "702.21", lambda cost: None if cost.variable else ward(cost))
define(keyword, "toxic <number>", "702.164", lambda number: _own(rule(c.TOXIC, amount=number)))

# Triggers
_PUMP = "this creature gets +1/+1 until end of turn."
expand(keyword, "prowess", "702.108", f"Whenever you cast a noncreature spell, {_PUMP}")
expand(
    keyword, "bushido <number@>", "702.45",
    "Whenever this creature blocks or becomes blocked, it gets +%/+% until end of turn.",
    like="bushido 2",
)  # fmt: skip
expand(
    keyword, "flanking", "702.25",
    "Whenever this creature becomes blocked by a creature without flanking, "
    "that creature gets -1/-1 until end of turn.",
)  # fmt: skip
expand(
    keyword, "battle cry", "702.91",
    "Whenever this creature attacks, other attacking creatures get +1/+0 until end of turn.",
)  # fmt: skip
expand(
    keyword, "extort", "702.101",
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and "
    "you gain life equal to the life lost this way.",
)  # fmt: skip
expand(
    keyword, "annihilator <number@>", "702.86",
    "Whenever this creature attacks, defending player sacrifices % permanents.",
)  # fmt: skip
expand(
    keyword, "afflict <number@>", "702.130",
    "Whenever this creature becomes blocked, defending player loses % life.",
)  # fmt: skip
expand(
    keyword, "afterlife <number@>", "702.135",
    "When this permanent dies, create % 1/1 white and black Spirit creature tokens with flying.",
)  # fmt: skip
expand(
    keyword, "mentor", "702.134",
    "Whenever this creature attacks, put a +1/+1 counter on target attacking creature with "
    "power less than this creature's power.",
)  # fmt: skip
for _name, _number, _kind in (("persist", "702.79", "-1/-1"), ("undying", "702.93", "+1/+1")):
    expand(
        keyword, _name, _number,
        f"When this permanent dies, if it had no {_kind} counters on it, return it to the "
        f"battlefield under its owner's control with a {_kind} counter on it.",
    )  # fmt: skip

_ATTACKERS = s.All(s.Is("attacking"))


def _on_attack(attacker: Filter, only_while: Condition, effect: Effect) -> Callable[[], Ability]:
    attacks = (s.Pattern(terms.ATTACK, attacker),)
    return lambda: a.Triggered(attacks, a.script_of(effect), only_while=only_while)


_EXALT = e.Apply(s.SUBJECT, (c.ModifyPT(s.ONE, s.ONE),), c.THIS_TURN)
_GROW = e.PutCounters("+1/+1", s.ONE, s.THIS)
define(
    keyword,
    "exalted",
    "702.83",
    _on_attack(YOURS, s.Compare(s.Count(_ATTACKERS), "=", s.ONE), _EXALT),
)
define(
    keyword, "training", "702.149", _on_attack(s.ITSELF, s.Matches(_ATTACKERS, _STRONGER), _GROW)
)


def _cumulative_upkeep(cost: e.Cost) -> Ability:
    pay = e.Pay(cost, s.CountersOn("age", s.THIS), "cumulative upkeep")
    effect = e.then(
        e.PutCounters("age", s.ONE, s.THIS),
        e.May(s.YOU, pay, otherwise=e.Sacrifice(s.THIS), text="pay the cumulative upkeep"),
    )
    upkeep = s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP)
    return a.Triggered(
        (upkeep,), a.script_of(effect), s.Matches(s.THIS, s.InZone(terms.BATTLEFIELD))
    )


define(keyword, "cumulative upkeep <keyword-cost>", "702.24", _cumulative_upkeep)
define(
    keyword,
    "cumulative upkeep <mana> or <mana>",
    "702.24",
    lambda one, other: (
        _cumulative_upkeep(e.Cost(parse_cost(f"{{{letters(one[0])}/{letters(other[0])}}}")))
        if len(one + other) == 2
        else None
    ),
    like="cumulative upkeep {W} or {U}",
)


def _echo(cost: e.Cost) -> Ability:
    effect = e.May(s.YOU, e.Pay(cost), otherwise=e.Sacrifice(s.THIS), text="pay the echo cost")
    upkeep = s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP)
    return a.Triggered((upkeep,), a.script_of(effect), s.Matches(s.THIS, s.Is("new this round")))


define(keyword, "echo <keyword-cost>", "702.30", lambda it: None if it.variable else _echo(it))
define(
    card_keyword,
    "this creature has echo {x} , where x is <amount> .",
    "702.30",
    lambda amount: _echo(e.Cost(generic=amount)),  # 702.1b
    "echo",
)


# Activated abilities
def _attach(kind: Filter) -> Callable[..., Ability]:
    def build(cost: e.Cost, quality: Filter = s.ANYTHING) -> Ability:
        target = s.Target(s.both(kind, quality, YOURS))
        return a.Activated(cost, a.script_of(e.Attach(s.THIS, target)), sorcery_speed=True)

    return build


define(keyword, "equip <keyword-cost>", "702.6", _attach(CREATURE))
define(
    keyword,
    "equip <kind> <keyword-cost>",
    "702.6",
    lambda it, cost: (
        _attach(CREATURE)(cost, it.filter) if it.filter != s.OfType(types.PLANESWALKER) else None
    ),
)
define(keyword, "fortify <keyword-cost>", "702.67", _attach(s.OfType(types.LAND)))

_DISCARD_THIS = e.Cost(actions=(e.Discard(ThisIn(terms.HAND)),))


def _cycling(cost: e.Cost, effect: Effect) -> Ability:
    return a.Activated(costs.joined(cost, _DISCARD_THIS), a.script_of(effect))


def _typecycling(test: Filter, cost: e.Cost) -> Ability:
    wanted = s.Choice(s.All(s.both(test, s.OwnedBy(s.ACTOR)), (terms.LIBRARY,)))
    search = e.Search((terms.LIBRARY,), (wanted,))
    return _cycling(cost, e.then(search, e.Show(IT, True), e.Move(IT, terms.HAND), e.Shuffle()))


def _cycled_type(token: Token) -> Filter | None:
    subtype = token.word.removesuffix("cycling").title()
    is_type = token.word.endswith("cycling") and types.owning_types(subtype)
    return s.OfSubtype(subtype) if is_type else None


Phrase("typecycling", "Swampcycling", _cycled_type)
define(card_keyword, "cycling <keyword-cost>", "702.29", lambda cost: _cycling(cost, e.Draw(s.ONE)))
define(card_keyword, "<typecycling> <keyword-cost>", "702.29", _typecycling, "cycling")
define(
    card_keyword, "basic landcycling <keyword-cost>", "702.29",
    lambda cost: _typecycling(s.both(s.OfType(types.BASIC), s.OfType(types.LAND)), cost), "cycling",
)  # fmt: skip

# Keywords that the compiler applies to the card itself, or that matter only in building a deck.
define(card_keyword, "changeling", "702.73", a.Keyword)
define(card_keyword, "devoid", "702.114", a.Keyword)
define(card_keyword, "partner", "702.124", a.Keyword)


def _enchant(noun: Noun) -> Ability | None:
    if noun.zones not in ((terms.BATTLEFIELD,), (terms.PLAYERS,)) or noun.among:
        return None
    return a.Enchant(s.Target(noun.filter, noun.zones, name="host"))


define(card_keyword, "enchant <noun>", "702.5", _enchant)
define(card_keyword, "enchant <player-noun>", "702.5", _enchant)

Phrase(
    "quotation",
    '"{T}: Add {C}" ',
    lambda it: reading.read_quoted(it.raw) if it.word == QUOTE else None,
)
Phrase(
    "emblem-text",
    '"You have hexproof" ',
    lambda it: reading.read_quoted(it.raw, True) if it.word == QUOTE else None,
)
listing("emblem-texts", "emblem-text", "and")

granted = PHRASES["granted"]
granted.add(
    "<keyword@>",
    lambda it: None if tree.contains(it[0], (s.ChosenColor, s.X)) else reading.finish(*it),
)
granted.add("<quotation>", lambda abilities: abilities)

any_keyword = Phrase("any-keyword", "flying")
any_keyword.add("<keyword@>", lambda it: it)
any_keyword.add("<card-keyword@>", lambda it: it)

keywords = Phrase("keywords", "flying")
keywords.add("<any-keyword>", lambda it: (it,))
keywords.add("<keywords> ,|; <any-keyword>", lambda some, it: (*some, it))
