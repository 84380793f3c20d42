"""Saying the events that abilities watch for, in the tense that each needs."""

from manypaths.explain.plain import nouns
from manypaths.explain.plain.english import (
    NOT_PAST,
    NOT_PRESENT,
    PAST,
    PRESENT,
    clause,
    listed,
    plain_form,
    plural,
    possessive,
)
from manypaths.explain.plain.simplifying import parts_of
from manypaths.explain.plain.voice import Reading, Voice
from manypaths.model import terms
from manypaths.model.selectors import (
    ANYTHING,
    OPPONENTS,
    YOU,
    Among,
    Compare,
    Is,
    Marked,
    Pattern,
    Satisfies,
    Span,
    This,
)
from manypaths.model.types import CREATURE
from manypaths.oracle.filters import implied_types

_STEPS = {
    "main1": "first main phase", "main2": "second main phase", "begin_combat": "combat phase",
    "end_combat": "end of combat step", "upkeep": "upkeep", "turn": "turn",
    "combat": "combat phase", "attackers": "declare attackers step",
    "blockers": "declare blockers step",
}  # fmt: skip
_OF_PLAYERS = {
    terms.DRAW: "draw a card", terms.GAIN_LIFE: "gain life", terms.LOSE_LIFE: "lose life",
    terms.SCRY: "scry", terms.SURVEIL: "surveil",
}  # fmt: skip
# What a player does to the event's subject, and what that is if nothing more is said.
_DONE_TO = {
    terms.CAST: ("cast {}", "spell"),
    terms.PLAY_LAND: ("play {}", "land"),
    terms.SACRIFICE: ("sacrifice {}", "permanent"),
    terms.DISCARD: ("discard {}", "card"),
    terms.CYCLE: ("cycle {}", "card"),
    terms.CREATE: ("create {}", "token"),
    terms.TAP_FOR_MANA: ("tap {} for mana", "permanent"),
    terms.ADD_MANA: ("add mana because of {}", "source"),
    terms.ATTACK: ("attack with {}", "creature"),
    terms.ACTIVATE: ("activate an ability of {}", "source"),
    terms.COPY: ("copy {}", "spell"),
}
_CAUSED = {terms.GAIN_LIFE: "gain life", terms.DISCARD: "discard a card"}
_SUBJECTS = {terms.DAMAGE: "source", terms.BLOCK: "creature", terms.MOVE: "object"}
_JOINTS = {
    terms.DAMAGE: "to ", terms.TARGET: "of ", terms.ATTACK: "", terms.BLOCK: "",
    terms.COUNTERED: "by ", terms.DESTROY: "by ", terms.ACTIVATE: "that is ", terms.DEED: "",
    terms.UNBLOCKED: "against ", terms.COUNTERS: "from ", terms.MOVE: "by ",
    terms.DISCARD: "because of ", terms.SACRIFICE: "because of ",
}  # fmt: skip
_OTHERS = {
    terms.TARGET: "spell or ability", terms.DAMAGE: "permanent or player", terms.BLOCK: "creature",
    terms.ATTACK: "permanent or player", terms.ACTIVATE: "ability",
}  # fmt: skip
_CHANCES = {
    terms.RUNS_OUT_OF_LIFE: "run out of life",
    "scries to the bottom": "put cards on the bottom while scrying",
    "clashes": "clash", "rolls a natural number": "roll a die, before any modifier",
    "has a draw replaced": "have a draw replaced", "would lose": "lose the game",
    "begins a postcombat main phase": "begin a postcombat main phase",
    "declares attackers": "attack with creatures of some total power",
    "would roll": "roll a die", "would flip": "flip a coin",
    "may reroll": "keep the dice as rolled", "may adjust a roll": "take a die's result",
}  # fmt: skip
_DRAWS = {"first": ", the first of a draw step", "other": ", other than the first of a draw step"}
_OTHERS_OF_DEEDS = {
    "manifests dread": "the cards that went to the graveyard",
    "clashes": "the winner of the clash",
    "is tempted": "the creature chosen",
    "exploits": "the exploited creature",
    "crews": "that Vehicle",
    "saddles": "that Mount",
    terms.ATTACHES: "the permanent that it became attached to",
}

