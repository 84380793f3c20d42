"""Saying filters as nouns, and the references that are made of them."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from manypaths.explain.plain import choices
from manypaths.explain.plain.english import (
    NOT_PRESENT,
    clause,
    listed,
    plain_form,
    plural,
    possessive,
    with_article,
)
from manypaths.explain.plain.simplifying import parts_of, took_part
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Filter, Ref
from manypaths.model.mana import ALL_COLORS, color_words, each_type
from manypaths.model.types import CARD_TYPES, PERMANENT, type_words

# The places of words before and at a noun: "tapped red Elf creature token".
_STATUS, _COLOR, _SUBTYPE, _TYPE, _KIND = range(5)
_KINDS = ("player", "spell", "token", "commander", "copy", "monarch")
_STATUSES = {
    "single target": "with a single target",
    "with a Phyrexian symbol": "with a Phyrexian symbol in its mana cost",
    "repeats a symbol": "with the same symbol twice in its mana cost",
    "variable": "with {X} in its mana cost",
    "new": "that is summoning sick",
    "cast": "that was cast",
    "new this round": "that has come under its controller's control since their last upkeep began",
    "being cast": "that is being cast",
    "resolving": "that is resolving",
    "being activated": "that is being activated",
    "variable ability": "with {X} in its activation cost",
    "initiative": "that has the initiative",
    "adventurer": "that has an Adventure",
    "omen card": "that has an Omen",
    "one target": "that targets only one thing",
    "arriving": "that is entering the battlefield",
    "innately a creature": "that is a creature apart from effects on its types",
    "with a nonmana ability": "with an activated ability that isn't a mana ability",
    "with an activated ability": "with an activated ability",
    "attacked": "that is being attacked",
    "without abilities": "with no abilities",
    "on an extra turn": "that is taking an extra turn",
    "after an extra turn": "that has begun an extra turn this game",
    "not yet gone": "that has not left the battlefield",
    "noted in a draft": "whose name or type was noted in a draft",
    "settled": "that its controller has had since their turn began",
    "tap ability": "with {T} in its cost",
    "with a tap ability": "with an activated ability that has {T} in its cost",
    "able to be sacrificed": "that can be sacrificed",
    "able to gain life": "that can gain life",
    "able to lose life": "that can lose life",
    "able to beam up": "that can be beamed up",
    "mana source": "with a mana ability",
    "at leisure": "that could cast a sorcery",
}
_IN_PLAY = (s.InZone(terms.BATTLEFIELD, formerly=True), s.InZone(terms.BATTLEFIELD))
_OWNED_BY_ITS_CONTROLLER = (
    s.Satisfies(s.Matches(s.CANDIDATE, s.OwnedBy(s.ControllerOf(s.CANDIDATE)))),
    s.Satisfies(s.Matches(s.OwnerOf(s.CANDIDATE), s.Among(s.ControllerOf(s.CANDIDATE)))),
)
_DENIED_IN_A_CLAUSE = (s.Is("mana ability"), s.Is("monarch"), s.Is("copy"))
_CLAUSES = {
    "OfChosenType": "of the chosen type[own? (their own)]",
    "OfColor": "of {colors:any_color}",
    "InZone": "that [formerly?is or was][!formerly?is] {zone:within}",
    "HasKeyword": "with {keyword}",
    "Named": "named {name}",
    "SharesName": "with the same name as {other:any}",
    "Shares": "that shares {quality:one} with {other:any}",
    "Chose": "with the chosen {what}",
    "AsPrinted": "that, as printed, is {part}",
    "TargetsOnly": "that can target only a {subtype}",
    "CostIs": "with the mana cost {text}",
    "CastFrom": "that was cast from {zone:zone}",
    "MovedTo": "that went to {zone:zone}",
    "AbleToEnter": "that could be put onto the battlefield",
    "CanProduce": "that could produce {types}",
    "AttachedTo": "attached to {host:any}",
}
_NEGATIONS = {
    "with no ": "with ",
    "with ": "without ", "that is ": "that is not ", "that was ": "that was not ",
    "that shares ": "that does not share ", "that went ": "that did not go ",
    "that has ": "that does not have ", "that could ": "that could not ",
}  # fmt: skip
_DEFAULT_NOUNS = {
    terms.BATTLEFIELD: "permanent",
    terms.PLAYERS: "player",
    terms.STACK: "spell or ability",
}
# What follows a noun, for what has some relation to another thing.
_RELATIONS = {
    "brought by": "put onto the battlefield by {}", "able to enchant": "that could enchant {}",
    "enchantable by": "that {} could enchant",
}  # fmt: skip
_EVENT_NOUNS = {
    terms.CAST: "spell", terms.DRAW: "card", terms.DISCARD: "card", terms.CYCLE: "card",
    terms.ATTACK: "creature", terms.BLOCK: "creature", terms.ENTER: "permanent",
    terms.LEAVE: "permanent", terms.SACRIFICE: "permanent", terms.DAMAGE: "source",
}  # fmt: skip
_HOSTS = {"this Equipment": "the equipped creature", "this Aura": "what this Aura enchants"}
_RECALLED = {
    "paid": "the object used to pay for this", "gifted": "the player who was promised the gift",
    "convoked": "the creatures that convoked this", "delved": "the cards exiled for its delve",
}  # fmt: skip
_ZONES = {
    terms.BATTLEFIELD: "the battlefield", terms.STACK: "the stack", terms.EXILE: "exile",
    terms.COMMAND: "the command zone", terms.OUTSIDE: "outside the game", terms.NOWHERE: "any zone",
}  # fmt: skip


def zone_words(zone: str) -> str:
    return _ZONES.get(zone) or with_article(zone)


def within(zone: str) -> str:
    joint = {terms.BATTLEFIELD: "on ", terms.STACK: "on ", terms.OUTSIDE: ""}.get(zone, "in ")
    return joint + zone_words(zone)


@dataclass
class Noun:
    """`heads` are alternatives, which share the words `before` and the clauses `after` them.

    `otherwise` is an alternative that shares nothing.
    """

    before: list[str] = field(default_factory=list)
    heads: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    other: bool = False
    otherwise: "Noun | None" = None

    def _said(self, heads: list[str], after: list[str]) -> str:
        after = sorted(
            dict.fromkeys(after),
            key=lambda words: (
                words.startswith("("),
                words.startswith(("that ", "who", "for ")),
                ", " in words,
            ),
        )
        clauses = [
            f"and {later}" if _is_alike(earlier, later) else later
            for earlier, later in pairwise(["", *after])
        ]
        said = " ".join([*["other"] * self.other, *self.before, listed(heads, "or"), *clauses])
        return re.sub(
            r"\b(you|they)((?: don't)? (?:own|control)) \1( don't)? (?=own|control)", _and, said
        )

    @property
    def bare(self) -> str:
        said = self._said(self.heads, self.after)
        return f"{said}, or {self.otherwise.bare}" if self.otherwise else said

    @property
    def one(self) -> str:
        if self.bare == "monarch":
            return "the monarch"
        return f"an{self.bare}" if self.other else with_article(self.bare)

    @property
    def many(self) -> str:
        said = self._said(list(map(plural, self.heads)), list(map(_of_several, self.after)))
        return f"{said}, or {self.otherwise.many}" if self.otherwise else said


def _is_alike(earlier: str, later: str) -> bool:
    """Whether two clauses after a noun need an "and" between them."""
    kinds = (("that ", "who", "for which "), ("with",))
    return any(earlier.startswith(kind) and later.startswith(kind) for kind in kinds)


def _and(found: re.Match[str]) -> str:
    """ "You own you don't control" is "you own but don't control"."""
    joint = "but" if ("don't" in found[2]) != bool(found[3]) else "and"
    return f"{found[1]}{found[2]} {joint}{found[3] or ''} "


def _of_several(relative: str) -> str:
    """A clause that follows a noun, for the noun's plural."""
    found = re.fullmatch(r"that ((?:is|has|shares|does|doesn't|controls|targets) .*)", relative)
    if found is None:
        return relative.replace("that was ", "that were ")
    return "that" + clause("they", plain_form(found[1])).removeprefix("they")


