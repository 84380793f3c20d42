"""Saying filters as nouns, and the references that are made of them."""

import re
from dataclasses import dataclass, field
from typing import Any

from manypaths.explain.plain import choices
from manypaths.explain.plain.english import clause, listed, plural, possessive, with_article
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter, Ref
from manypaths.model.mana import color_words, each_type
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
_AS_A_PERMANENT = s.InZone(terms.BATTLEFIELD, formerly=True)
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
    "Among": "that is {ref:any}",
    "AttachedTo": "attached to {host:any}",
}
_NEGATIONS = {
    "with no ": "with ",
    "with ": "without ", "that is ": "that is not ", "that was ": "that was not ",
    "you control": "you don't control", "you own": "you don't own",
    "they control": "they don't control", "that shares ": "that does not share ",
    "that has ": "that does not have ", "that could ": "that could not ",
}  # fmt: skip
_DEFAULT_NOUNS = {
    terms.BATTLEFIELD: "permanent",
    terms.PLAYERS: "player",
    terms.STACK: "spell or ability",
}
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
    """`heads` are alternatives, which share the words `before` and the clauses `after` them."""

    before: list[str] = field(default_factory=list)
    heads: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    other: bool = False

    def _said(self, heads: list[str], after: list[str]) -> str:
        after = sorted(
            dict.fromkeys(after),
            key=lambda it: (it.startswith(("that ", "whose ", "for ")), ", " in it),
        )
        clauses = [
            f"and {it}"
            if at and it.startswith(("that ", "with")) and it[:4] == after[at - 1][:4]
            else it
            for at, it in enumerate(after)
        ]
        return " ".join([*["other"] * self.other, *self.before, listed(heads, "or"), *clauses])

    @property
    def bare(self) -> str:
        return self._said(self.heads, self.after)

    @property
    def one(self) -> str:
        return f"an{self.bare}" if self.other else with_article(self.bare)

    @property
    def many(self) -> str:
        after = [
            clause("they", f"{_plain(found[1])}{found[2]}").replace("they", "that", 1)
            if (found := re.fullmatch(r"that (is|has|shares|does)\b(.*)", it))
            else it.replace("that was ", "that were ")
            for it in self.after
        ]
        return self._said(list(map(plural, self.heads)), after)


def _plain(verb: str) -> str:
    return {"is": "be", "has": "have", "does": "do"}.get(verb, verb[:-1])


def parts_of(wanted: Filter) -> list[Filter]:
    if isinstance(wanted, s.And):
        return list(dict.fromkeys(it for part in wanted.parts for it in parts_of(part)))
    if isinstance(wanted, s.Not) and isinstance(wanted.part, s.Or):
        return [it for part in wanted.part.parts for it in parts_of(s.Not(part))]
    return [wanted]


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
    elif isinstance(part, s.OfColor) and isinstance(part.colors, s.Fixed):
        found = _COLOR, list(map(color_words, each_type(reading["colors"].types)))
    elif isinstance(part, s.Is) and _is_kind(part.status):
        found = _KIND, [reading["status"]]
    elif isinstance(part, s.Is) and part.status not in _STATUSES and " from " not in part.status:
        found = _STATUS, [reading["status"].replace(" ", "-")]
    elif isinstance(part, s.Not) and reading["part"] == s.Is("spell"):
        found = _KIND, ["activated ability", "triggered ability"]
    elif isinstance(part, s.Not) and reading["part"] in (s.Is("mana ability"), s.Is("monarch")):
        return None  # these are denied in a clause
    elif isinstance(part, s.Not) and (inner := _word(voice, reading["part"])):
        words = [_non(it) for it in inner[1]]
        found = _COLOR, ["colorless" if inner[0] == _COLOR and words[4:] else " ".join(words)]
    elif isinstance(part, s.Or):
        options = [it for it in (_word(voice, it) for it in reading["parts"]) if it]
        are_nouns = {place > _COLOR for place, _ in options}
        if len(options) == len(part.parts) and len(are_nouns) == 1:
            found = max(it[0] for it in options), [word for it in options for word in it[1]]
    return found and (found[0], [voice.with_the_rest(it, reading) for it in found[1]])


def is_word(voice: Voice, part: Filter) -> bool:
    return _word(voice, part) is not None