_PERIODS = {
    "last turn": ("during", "last turn"), "last combat": ("during", "last combat"),
    "since last turn": ("since", "last turn"), "since last upkeep": ("since", "last upkeep"),
}  # fmt: skip
_PLAYERS = {Is("player"), Among(YOU), Among(OPPONENTS)}


def step_words(step: str) -> str:
    return _STEPS.get(step, f"{step.replace('_', ' ')} step")


def _any_zone(zones: str | tuple[str, ...]) -> str:
    return listed(map(nouns.zone_words, (zones,) if isinstance(zones, str) else zones), "or")


def event(voice: Voice, pattern: Pattern, tense: str = PRESENT) -> str:
    reading = Reading(pattern)
    kinds = [1 << at for at in range(reading["kind"].bit_length()) if pattern.kind >> at & 1]
    joint = "and" if tense == NOT_PAST else "or"
    said = listed((_Event(voice, reading, kind, tense).said() for kind in kinds), joint)
    said += voice.fill(
        "[mana?, making {mana}][at_least? ({at_least} or more)][per_unit? (once for each)]"
        "[exactly? (for exactly {exactly})][by_entering? (even by entering blocking)]"
        "[cause? because of {cause:a}]",
        reading,
    )
    return voice.with_the_rest(said, reading)


def in_the_past(tense: str) -> str:
    return NOT_PAST if tense == NOT_PRESENT else PAST


def happened(voice: Voice, pattern: Pattern, span: Span, denied: bool = False) -> str:
    """That there was an event, or that there was none, and when."""
    when: str = span.period
    if when in _PERIODS:
        joint, last = _PERIODS[when]
        theirs = f"the {last}" if span.whose is None else possessive(voice.say(span.whose), last)
        when = f"{joint} {theirs}"
    before = "" if span.before is None else f", before {voice.say(span.before)} was cast"
    beyond = "" if span.beyond is None else f", after the first {voice.say(span.beyond)} times"
    return f"{event(voice, pattern, NOT_PAST if denied else PAST)} {when}{before}{beyond}"


def parties(voice: Voice, patterns: tuple[Pattern, ...]) -> dict[str, str]:
    """What to call the parties to some events, in the ability that watches for them."""
    kinds = {pattern.kind for pattern in patterns}
    kind = kinds.pop() if len(kinds) == 1 else 0
    subject = _DONE_TO[kind][1] if kind in _DONE_TO else _SUBJECTS.get(kind, "object")
    subject = "permanent" if kind in (terms.ENTER, terms.LEAVE) else subject
    are_several = any(pattern.merge_subjects for pattern in patterns)
    other = {
        terms.DAMAGE: _damaged(patterns), terms.BLOCK: "the blocked creature",
        terms.ATTACK: "what is attacked", terms.UNBLOCKED: "what is attacked",
        terms.TARGET: "that spell or ability",
        terms.ACTIVATE: "that ability", terms.ENTER: "the player who put it there",
        terms.COUNTERS: "the player who put them there",
    }.get(kind, "the other party")  # fmt: skip
    if kind == terms.DEED:
        others = [_OTHERS_OF_DEEDS.get(pattern.detail, other) for pattern in patterns]
        other = listed(dict.fromkeys(others), "or")
    called = "the blocker" if kind == terms.BLOCK else f"that {subject}"
    called = f"each of those {plural(subject)}" if are_several else called
    return voice.parties | {"subject": called, "other": other}


def _damaged(patterns: tuple[Pattern, ...]) -> str:
    """What to call whatever is dealt the damage."""
    tests = [pattern.other or ANYTHING for pattern in patterns]
    if all(set(parts_of(test)) & _PLAYERS for test in tests):
        return "the damaged player"
    if all(implied_types(test) & CREATURE for test in tests):
        return "the damaged creature"
    return "the damaged permanent or player"