def _is_kind(status: str) -> bool:
    return status in _KINDS or (status.endswith(" ability") and status not in _STATUSES)


def _word(voice: Voice, part: Any) -> tuple[int, list[str]] | None:
    """A filter that is a word, or a choice of words, and its place among a noun's words."""
    reading, found = Reading(part), None
    if isinstance(part, s.OfType):
        kinds = reading["types"]
        words = ["permanent"] if kinds == PERMANENT else list(type_words(kinds))
        found = _TYPE if kinds & CARD_TYPES else _STATUS, words
    elif isinstance(part, s.OfSubtype):
        found = _SUBTYPE, [reading["subtype"]]
    elif part == s.OfColor(s.Fixed(ALL_COLORS)):
        found = _COLOR, ["colored" * bool(reading["colors"])]
    elif isinstance(part, s.OfColor) and isinstance(part.colors, s.Fixed):
        found = _COLOR, list(map(color_words, each_type(reading["colors"].types)))
    elif isinstance(part, s.Is) and _is_kind(part.status):
        found = _KIND, [reading["status"]]
    elif isinstance(part, s.Is) and part.status not in _STATUSES and " from " not in part.status:
        found = _STATUS, [reading["status"].replace(" ", "-")]
    elif isinstance(part, s.Not) and reading["part"] == s.Is("spell"):
        found = _KIND, ["activated ability", "triggered ability"]
    elif isinstance(part, s.Not) and reading["part"] in _DENIED_IN_A_CLAUSE:
        return None
    elif isinstance(part, s.Not) and (inner := _word(voice, reading["part"])):
        found = _COLOR, [" ".join(map(_non, inner[1]))]
    elif isinstance(part, s.Or):
        options = [worded for option in reading["parts"] if (worded := _word(voice, option))]
        are_nouns = {place > _COLOR for place, _ in options}
        if len(options) == len(part.parts) and len(are_nouns) == 1:
            found = (
                max(option[0] for option in options),
                [word for option in options for word in option[1]],
            )
    return found and (found[0], [voice.with_the_rest(text, reading) for text in found[1]])