def _non(word: str) -> str:
    opposite = {"tapped": "untapped", "face-down": "face-up", "copy": "original"}.get(word)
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
        verb, who = "own" if kind == "OwnedBy" else "control", subject(voice, reading["player"])
        said = clause(who, verb) if who.count(" ") < 3 else f"{verb.replace('l', 'll')}ed by {who}"
    elif (
        isinstance(part, s.Among)
        and isinstance(part.ref, s.Related)
        and part.ref.relation.endswith(("ing", " by", " with"))
    ):
        said = f"that is {part.ref.relation} {any_of(voice, reading['ref'].to)}"
    elif isinstance(part, s.Among) and isinstance(part.ref, s.Recalled | s.Exiled):
        said = f"among {voice.say(reading['ref'])}"
    elif isinstance(part, s.Or):
        said = f"that is {' or '.join(quality(voice, it) for it in reading['parts'])}"
    elif isinstance(part, s.Is):
        said = _STATUSES.get(reading["status"], f"that was {part.status}")
    elif isinstance(part, s.Satisfies):
        holds = voice.say(reading["condition"])
        said = re.sub("^it (?=is|was)", "that ", re.sub("^its ", "whose ", holds))
        said = re.sub("^it has no ", "with no ", re.sub("^it has (?=an? |[0-9])", "with ", said))
        said = re.sub("^it ", "that ", said) if holds.startswith("it") else f"for which {holds}"
    elif kind in _CLAUSES:
        said = voice.fill(_CLAUSES[kind], reading)
    else:
        return f"that passes the test: {voice.say(part)}"
    return voice.with_the_rest(said, reading)


def _negated(voice: Voice, part: Filter) -> str:
    if isinstance(part, s.Among):
        return f"other than {any_of(voice, part.ref)}"
    if isinstance(part, s.Is) and _is_kind(part.status):
        return f"that is not {with_article(part.status)}"
    if isinstance(part, s.And):
        return f"that is not {quality(voice, part)}"
    said = _clause(voice, part)
    for start, negated in _NEGATIONS.items():
        if said.startswith(start) and not re.search(" and | or |^with no ", said):
            return negated + said[len(start) :]
    is_short = said.startswith(("of ", "named ", "attached "))
    if said.startswith("for which "):
        return said.replace("for which", "for which it is not so that", 1)
    return f"that is not {said}" if is_short else f"that is not one {said}"


def noun(voice: Voice, wanted: Filter, otherwise: str = "object", last: str = "") -> Noun:
    """`otherwise` is the noun if the filter has none, and `last` one that follows its types."""
    found, parts = Noun(), parts_of(wanted)
    words = [it for part in parts if (it := _word(voice, part))]
    rest = [part for part in parts if not _word(voice, part)]
    if s.Among(s.OPPONENTS) in rest:
        rest.remove(s.Among(s.OPPONENTS))
        words = [*(it for it in words if it[1] != ["player"]), (_KIND, ["opponent"])]
    if (_KIND, ["monarch"]) in words:
        words = [word for word in words if word[1] != ["player"]]
    if words and _AS_A_PERMANENT in rest:  # the noun says so (109.2)
        rest.remove(_AS_A_PERMANENT)
    if s.Not(s.ITSELF) in rest:
        rest.remove(s.Not(s.ITSELF))
        found.other = True
    words.sort(key=lambda it: it[0])
    place = words[-1][0] if words else _STATUS
    either = next((it for it in rest if isinstance(it, s.Or)), None)
    if either and not words and not last and (heads := _alternatives(voice, either, otherwise)):
        rest.remove(either)
        words.append((_KIND, heads))
    elif (last and place < _KIND) or place < _SUBTYPE:
        words.append((_KIND, (last or otherwise).split(" or ")))
    found.before = [listed(it, "or") for _, it in words[:-1]]
    found.heads = words[-1][1]
    found.after = [_clause(voice, part) for part in rest]
    return found


def _alternatives(voice: Voice, either: s.Or, otherwise: str) -> list[str]:
    options = [noun(voice, it, otherwise) for it in either.parts]
    if any(it.after or it.other for it in options):
        return []
    return [word for it in options for word in ([it.bare] if it.before else it.heads)]