class _Event:
    def __init__(self, voice: Voice, reading: Reading, kind: int, tense: str) -> None:
        self.voice, self.reading, self.kind, self.tense = voice, reading, kind, tense

    def _party(self, name: str, otherwise: str) -> str:
        wanted = self.reading[name] or ANYTHING
        last = otherwise if otherwise in ("spell", "card") else ""
        one = nouns.phrase(self.voice, wanted, otherwise, last)
        if self.reading[f"merge_{name}s"] and one.startswith(("a ", "an")):
            return f"one or more {nouns.noun(self.voice, wanted, otherwise, last).many}"
        return one

    def said(self) -> str:
        kind, reading = self.kind, self.reading
        player = self._party("player", "player")
        if kind == terms.STEP:
            step = possessive(player, step_words(reading["detail"]))
            return clause(step, "begin", self.tense)
        if kind == terms.DEED and reading["detail"] == "day or night changes":
            return "day becomes night or night becomes day"
        if kind == terms.DEED and reading["detail"] == "finishes voting":
            return "players finish voting"
        if kind == terms.DEED and reading["detail"] in _CHANCES:
            return clause(player, _CHANCES[reading["detail"]], self.tense)
        if kind == terms.DEED and reading["detail"] == "changes control":
            permanent = self._party("subject", "permanent")
            if reading["other"] is None:
                return clause(player, f"lose control of {permanent}", self.tense)
            taker = self._party("other", "player")
            return clause(player, f"lose control of {permanent} to {taker}", self.tense)
        if kind == terms.PREVENT and reading["other"] is not None:
            each = "" if reading["merge_subjects"] else "a source's"
            damage = " ".join(filter(None, (each, reading["detail"], "damage")))
            return clause(
                f"{damage} to {self._party('other', 'permanent')}", "be prevented", self.tense
            )
        if (
            kind == terms.ACTIVATE
            and reading["other"] is not None
            and reading["player"] is not None
        ):
            source = "" if reading["subject"] is None else f" of {self._party('subject', 'source')}"
            return clause(player, f"activate {self._party('other', 'ability')}{source}", self.tense)
        if kind == terms.ENTER and reading["origin"] == terms.NOWHERE:
            return clause(player, f"create {self._party('subject', 'token')}", self.tense)
        if kind == terms.DEED and reading["detail"] == "level" and (level := self._level()):
            return clause(self.voice.itself, f"become level {level}", self.tense)
        if kind == terms.DEED and reading["detail"] == "exerts" and reading["player"] is not None:
            return clause(player, f"exert {self._party('subject', 'creature')}", self.tense)
        if kind == terms.STATE:
            return "it comes about"
        if kind in _CAUSED and reading["other"] is not None and reading["subject"] is None:
            cause = self._party("other", "spell or ability")
            return clause(cause, f"cause {player} to {_CAUSED[kind]}", self.tense)
        if kind in _OF_PLAYERS:
            draws = _DRAWS.get(reading["detail"], "") if kind == terms.DRAW else ""
            done = _OF_PLAYERS[kind].replace("a card", self._party("subject", "card"))
            return clause(player, done, self.tense) + draws
        action, usual = _DONE_TO.get(kind, ("", _SUBJECTS.get(kind, "permanent")))
        subject = self._party("subject", usual)
        if kind == terms.DEED and reading["subject"] is None:
            deed = self._action()
            if reading["other"] is not None:
                deed = f"{deed.removesuffix(' a dungeon')} {self._party('other', 'dungeon')}"
            return clause(player, deed, self.tense)
        if kind == terms.ATTACK and reading["player"] is not None:
            return clause(player, f"attack{self._other(' ')} with {subject}", self.tense)
        if action and reading["player"] is not None:
            said = clause(player, action.format(subject), self.tense)
            return said + self._other(" ") + self._zones()
        if kind == terms.ADD_MANA and reading["detail"]:
            return clause(f"a mana ability of {subject}", "resolve", self.tense)
        if kind == terms.ENTER and reading["other"] is not None:
            return clause(
                self._party("other", "player"), f"put {subject} onto the battlefield", self.tense
            )
        if kind == terms.BLOCK and reading["subject"] is None and reading["other"] is not None:
            blocked = clause(self._party("other", "creature"), "become blocked", self.tense)
            return blocked + " by a creature" * (not reading["merge_subjects"])
        said = clause(subject, self._action(), self.tense) + self._other(" ") + self._zones()
        if kind == terms.MOVE and reading["player"] and " into a graveyard" in said:
            return said.replace("into a graveyard", f"into {possessive(player, 'graveyard')}")
        if reading["player"] is not None:
            under = f" under {possessive(player, 'control')}"
            whose = {terms.ENTER: under, terms.TARGET: f" {clause(player, 'control')}"}
            said += whose.get(kind, f", by {player}")
        return said

    def _level(self) -> str:
        """The level that the source reaches, if that is the event."""
        match parts_of(self.reading.node.subject or ANYTHING):
            case [Among(This()), Satisfies(Compare(Marked("level"), "=", level))]:
                self.reading["subject"]
                return self.voice.say(level)
        return ""

    def _action(self) -> str:
        kind, reading = self.kind, self.reading
        if kind == terms.LEAVE and reading["destination"] == terms.GRAVEYARD:
            return "die"
        if kind == terms.MOVE and reading["detail"] == "resolved":
            return "resolve and be put"
        if kind == terms.MOVE and reading["detail"] == "surveil":
            return "be put there by surveilling"
        if kind == terms.MOVE and reading["detail"]:
            return f"be {reading['detail']}ed" + " and put" * bool(reading["destination"])
        if kind == terms.MOVE:
            return "be put" if reading["destination"] else "move"
        if kind == terms.ENTER and reading["detail"]:
            return f"enter {reading['detail']}"
        if kind == terms.TAP and reading["detail"]:
            return f"become tapped {reading['detail']}"
        if kind == terms.DAMAGE:
            return " ".join(filter(None, ("deal", reading["detail"], "damage")))
        if kind in (terms.COUNTERS, terms.UNCOUNT):
            verb = "get" if kind == terms.COUNTERS else "lose"
            return " ".join(filter(None, (verb, reading["detail"], "counters")))
        if kind == terms.DEED and reading["detail"] in terms.UNLOCKS:
            return f"have its {reading['detail'].removeprefix('unlocks ')} unlocked"
        if kind == terms.DEED and reading["detail"] == "is revealed as drawn":
            return "be revealed as it is drawn" + ", because of" * (reading["other"] is not None)
        if kind == terms.DEED and reading["detail"] == "plot":
            return "become plotted"
        if kind == terms.DEED and reading["detail"] in terms.DESIGNATIONS:
            return "gain a level" if reading["detail"] == "level" else f"become {reading['detail']}"
        name = terms.EVENT_NAMES[kind.bit_length() - 1].replace("a target", "the target")
        return plain_form(reading["detail"] if kind == terms.DEED else name)

    def _other(self, before: str) -> str:
        is_merged = self.reading["merge_others"]
        if self.reading["other"] is None:
            if self.kind == terms.TARGET:
                return " of a spell or ability"
            if self.reading.node.detail == terms.ATTACHES:
                return " something"
            return " a creature" * (self.kind == terms.BLOCK and not is_merged)
        usual = _OTHERS.get(self.kind, "object")
        return before + _JOINTS.get(self.kind, "with ") + self._party("other", usual)

    def _zones(self) -> str:
        origin, destination = self.reading["origin"], self.reading["destination"]
        if self.kind == terms.LEAVE and destination == terms.GRAVEYARD:
            destination = ""
        joint = " for " if self.kind == terms.LEAVE else " into "
        said = joint + _any_zone(destination) if destination else ""
        return said + (f" from {_any_zone(origin)}" if origin else "")