def is_word(voice: Voice, part: Filter) -> bool:
    return _word(voice, part) is not None


def _non(word: str) -> str:
    opposite = {
        "tapped": "untapped",
        "face-down": "face-up",
        "colored": "colorless",
        "enchanted": "unenchanted",
        "equipped": "unequipped",
    }.get(word)
    return opposite or f"non{'-' * (word[0].isupper() or ' ' in word)}{word}"


def subject(voice: Voice, ref: Ref) -> str:
    """A reference that may be "they", and that is "a" rather than "each"."""
    return voice.actor if ref == s.ACTOR else any_of(voice, ref)


def _clause(voice: Voice, part: Any) -> str:
    reading, kind = Reading(part), type(part).__name__
    if own := choices.clause_for(part):
        return own
    if isinstance(part, s.Not):
        return _negated(voice, reading["part"])
    if isinstance(part, s.ControlledBy | s.OwnedBy):
        verb, who = _verb_of(part), subject(voice, reading["player"])
        is_short = who.count(" ") < 3 and not re.match("what |.*'s ", who)
        said = clause(who, verb) if is_short else f"{verb.replace('l', 'll')}ed by {who}"
    elif isinstance(part, s.Among):
        said = _among(voice, reading["ref"])
    elif isinstance(part, s.Or):
        options = [quality(voice, option) for option in reading["parts"]]
        if all(option.startswith("one ") for option in options):
            said = " or ".join(option.removeprefix("one ") for option in options)
        else:
            said = f"that is {' or '.join(options)}"
    elif isinstance(part, s.Is):
        said = _STATUSES.get(reading["status"], f"that was {part.status}")
    elif isinstance(part, s.Satisfies):
        with voice.speaking(candidate="it"):
            said = _relative(voice.say(reading["condition"]))
    elif kind in _CLAUSES:
        said = voice.fill(_CLAUSES[kind], reading)
    else:
        return f"that passes the test: {voice.say(part)}"
    return voice.with_the_rest(said, reading)


def _verb_of(holder: s.ControlledBy | s.OwnedBy) -> str:
    return "own" if isinstance(holder, s.OwnedBy) else "control"


