"""Keywords that stand for triggered abilities of permanents."""

from collections.abc import Callable
from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Condition, Effect, Filter
from manypaths.model.intrinsic import DECAYED, EXALTED
from manypaths.model.mana import letters, parse_cost
from manypaths.oracle.drafts import ByType, Ready
from manypaths.oracle.grammar.keywords.defining import cost_words, define, expand, family, growth
from manypaths.oracle.grammar.keywords.evasion import STRONGER
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ME

keyword, card_keyword = family("triggered")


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


define(keyword, "exalted", "702.83", EXALTED)
define(keyword, "decayed", "702.147", DECAYED)
define(
    keyword,
    "training",
    "702.149",
    _on_attack(s.ITSELF, s.Matches(_ATTACKERS, STRONGER), Ready(growth("trains"))),
)


def _cumulative_upkeep(cost: e.Cost, words: str) -> Ability:
    text = f"pay the cumulative upkeep ({cost_words(words)} for each age counter)"
    pay = e.Pay(cost, s.CountersOn("age", s.THIS), "cumulative upkeep")
    effect = e.then(
        e.PutCounters("age", s.ONE, s.THIS),
        e.May(s.YOU, pay, otherwise=e.Sacrifice(s.THIS), text=text),
    )
    upkeep = s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP)
    return a.Triggered(
        (upkeep,), a.script_of(effect), s.Matches(s.THIS, s.InZone(terms.BATTLEFIELD))
    )


def _upkeep_of_either(one: str, other: str) -> Ability:
    hybrid = parse_cost(f"{{{one}/{other}}}")
    return _cumulative_upkeep(e.Cost(hybrid), f"{{{one}}} or {{{other}}}")


define(
    keyword, "cumulative upkeep <keyword-cost@>", "702.24", lambda cost: _cumulative_upkeep(*cost)
)
define(
    keyword,
    "cumulative upkeep — add <mana@> .",
    "702.24",
    lambda mana: _cumulative_upkeep(e.Cost(actions=(e.AddMana((mana[0],)),)), f"add {mana[1]}"),
    "cumulative upkeep",
)
define(
    keyword,
    "cumulative upkeep <mana> or <mana>",
    "702.24",
    lambda one, other: (
        _upkeep_of_either(letters(one[0]), letters(other[0])) if len(one + other) == 2 else None
    ),
    like="cumulative upkeep {W} or {U}",
)


def _echo(cost: e.Cost, words: str) -> Ability:
    text = f"pay the echo cost ({cost_words(words)})"
    effect = e.May(s.YOU, e.Pay(cost), otherwise=e.Sacrifice(s.THIS), text=text)
    upkeep = s.Pattern(terms.STEP, player=ME, detail=terms.UPKEEP)
    return a.Triggered((upkeep,), a.script_of(effect), s.Matches(s.THIS, s.Is("new this round")))


define(
    keyword,
    "echo <keyword-cost@>",
    "702.30",
    lambda cost: None if cost[0].variable else _echo(*cost),
)
define(
    card_keyword,
    "this creature has echo {x} , where x is <amount@> .",
    "702.30",
    lambda amount: _echo(e.Cost(generic=amount[0]), f"{{X}}, where X is {amount[1]}"),  # 702.1b
    "echo",
)
BEQUEST = (
    "When this permanent dies, you may put a +1/+1 counter on target artifact creature for each"
    " +1/+1 counter on this permanent."
)
_UPKEEP = "At the beginning of your upkeep,"
_VANISHING = (
    f"{_UPKEEP} if this permanent has a time counter on it, remove a time counter from it.",
    "When the last time counter is removed from this permanent, sacrifice it.",
)
_WHEN_ATTACKS = "Whenever this creature attacks,"
_WHEN_ENTERS = "When this permanent enters,"
_WITH_COUNTERS = "This permanent enters with % +1/+1 counters on it."
for _pattern, _number, *_lines in (
    (
        "living weapon",
        "702.92",
        f"{_WHEN_ENTERS} create a 0/0 black Phyrexian Germ creature token, then attach this"
        " permanent to it.",
    ),
    (
        "for mirrodin !",
        "702.163",
        f"{_WHEN_ENTERS} create a 2/2 red Rebel creature token, then attach this permanent to it.",
    ),
    (
        "job select",
        "702.182",
        f"{_WHEN_ENTERS} create a 1/1 colorless Hero creature token, then attach this permanent"
        " to it.",
    ),
    (
        "modular <number@>",
        "702.43",
        _WITH_COUNTERS,
        BEQUEST,
    ),
    (
        "bloodthirst <number@>",
        "702.54",
        "If an opponent was dealt damage this turn, this permanent enters with % +1/+1 counters"
        " on it.",
    ),
    (
        "fabricate <number@>",
        "702.123",
        f"{_WHEN_ENTERS} you may put % +1/+1 counters on it. If you don't, create % 1/1 colorless"
        " Servo artifact creature tokens.",
    ),
    (
        "soulshift <number@>",
        "702.46",
        "When this permanent dies, you may return target Spirit card with mana value % or less"
        " from your graveyard to your hand.",
    ),
    (
        "vanishing <number@>",
        "702.63",
        "This permanent enters with % time counters on it.",
        *_VANISHING,
    ),
    ("vanishing", "702.63", *_VANISHING),
    (
        "fading <number@>",
        "702.32",
        "This permanent enters with % fade counters on it.",
        f"{_UPKEEP} remove a fade counter from this permanent. If you can't, sacrifice this"
        " permanent.",
    ),
    (
        "firebending <number@>",
        "702.189",
        f"{_WHEN_ATTACKS} add % {{R}}. Until end of combat, you don't lose this mana as steps and"
        " phases end.",
    ),
    (
        "ingest",
        "702.115",
        "Whenever this creature deals combat damage to a player, that player exiles the top card"
        " of their library.",
    ),
    (
        "dethrone",
        "702.105",
        "Whenever this creature attacks the player with the most life or tied for most life, put"
        " a +1/+1 counter on it.",
    ),
    (
        "poisonous <number@>",
        "702.70",
        "Whenever this creature deals combat damage to a player, that player gets % poison"
        " counters.",
    ),
    (
        "outlast <mana-cost@>",
        "702.107",
        "%, {T}: Put a +1/+1 counter on this creature. Activate only as a sorcery.",
    ),
    (
        "level up <mana-cost@>",
        "702.87",
        "%: Put a level counter on this permanent. Activate only as a sorcery.",
    ),
    (
        "living metal",
        "702.161",
        "During your turn, this permanent is an artifact creature in addition to its other types.",
    ),
):
    expand(card_keyword if _pattern == "living metal" else keyword, _pattern, _number, *_lines)


def _haunt() -> Ability:
    prey = s.Target(CREATURE, name="haunted")
    script = a.Script((a.Mode(e.Haunt(s.THIS, s.Var(prey.name)), (prey,)),))
    dies = s.Pattern(terms.LEAVE, s.ITSELF, destination=terms.GRAVEYARD)
    resolves = s.Pattern(terms.DEED, s.ITSELF, detail="has resolved")
    haunt = a.Triggered((dies,), script, text="Haunt", keyword="haunt", rule="702.55")
    return ByType(replace(haunt, events=(resolves,), zone=terms.GRAVEYARD), haunt)


define(card_keyword, "haunt", "702.55", _haunt)