def phrase(voice: Voice, wanted: Filter, otherwise: str = "object", last: str = "") -> str:
    """Any one thing that passes a filter."""
    parts = parts_of(wanted)
    named = [it for it in parts if isinstance(it, s.Among) and it.ref != s.OPPONENTS]
    rest = [it for it in parts if it not in named and it != s.Is("player")]
    if len(named) == 1:
        aside = f", if it is {quality(voice, s.both(*rest))}," if rest else ""
        return any_of(voice, named[0].ref) + aside
    if len(parts) == 1 and isinstance(parts[0], s.Or) and not _word(voice, parts[0]):
        return " or ".join(phrase(voice, it, otherwise, last) for it in parts[0].parts)
    return noun(voice, wanted, otherwise, last).one


def quality(voice: Voice, wanted: Filter) -> str:
    """A filter as what follows "is": "tapped", where `phrase` has "a tapped one"."""
    said = phrase(voice, wanted, "one")
    said = re.sub(r"^an? one (that is (?!.* and that )|(?=of |named |attached |other ))", "", said)
    return re.sub(r"^an? (?:(one .*)|(.*) one)$", lambda it: it[1] or it[2], said)


def _zone_by_zone(wanted: Filter, zones: tuple[str, ...]) -> list[tuple[str, Filter]]:
    """Each zone with its own description, if that is how a filter over several is made."""
    options = [parts_of(option) for option in wanted.parts] if isinstance(wanted, s.Or) else []
    places = [getattr(parts[0], "zone", "") for parts in options if parts]
    if places != list(zones) or terms.GRAVEYARD not in zones:
        return []
    return [(zone, s.both(*parts[1:])) for zone, parts in zip(zones, options, strict=True)]


def in_zones(voice: Voice, wanted: Filter, zones: tuple[str, ...]) -> Noun:
    if terms.NOWHERE in zones:  # said only of the sources of abilities, wherever they are
        return noun(voice, wanted, "source")
    if options := _zone_by_zone(wanted, zones):
        nouns = [in_zones(voice, test, (zone,)).bare for zone, test in options]
        return Noun(heads=[", or ".join(nouns)])
    if all(it in _DEFAULT_NOUNS for it in zones):
        found = noun(voice, wanted, " or ".join(_DEFAULT_NOUNS[it] for it in zones))
        is_plain = re.search("spell|ability", " ".join(found.heads))
        found.after += ["on the stack"] * (zones == (terms.STACK,) and not is_plain)
        return found
    parts = parts_of(wanted)
    owners = [it for it in parts if isinstance(it, s.OwnedBy)]
    if len(owners) == 1 and all(it not in _ZONES for it in zones):
        parts.remove(owners[0])
        place = f"in {possessive(subject(voice, owners[0].player), listed(zones, 'or'))}"
    else:
        place = listed(map(within, zones), "or").replace("in a ", "in any ")
    found = noun(voice, s.both(*parts), last="card")
    found.after.append(place)
    return found


def described(voice: Voice, ref: Ref) -> Noun | None:
    """The noun of a reference that is to everything of some kind."""
    reading = Reading(ref)
    if isinstance(ref, s.All):
        found = in_zones(voice, reading["filter"], reading["zones"])
    elif isinstance(ref, s.Only) and isinstance(among := reading["among"], s.All):
        found = in_zones(voice, s.both(among.filter, reading["filter"]), among.zones)
    elif isinstance(ref, s.Only) and ref.among in (s.OPPONENTS, s.EVERYONE):
        found = noun(voice, reading["filter"], "opponent" if ref.among == s.OPPONENTS else "player")
    elif isinstance(ref, s.Related) and re.fullmatch(r".*(ing| by| with)", ref.relation):
        relation = reading["relation"].replace("brought by", "put onto the battlefield by")
        found = Noun(heads=["permanent"], after=[f"{relation} {voice.say(reading['to'])}"])
    elif isinstance(ref, s.Sources):
        found = noun(voice, reading["filter"], "source")
    elif isinstance(ref, s.Bind):
        inner = described(voice, reading["ref"])
        if inner is None:
            return None
        found = inner
        found.after += filter(None, [voice.naming(reading["name"]).strip()])
    elif isinstance(ref, s.Only) and ref.filter != s.ANYTHING:
        are_cards = isinstance(ref.among, s.Rest) and ref.among.zone not in ("", *_DEFAULT_NOUNS)
        found = noun(voice, reading["filter"], last="card" * are_cards)
        found.after.append(f"among {all_of(voice, ref.among)}")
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
    return (
        re.sub("^each target( \\d)?", _one_target, voice.say(ref)) if found is None else found.one
    )