def _relation(voice: Voice, ref: Ref) -> str:
    """What follows a noun, if a reference is to all that has some relation to another thing."""
    if isinstance(ref, s.Exiled):
        return f"exiled with {voice.itself}"
    if isinstance(ref, s.Rest) and ref.zone not in ("", *_DEFAULT_NOUNS):
        return f"from {all_of(voice, ref.of)} still {within(ref.zone).replace(' a ', ' the ')}"
    if not isinstance(ref, s.Related):
        return ""
    if ref.relation in _RELATIONS or ref.relation.endswith(("ing", " by", " with")):
        return _RELATIONS.get(ref.relation, ref.relation + " {}").format(any_of(voice, ref.to))
    return ""


def _among(voice: Voice, ref: Ref) -> str:
    if relation := _relation(voice, ref):
        return relation
    is_a_group = isinstance(ref, s.Var | s.Recalled | s.TargetsOf) and ref not in voice.singles
    return f"among {all_of(voice, ref)}" if is_a_group else f"that is {any_of(voice, ref)}"


def _relative(holds: str) -> str:
    """A statement about "it", as what follows a noun."""
    if holds.startswith("its "):
        return "whose" + holds.removeprefix("its")
    if re.match("it (?!is not so|is (your|the|not your) .*(turn|step|phase))", holds):
        return re.sub("^it ", "that ", re.sub("^it has (?=an? |no )", "with ", holds)).replace(
            " or it ", " or that "
        )
    if found := re.fullmatch("there is (.* attached to it)", holds):
        return f"with {found[1]}"
    if found := re.fullmatch(
        r"((?:(?! and | or | that |the number |there ).)+) it( (?:this|during|with) .*)?", holds
    ):
        return f"that {found[1]}{found[2] or ''}"
    return f"for which {holds}"


def _whence_cast(voice: Voice, parts: list[Filter]) -> str:
    """ "From your hand", if some tests say from what zone a spell was cast and who owns it."""
    zones = [part.zone for part in parts if isinstance(part, s.CastFrom)]
    owners = [whose for part in parts if (whose := _owner_in(voice, part))]
    if len(zones) != 1 or len(owners) != 1 or zones[0] in _ZONES:
        return ""
    return f"cast from {possessive(owners[0], zones[0])}"


def _owner_in(voice: Voice, test: Filter) -> str:
    """Who owns what passes a test, if that is what it asks."""
    if isinstance(test, s.OwnedBy):
        return subject(voice, test.player)
    return "the caster" if test in _OWNED_BY_ITS_CONTROLLER else ""


def _negated(voice: Voice, part: Filter) -> str:
    if isinstance(part, s.ControlledBy | s.OwnedBy):
        return clause(subject(voice, part.player), _verb_of(part), NOT_PRESENT)
    if isinstance(part, s.And) and len(part.parts) == 2:
        if whence := _whence_cast(voice, list(part.parts)):
            return f"that was not {whence}"
    if isinstance(part, s.Among):
        return f"other than {any_of(voice, part.ref)}"
    if part == s.Is("copy"):
        return "that is not a copy of a spell or ability"
    if isinstance(part, s.Is) and _is_kind(part.status):
        return f"that is not {with_article(part.status)}"
    if isinstance(part, s.And):
        return f"that is not {quality(voice, part)}"
    said = _clause(voice, part)
    for start, negated in _NEGATIONS.items():
        if said.startswith(start) and not re.search(" and | or ", said):
            return negated + said[len(start) :]
    is_short = said.startswith(("of ", "named ", "attached "))
    if said.startswith("with the "):
        return f"without {said.removeprefix('with ')}"
    return f"that is not {said}" if is_short else f"that is not one {said}"


def noun(voice: Voice, wanted: Filter, otherwise: str = "object", last: str = "") -> Noun:
    """`otherwise` is the noun if the filter has none, and `last` one that follows its types."""
    found, parts = Noun(), parts_of(wanted)
    words = [worded for part in parts if (worded := _word(voice, part))]
    rest = [part for part in parts if not _word(voice, part)]
    if s.Among(s.OPPONENTS) in rest:
        rest.remove(s.Among(s.OPPONENTS))
        words = [*(entry for entry in words if entry[1] != ["player"]), (_KIND, ["opponent"])]
    if (_KIND, ["monarch"]) in words:
        words = [word for word in words if word[1] != ["player"]]
    if any(place in (_SUBTYPE, _TYPE) for place, _ in words) and not last:  # 109.2
        implied = _IN_PLAY[:1] if otherwise == "one" else _IN_PLAY
        rest = [part for part in rest if part not in implied]
    elif words and _IN_PLAY[0] in rest:
        rest.remove(_IN_PLAY[0])
    if {"colored", "nonmulticolored"} <= {names[0] for _, names in words}:
        words = [word for word in words if word[1][0] not in ("colored", "nonmulticolored")]
        words.append((_COLOR, ["monocolored"]))
    if whence := _whence_cast(voice, rest):
        rest = [
            part for part in rest if not (isinstance(part, s.CastFrom) or _owner_in(voice, part))
        ]
        found.after.append(f"that was {whence}")
    if s.Not(s.ITSELF) in rest:
        rest.remove(s.Not(s.ITSELF))
        found.other = True
    words.sort(key=lambda entry: entry[0])
    place = words[-1][0] if words else _STATUS
    either = next((test for test in rest if isinstance(test, s.Or)), None)
    if either and not words and not last and (heads := _alternatives(voice, either, otherwise)):
        rest.remove(either)
        words.append((_KIND, heads))
    elif (last and place < _KIND) or place < _SUBTYPE:
        words.append((_KIND, (last or otherwise).split(" or ")))
    found.before = [listed(alternatives, "or") for _, alternatives in words[:-1]]
    found.heads = words[-1][1]
    found.after += [_clause(voice, part) for part in rest]
    return found


def _alternatives(voice: Voice, either: s.Or, otherwise: str) -> list[str]:
    options = [noun(voice, option, otherwise) for option in either.parts]
    if any(option.after or option.other for option in options):
        return []
    return [
        word for option in options for word in ([option.bare] if option.before else option.heads)
    ]


def phrase(voice: Voice, wanted: Filter, otherwise: str = "object", last: str = "") -> str:
    """Any one thing that passes a filter."""
    parts = parts_of(wanted)
    named = [part for part in parts if isinstance(part, s.Among) and part.ref != s.OPPONENTS]
    named = [among for among in named if not _relation(voice, among.ref)]
    rest = [part for part in parts if part not in named and part != s.Is("player")]
    if len(named) == 1:
        aside = f", if it is {quality(voice, s.both(*rest))}," if rest else ""
        return any_of(voice, named[0].ref) + aside
    if len(parts) == 1 and isinstance(parts[0], s.Or) and not _word(voice, parts[0]):
        return " or ".join(phrase(voice, part, otherwise, last) for part in parts[0].parts)
    return noun(voice, wanted, otherwise, last).one


def quality(voice: Voice, wanted: Filter) -> str:
    """A filter as what follows "is": "tapped", where `phrase` has "a tapped one"."""
    if isinstance(wanted, s.Or) and not is_word(voice, wanted):
        return " or ".join(quality(voice, option) for option in wanted.parts)
    found = noun(voice, wanted, "one")
    if found.heads == ["one"] and found.before[1:] and not (found.after or found.other):
        return listed(found.before)
    said = phrase(voice, wanted, "one")
    said = re.sub(
        r"^an? one (that is (?!.* and that )|(?=of |named |attached |other |exiled |put |among ))",
        "",
        said,
    )
    return re.sub(r"^an? (?:(one .*)|(.*) one)$", lambda match: match[1] or match[2], said)


def _zone_by_zone(wanted: Filter, zones: tuple[str, ...]) -> list[tuple[str, Filter]]:
    """Each zone with its own description, where one noun would not do for them all."""
    if len(zones) == 1 or all(zone in _DEFAULT_NOUNS for zone in zones):
        return []
    tests = parts_of(wanted)
    either = next((test for test in tests if isinstance(test, s.Or)), s.Or(()))
    options = [parts_of(option) for option in either.parts]
    places = [[test for test in option if isinstance(test, s.InZone)] for option in options]
    if options and all(len(place) == 1 for place in places):
        shared = [test for test in tests if test != either]
        return [
            (place.zone, s.both(*shared, *(test for test in option if test != place)))
            for (place,), option in zip(places, options, strict=True)
        ]
    if terms.BATTLEFIELD not in zones:
        return []
    owned = [s.OwnedBy(test.player) if isinstance(test, s.ControlledBy) else test for test in tests]
    return [(zone, wanted if zone in _DEFAULT_NOUNS else s.both(*owned)) for zone in zones]