def _one_target(found: re.Match[str]) -> str:
    return f"any chosen as target{found[1]}" if found[1] else "a target"


def all_of(voice: Voice, ref: Ref) -> str:
    found = described(voice, ref)
    return re.sub("^each target$", "the targets", voice.say(ref)) if found is None else found.many


def as_several(said: str) -> str:
    """After "the number of": "those cards" for "that card", and "cards" for "the cards"."""
    if found := re.fullmatch(r"that (\w+)", said):
        return f"those {plural(found[1])}"
    return re.sub(r"^the (?=\w+s\b)", "", said)


_IS_OR_WAS_BURIED = s.Or((s.InZone(terms.GRAVEYARD), s.MovedTo(terms.GRAVEYARD)))


def _each(voice: Voice, reading: Reading) -> str:
    if isinstance(reading.node, s.Only) and reading["filter"] == _IS_OR_WAS_BURIED:
        return f"{voice.say(reading['among'])} (if in a graveyard)"
    found = described(voice, reading.node)
    if found is None:
        reading["filter"]
        return voice.say(reading["among"])
    reading.unread.clear()  # `described` answers for its fields
    return f"each {found.bare}"


def _some(voice: Voice, reading: Reading, found: Noun | str) -> str:
    """So many of a noun, or of what a phrase names."""
    low, high = reading["low"], reading["high"]
    least, most = ("one" if it == s.ONE else voice.say(it) for it in (low, high))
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
        return f"{found.many} (as many as {many})"
    return f"{many}{' of' * (many == 'any number')} {found.many}"


def _target(voice: Voice, reading: Reading) -> str:
    reading["name"]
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
    if reading["at_random"]:
        said += ", at random"
    elif voice.actor != "you":
        said += ", of their choice"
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
        "source of": f"the source of {other}",
        "caster of": f"the player who cast {other}",
        "defender of": f"the player who defends {other}",
        "host of": f"what {other} is attached to",
        "in turn from": f"each player, in turn order from {other}",
        "cards of": f"each card of {other}",
        "exiled as": f"{other}, in exile",
        "cast as": f"the spell that {other} becomes",
        "buried as": f"those of {other} that went to the graveyard",
        "cards released": f"the cards that were exiled with {other}",
        "above": f"the cards above {other} in the graveyard",
        "directly above": f"the card directly above {other} in the graveyard",
    }.get(relation, f"whatever is {relation} {other}")


def _rest(voice: Voice, reading: Reading) -> str:
    zone = reading["zone"]
    place = f" {within(zone)}" if zone in terms.ZONES else ""
    return f"what is left of {all_of(voice, reading['of'])}{place.replace(' a ', ' the ')}"


def _filter(voice: Voice, reading: Reading) -> str:
    reading.unread.clear()  # `phrase` answers for its fields
    return phrase(voice, reading.node)


_FILTERS = ("And", "Or", "Not", "Is", "OfType", "OfSubtype", "ControlledBy", "OwnedBy", "Satisfies")
SAYERS: dict[str, Sayer] = {
    "This": lambda voice, _: voice.itself,
    "Actor": lambda voice, _: "you" if voice.actor == "you" else "that player",
    "Var": lambda voice, it: voice.name(it["name"]),
    "ControllerOf": lambda voice, it: possessive(voice.say(it["of"]), "controller"),
    "OwnerOf": lambda voice, it: possessive(voice.say(it["of"]), "owner"),
    "Host": lambda voice, _: _HOSTS.get(voice.itself, f"what {voice.itself} is attached to"),
    "Recalled": lambda _, it: _RECALLED.get(it["name"], f"what was {it['name']} as this was cast"),
    "Target": _target,
    "Choice": _choice,
    "Top": _top,
    "Both": _both,
    "Related": _related,
    "Rest": _rest,
    **dict.fromkeys(("All", "Only", "Sources", "Opponents", "Everyone"), _each),
    **dict.fromkeys((*_FILTERS, *_CLAUSES), _filter),
}