def in_zones(voice: Voice, wanted: Filter, zones: tuple[str, ...]) -> Noun:
    if terms.NOWHERE in zones:  # said only of the sources of abilities, wherever they are
        return noun(voice, wanted, "source")
    if options := _zone_by_zone(wanted, zones):
        each = [in_zones(voice, test, (zone,)) for zone, test in options]
        if options[0][0] == terms.BATTLEFIELD and "control" not in each[0].bare:
            each[0].after.append("on the battlefield")
        for earlier, later in pairwise(each):
            earlier.otherwise = later
        return each[0]
    if all(zone in _DEFAULT_NOUNS for zone in zones):
        found = noun(voice, wanted, " or ".join(_DEFAULT_NOUNS[zone] for zone in zones))
        is_plain = re.search("spell|ability", " ".join(found.heads))
        found.after += ["on the stack"] * (zones == (terms.STACK,) and not is_plain)
        return found
    parts = parts_of(wanted)
    owners = [part for part in parts if isinstance(part, s.OwnedBy)]
    if len(owners) == 1 and all(zone not in _ZONES for zone in zones):
        parts.remove(owners[0])
        place = f"in {possessive(subject(voice, owners[0].player), listed(zones, 'or'))}"
    else:
        place = listed(map(within, zones), "or").replace("in a ", "in any ")
    found = noun(voice, s.both(*parts), last="card")
    found.after.append(place)
    return found


def _usual_noun(ref: Ref) -> str:
    is_a_permanent = isinstance(ref, s.Related) and ref.relation != "able to enchant"
    return "permanent" if is_a_permanent else "card"


def _involved(voice: Voice, ref: s.Involved, wanted: Filter) -> Noun:
    """One party to past events: "opponent that lost life this turn"."""
    event, party = ref.event, ref.party
    usual = {"player": "player", "subject": _EVENT_NOUNS.get(event.kind, "object")}.get(party)
    usual = usual or ("dungeon" if "dungeon" in event.detail else "object")
    last = usual if usual in ("spell", "card") else ""
    return noun(voice, s.both(took_part(ref), wanted), usual, last)


def described(voice: Voice, ref: Ref) -> Noun | None:
    """The noun of a reference that is to everything of some kind."""
    reading = Reading(ref)
    if isinstance(ref, s.All):
        found = in_zones(voice, reading["filter"], reading["zones"])
    elif isinstance(ref, s.Only) and isinstance(among := reading["among"], s.All):
        found = in_zones(voice, s.both(among.filter, reading["filter"]), among.zones)
    elif isinstance(ref, s.Only) and ref.among in (s.OPPONENTS, s.EVERYONE):
        found = noun(voice, reading["filter"], "opponent" if ref.among == s.OPPONENTS else "player")
    elif relation := _relation(voice, ref):
        return Noun(heads=[_usual_noun(ref)], after=[relation])
    elif isinstance(ref, s.Only) and (relation := _relation(voice, reading["among"])):
        usual = _usual_noun(ref.among)
        found = noun(voice, reading["filter"], usual, last="card" * (usual == "card"))
        found.after.append(relation)
    elif isinstance(ref, s.Involved):
        return _involved(voice, ref, s.ANYTHING)
    elif isinstance(ref, s.Only) and isinstance(ref.among, s.Involved):
        return _involved(voice, ref.among, ref.filter)
    elif ref in (s.TAKERS, s.CHOOSERS):
        return Noun(heads=["player"], after=["who agreed" if ref == s.TAKERS else "who chose"])
    elif isinstance(ref, s.Sources):
        found = noun(voice, reading["filter"], "source")
    elif isinstance(ref, s.Bind):
        inner = described(voice, reading["ref"])
        if inner is None:
            return None
        found = inner
        found.after += filter(None, [voice.naming(reading["name"]).strip()])
    elif isinstance(ref, s.Only):
        found = noun(voice, reading["filter"])
        found.after.append(f"among {all_of(voice, reading['among'])}")
    elif ref in (s.OPPONENTS, s.EVERYONE):
        found = Noun(heads=["opponent" if ref == s.OPPONENTS else "player"])
    else:
        return None
    found.after += filter(None, [voice.with_the_rest("", reading).strip()])
    return found


def any_of(voice: Voice, ref: Ref) -> str:
    """A test against several things is passed by any one of them."""
    found = described(voice, ref)
    if isinstance(ref, s.Both) and not isinstance(ref.second, s.Related):
        return f"{any_of(voice, ref.first)} or {any_of(voice, ref.second)}"
    if found is not None:
        return found.one
    said = re.sub(r"^each target( \d)?", _one_target, voice.say(ref))
    return re.sub("^each of those ", "one of those ", said)


def _one_target(found: re.Match[str]) -> str:
    return f"any chosen as target{found[1]}" if found[1] else "a target"


def all_of(voice: Voice, ref: Ref) -> str:
    found = described(voice, ref)
    if isinstance(ref, s.Both) and not isinstance(ref.second, s.Related):
        return f"{all_of(voice, ref.first)} and {all_of(voice, ref.second)}"
    if found is not None:
        return found.many
    return re.sub("^each target$", "the targets", voice.say(ref)).removeprefix("each of ")


def each_of(voice: Voice, ref: Ref) -> str:
    """A reference as the subject of a verb in the singular."""
    said = voice.say(ref)
    is_pair = isinstance(ref, s.Both) and not isinstance(ref.second, s.Related)
    are_several = is_pair or (isinstance(ref, s.Choice) and ref.high != s.ONE)
    return f"each of {said}" if are_several and not said.startswith("each ") else said


_IS_OR_WAS_BURIED = s.Or((s.InZone(terms.GRAVEYARD), s.MovedTo(terms.GRAVEYARD)))


def _each(voice: Voice, reading: Reading) -> str:
    if isinstance(reading.node, s.Only) and reading["filter"] == _IS_OR_WAS_BURIED:
        return f"{voice.say(reading['among'])} (if in a graveyard)"
    if isinstance(reading.node, s.Only) and reading["among"] in voice.singles:
        return f"{voice.say(reading['among'])} (if it is {quality(voice, reading['filter'])})"
    found = described(voice, reading.node)
    assert found is not None
    reading.unread.clear()  # `described` answers for its fields
    return found.one if found.bare == "monarch" else f"each {found.bare}"


def _if_not(low: Amount, high: s.Depending) -> Amount:
    return high.otherwise if low == high else low


def _some(voice: Voice, reading: Reading, found: Noun | str) -> str:
    """So many of a noun, or of what a phrase names."""
    low, high = (
        voice.constants.get(getattr(bound, "name", ""), bound)
        for bound in (reading["low"], reading["high"])
    )
    if isinstance(high, s.Depending) and isinstance(high.then, s.Const):
        usual = Reading(replace(reading.node, high=high.otherwise, low=_if_not(low, high)))
        limit = "" if low == high else "up to "
        instead = f"or {limit}{high.then.value}, if {voice.say(high.condition)}"
        return f"{_some(voice, usual, found)} ({instead})"
    least, most = ("one" if bound == s.ONE else voice.say(bound) for bound in (low, high))
    if high == s.ANY_NUMBER:
        many = "any number" if low == s.ZERO else f"{least} or more"
    else:
        many = (
            most
            if low == high
            else f"up to {most}"
            if low == s.ZERO
            else f"{voice.say(low)} to {most}"
        )
    if isinstance(found, str):
        return f"{many} of {found}"
    if high == s.ONE:
        return found.one if low == high else f"{many} {found.bare}"
    if " " in most and high != s.ANY_NUMBER:
        many = many.replace("up to ", "no more than ") if low == s.ZERO else f"as many as {many}"
        return f"{found.many} ({many})"
    return f"{many}{' of' * (many == 'any number')} {found.many}"


def _target(voice: Voice, reading: Reading) -> str:
    reading["name"]
    each = {s.EACH.name: "that player"} if reading.node.for_each else {}
    with voice.speaking(parties=voice.parties | each):
        said = _some(voice, reading, in_zones(voice, reading["filter"], reading["zones"]))
    if needs := reading["needs"]:
        said += f", only if {paid_words(needs, not reading['needs_unpaid'])}"
    return said + voice.fill(
        "[for_each?, for {for_each}][limit?, such that {limit}]"
        "[divides?, with ][divides_up_to?up to ][divides?{divides} divided among them]"
        "[by_opponent?, which an opponent chooses][of_chooser? and controls]"
        "[chooser?, chosen by {chooser}]",
        reading,
    )


def paid_words(keyword: str, was: bool, whose: str = "it") -> str:
    return possessive(whose, f"{keyword} cost") + f" was {'' if was else 'not '}paid"


def _choice(voice: Voice, reading: Reading) -> str:
    among = reading["among"]
    found = described(voice, among)
    said = _some(voice, reading, found or all_of(voice, among))
    if said.startswith("one of ") and (isinstance(among, s.Both) or among in voice.singles):
        said = any_of(voice, among)
    if reading["at_random"]:
        said += " (at random)"
    elif voice.actor != "you":
        said += " (of their choice)"
    return said + voice.fill("[quota?, {quota}][limit? (such that {limit})]{name:name}", reading)


def _top(voice: Voice, reading: Reading) -> str:
    count, end = reading["count"], "bottom" if reading["from_bottom"] else "top"
    player, many = reading["player"], voice.say(count)
    library = possessive(voice.actor if player == s.ACTOR else voice.say(player), "library")
    if " " in many:
        return f"as many cards from the {end} of {library} as {many}"
    return f"the {end} {'card' if count == s.ONE else f'{many} cards'} of {library}"


def _both(voice: Voice, reading: Reading) -> str:
    first, second = reading["first"], reading["second"]
    if second == s.Related("become of", first):
        return f"{voice.say(first)} (or the permanent that it becomes)"
    return f"{voice.say(first)} and {voice.say(second)}"


def _related(voice: Voice, reading: Reading) -> str:
    relation, other = reading["relation"], voice.say(reading["to"])
    if found := described(voice, reading.node):
        return f"each {found.bare}"
    return {
        "become of": f"the permanent that {other} becomes",
        "source of": possessive(other, "source"),
        "maker of": f"the permanent that created {other}",
        "caster of": f"the player who cast {other}",
        "defender of": possessive(other, "defending player"),
        "host of": f"what {other} is attached to",
        "in turn from": f"each player, in turn order from {other}",
        "cards of": f"each card of {other}",
        "exiled as": f"{other} (in exile)",
        "cast as": f"the spell that {other} becomes",
        "buried as": f"those of {other} that went to the graveyard",
        "cards released": f"the cards that were exiled with {other}",
        "above": f"the cards above {other} in the graveyard",
        "directly above": f"the card directly above {other} in the graveyard",
    }.get(relation, f"whatever is {relation} {other}")


def _rest(voice: Voice, reading: Reading) -> str:
    if found := described(voice, reading.node):
        reading.unread.clear()
        return f"each {found.bare}"
    zone = reading["zone"]
    place = f" {within(zone)}" if zone in terms.ZONES else ""
    return f"what is left of {all_of(voice, reading['of'])}{place}"


def _filter(voice: Voice, reading: Reading) -> str:
    reading.unread.clear()  # `phrase` answers for its fields
    return phrase(voice, reading.node)


_FILTERS = (
    "And", "Or", "Not", "Is", "OfType", "OfSubtype", "ControlledBy", "OwnedBy", "Satisfies",
    "Among",
)  # fmt: skip
SAYERS: dict[str, Sayer] = {
    "This": lambda voice, _: voice.itself,
    "Actor": lambda voice, _: "you" if voice.actor == "you" else voice.parties["actor"],
    "Candidate": lambda voice, _: voice.candidate,
    "Var": lambda voice, reading: voice.name(reading["name"]),
    "ControllerOf": lambda voice, reading: possessive(voice.say(reading["of"]), "controller"),
    "OwnerOf": lambda voice, reading: possessive(voice.say(reading["of"]), "owner"),
    "Host": lambda voice, _: _HOSTS.get(voice.itself, f"what {voice.itself} is attached to"),
    "Recalled": lambda _, reading: _RECALLED.get(
        reading["name"], f"what was {reading['name']} as this was cast"
    ),
    "Target": _target,
    "Choice": _choice,
    "Top": _top,
    "Both": _both,
    "Related": _related,
    "Rest": _rest,
    **dict.fromkeys(
        ("All", "Only", "Sources", "Opponents", "Everyone", "Exiled", "Involved"), _each
    ),
    **dict.fromkeys((*_FILTERS, *_CLAUSES), _filter),
}
