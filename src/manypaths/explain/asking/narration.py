"""Reading what a question says has happened: who controls, casts or attacks with what.

The question is first rewritten, so that a card is `<0>`, by its place among the mentions, and a
player is `@0` or `@1`. Known phrases are then read from left to right, and the rest is `unread`.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, cast

from manypaths.catalog.rulebook import keyword_rules
from manypaths.catalog.search.mentions import Mentions
from manypaths.catalog.search.words import STOP_WORDS, stem
from manypaths.explain.asking.narrative import FACE_DOWN, FOR_MANA, Deed, Doing, Narrative, Thing
from manypaths.model import terms, types
from manypaths.scenarios.documents import Data

USUAL_PLAYERS = ("Alice", "Bob")
# What the cards that are named next are, besides those that something is done with.
Role = Doing | Literal["", "held", "target", "worn", "host", "choice", "blocked"]

_USES = ("activate", "attack", "block")
_OWN = ("held", "play", "sacrifice", "discard", *_USES)
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_COUNT = rf"\d{{1,2}}|{'|'.join(_NUMBERS)}"
_THE = r"(?:@\w's |the |an? |that )?"
_OBJECT = rf"it|that|one of @t|one|@\w(?!')|{_THE}<\d+>"
_COLORS = ("white", "blue", "black", "red", "green", "colorless")
_TOKEN_WORD = "|".join([*_COLORS, *sorted(map(str.lower, types.SUBTYPES)), "artifact|creature|and"])
_STEPS: dict[str, terms.Step] = {
    "upkeep": terms.UPKEEP, "draw step": terms.DRAW_STEP, "end step": terms.END_STEP,
    "second main phase": terms.MAIN2, "postcombat main phase": terms.MAIN2,
}  # fmt: skip
# Where a card is that is chosen in some way, if the question has not said.
_CHOSEN_FROM: dict[str, terms.Zone] = {
    "cascad|discover|find|search|fetch|tutor": terms.LIBRARY,
    "discard|put|pitch|imprint": terms.HAND,
}
# What is asked: a player's life, or what becomes of a card, rather than what it does.
_OF_LIFE = re.compile(r"\b(?:life|takes?|wins?|the game)\b")
_OF_FATE = re.compile(
    r"\b(?:happens? to|where|who controls|dies?|surviv|destroy|kill|power|toughness|big|size"
    r"|counters|tapped|return|come back|sacrific|exiled|resolve|stay|rebound|regenerat|get [+-]"
    r"|dealt damage|phase)"
)
_FILLER_CARD = "Wastes"
_REWRITES = (
    (r"\b(?:(?:my|your|an|the|their|his|her) )?opponent(?='s|\b)", "@o"),
    (r"\b(?:i've|i'm|i|me|myself|you)\b", "@0"),
    (r"\b(?:my|your)\b", "@0's"),
    (r"\b(?:their|his|her)\b", "@t's"),
    (r"\b(?:they|he|she|them|him)\b", "@t"),
)
_FILLERS = {
    "now", "currently", "already", "later", "next", "also", "both", "card", "cards", "copy",
    "copies", "own", "only", "all", "another", "then", "first", "it's", "turn", "main", "phase",
    "during", "battlefield", "play", "board", "field", "out", "resolves", "resolve", "resolved",
    "ability", "tries", "try", "wants", "attempts", "chooses", "decides", "spell", "same", "after",
    "while", "normally", "successfully", "immediately", "afterwards", "total",
    "nothing", "else", "itself", "again",
}  # fmt: skip


def narrative_of(question: str, mentions: Mentions, spells: set[str]) -> Narrative:
    """`spells` are the names of those of the cards that can't be permanents."""
    return _Reader(question, mentions, spells).read()


Handler = Callable[["_Reader", re.Match[str]], None]
_PHRASES: list[tuple[re.Pattern[str], Handler]] = []


def _phrase(pattern: str) -> Callable[[Handler], Handler]:
    """Where several phrases begin at one word, the first that is defined is read."""

    def register(handler: Handler) -> Handler:
        _PHRASES.append((re.compile(rf"(?:{pattern})(?:(?<!\w)|(?!\w))"), handler))
        return handler

    return register


class _Reader:
    def __init__(self, question: str, mentions: Mentions, spells: set[str]) -> None:
        self.mentions, self.spells = mentions.cards, spells
        self.is_first_person = re.search(r"(?i)\b(i|my|me)\b", question) is not None
        self.text = self._rewritten(question, mentions.people)
        people = [""] * self.is_first_person + mentions.people + ["", ""]
        usual = [name if name not in people else "Carol" for name in USUAL_PLAYERS]
        players = people[0] or usual[0], people[1] or usual[1]
        self.story = Narrative(players, self.is_first_person)
        self.subject = 0
        self.has_subject = False
        self.role: Role = ""
        self.group: list[Thing] = []  # those named since the last verb
        self.owner: int | None = None  # these three are for the next thing
        self.details: Data = {}
        self.is_another = False
        self.zone: terms.Zone | None = None  # of the new things that the verb has
        self.coming = Deed("play", 0)  # what has been said of the next deed
        self.deeds_before_proposal = 0  # how many were told before a "can she"
        self.is_asking = False  # the words ask, and tell nothing

    def _rewritten(self, question: str, people: list[str]) -> str:
        for place, mention in reversed(list(enumerate(self.mentions))):
            question = f"{question[: mention.start]}<{place}>{question[mention.end :]}"
        first = int(self.is_first_person)
        for side, name in list(enumerate(people, first))[: 2 - first]:
            question = re.sub(rf"(?:[Pp]layer )?\b{name}\b", f"@{side}", question)
        text = re.sub(r"[\[\]\"“”()]", "", question.lower().replace("’", "'").replace("−", "-"))
        for pattern, replacement in _REWRITES:
            text = re.sub(pattern, replacement, text)
        return " ".join(text.split())

    def read(self) -> Narrative:
        at, asked = 0, []
        while at < len(self.text):
            matches = ((pattern.match(self.text, at), handler) for pattern, handler in _PHRASES)
            found, handler = next(
                (match, handler) for match, handler in matches if match is not None
            )
            handler(self, found)
            asked += [found[0]] * self.is_asking
            at = found.end() + self.text.startswith(" ", found.end())
        self._begin("")
        self.story.asks_of_life = _OF_LIFE.search(" ".join(asked)) is not None
        if not _OF_FATE.search(" ".join(asked)):
            self.story.asked_about = []
        self.story.unread += ["in response"] * self.coming.responds
        self.story.asks_if_legal &= len(self.story.deeds) > self.deeds_before_proposal
        return self.story

    def _side(self, token: str) -> int:
        if token in ("0", "1"):
            return int(token)
        if self.is_first_person:
            return 1
        return 1 - self.subject if token == "o" else self.subject

    def _begin(self, role: Role) -> None:
        if self.role in ("play", *_USES) and role != self.role and not self.group:
            self.story.unread += [self.role] * (not self.coming.responds)  # a verb with no object
        self.role, self.group, self.zone = "" if self.is_asking else role, [], None

    def _deed(self, doing: Doing, side: int, things: list[Thing]) -> Deed:
        deed, self.coming = (
            replace(self.coming, doing=doing, side=side, things=things),
            Deed("play", 0),
        )
        self.story.deeds.append(deed)
        return deed

    def _latest(self) -> Deed | None:
        return self.story.deeds[-1] if self.story.deeds and not self.is_asking else None

    def _fact(self, key: str, value: object, side: int | None = None) -> None:
        if not self.is_asking:
            self.story.facts.setdefault(self.subject if side is None else side, {})[key] = value

    def _active(self) -> int:
        """The side whose turn it seems to be."""
        timed = [deed for deed in self.story.deeds if deed.doing in ("go to", "attack")]
        return next((deed.side for deed in timed[-1:] or self.story.deeds), self.subject)

    # Sentences

    @_phrase(r"[.?!;]+")
    def _sentence_ends(self, _: re.Match[str]) -> None:
        self.is_asking = False
        self._begin("")

    @_phrase(r"(?:can|could|may) (?=@\w(?!'))")
    def _proposes(self, found: re.Match[str]) -> None:
        self._tells(found)
        self.story.asks_if_legal, self.deeds_before_proposal = True, len(self.story.deeds)

    @_phrase(r"is (?:that|this)(?: play)? (?:legal|allowed)")
    def _asks_if_legal(self, found: re.Match[str]) -> None:
        self._asks(found)
        self.story.asks_if_legal = True

    # Time

    @_phrase(
        r"(?:(?:with|while) (?:the|that|its|both|those|(?:the )?<\d+>'s) (?:\w+ )?"
        r"(?:triggers?|triggered abilit\w+) (?:is |are )?(?:still )?on the stack"
        r"|in response to (?:the|that|its|(?:the )?<\d+>'s) (?:\w+ )?trigger(?:ed ability)?)"
    )
    def _to_a_trigger(self, found: re.Match[str]) -> None:
        self.is_asking = False
        self._in_response(found).to_a_trigger = True

    @_phrase(
        r"in response(?: to (?:that|this|it|(?:@\w's |the )?<\d+>))?"
        r"|before (?:it|that|(?:the )?<\d+>) resolves"
        r"|(?:with|while) (?:it|that|(?:the )?<\d+>) (?:is )?(?:still )?on the stack"
    )
    def _responding(self, found: re.Match[str]) -> None:
        self._in_response(found)

    def _in_response(self, found: re.Match[str]) -> Deed:
        """At the end of a clause it is said of the latest deed, and otherwise of the next."""
        latest = self._latest()
        ends = re.match(
            r" ?(?:[.?!;]|$)|,? (?:targeting|on|and|choosing|with) ", self.text[found.end() :]
        )
        deed = latest if latest is not None and ends else self.coming
        deed.responds = True
        return deed

    @_phrase(
        r"(?:(?:moves?|go(?:es)?|proceeds?|pass(?:es)?) to|begins?|starts?|during|in|on|it's|it is"
        rf"|at(?: the (?:beginning|start) of)?) (?:@(\w)'s |the )?(next )?"
        rf"({'|'.join(_STEPS)})(?: step)?"
    )
    def _step(self, found: re.Match[str]) -> None:
        side = self._active() if found[1] is None else self._side(found[1])
        self._go_to(side, _STEPS[found[3]], bool(found[1] and found[2]))

    @_phrase(r"at (?:the )?end of (?:the |this |@\w's )?turn")
    def _end_of_turn(self, _: re.Match[str]) -> None:
        self._go_to(self._active(), terms.END_STEP)

    @_phrase(
        r"(?:pass(?:es)?|ends?) (?:the|@\w's) turn|(?:in|during) (?:the|@\w's) cleanup(?: step)?"
        r"|(?:after|when) (?:the|this) turn ends"
    )
    def _turn_ends(self, _: re.Match[str]) -> None:
        self._go_to(1 - self._active(), terms.UPKEEP, True)

    @_phrase(r"(?:on|during|in) @(\w)'s next turn")
    def _next_turn(self, found: re.Match[str]) -> None:
        self._go_to(self._side(found[1]), terms.MAIN1, True)

    @_phrase(r"draws? (?:a|@\w's) card for (?:the )?turn")
    def _draws_for_the_turn(self, _: re.Match[str]) -> None:
        self._go_to(self.subject, terms.DRAW_STEP)

    @_phrase(r"after combat(?! damage)")
    def _after_combat(self, _: re.Match[str]) -> None:
        self._go_to(self._active(), terms.MAIN2)

    def _go_to(self, side: int, step: terms.Step, is_later: bool = False) -> None:
        """A time that comes after a verb is that verb's: "casts it in Bob's upkeep"."""
        deeds = self.story.deeds
        is_of_latest = self._latest() is not None and self.role in ("play", "activate", "target")
        is_later &= len(deeds) > is_of_latest
        deed = Deed("go to", side, step=step, in_a_later_turn=is_later)
        deeds.insert(len(deeds) - is_of_latest, deed)

    @_phrase(
        r"(?:before|after) (?:attack|block)ers (?:are|have been) declared"
        r"|(?:moves?|go(?:es)?) to combat"
        r"|before (?:combat )?damage(?: is dealt)?|(?:in|during) the declare \w+ step"
        r"|(?:doesn't|does not|don't|do not|chooses not to|declines to) block(?: it)?"
        r"|(?:declares|makes) no block(?:er)?s"
        r"|(?:isn't|is not|aren't|neither is) blocked|(?:is|goes) unblocked"
    )
    def _in_combat(self, found: re.Match[str]) -> None:
        """Nothing blocks unless it is told to, and what follows an attack is done before damage."""
        if found[0].startswith("before attack"):
            self._skip(found[0])
        self._begin("")

    @_phrase(r"(?:on|during|in|it's|it is) @\w's (?:\w+ )?(?:turn|main phase)|this turn")
    def _turn(self, _: re.Match[str]) -> None:
        """Whose turn it is follows from what they do."""

    # Telling and asking

    @_phrase(r"if|when|after|once|while|suppose|let's say")
    def _tells(self, _: re.Match[str]) -> None:
        self.is_asking = False
        self._begin("")

    @_phrase(
        r"what|what's|how|(?<!> )(?<!>, )(?<!@\w, )(?:which|who)|why|where|(?:(?<=^)|(?<=[.?!,] ))"
        r"(?:does|do|did|will|would|is|are|can|could|should)(?:n't)?"
    )
    def _asks(self, _: re.Match[str]) -> None:
        self.is_asking = True
        self._begin("")

    @_phrase(
        r"(?:doesn't|does not|don't|declines? to|chooses not to) (?:pay|discard|sacrifice|search)"
        r"(?: (?:for it|the (?:\w+ )?cost|\d+ life|(?:\{\w+\})+|an? card|the \d|\d))?"
    )
    def _declines(self, _: re.Match[str]) -> None:
        self.story.choices += [(self.subject, False)] * (not self.is_asking)
        self._begin("")

    @_phrase(r"(?:pays?|paying) (?:for it|the (?:\w+ )?cost|\d+ life|(?:the )?(?:\{\w+\})+)")
    def _pays(self, found: re.Match[str]) -> None:
        if not self.is_asking:
            self.story.choices.append((self.subject, True))
            self.story.pays_life |= found[0].endswith("life")

    @_phrase(
        rf"(?:has|have|with) (no|an?|{_COUNT})(?: other)? cards?(?: left)? in (?:@\w's )?"
        r"(hand|library|graveyard)|(?:has|have|with) an empty (hand|library|graveyard)"
    )
    def _unnamed_cards(self, found: re.Match[str]) -> None:
        zone, count = found[2] or found[3], _number(found[1] or "no")
        if zone == terms.LIBRARY:
            self._fact("filler", "none")
        if count:
            self._fact(zone, [{"card": _FILLER_CARD, "count": count}])

    @_phrase(
        r"(?:(?:controls?|has|have) )?no (?:other )?(?:permanents|creatures|artifacts|enchantments)"
        r"|nothing else"
    )
    def _nothing_else(self, _: re.Match[str]) -> None:
        """A position has only what is told."""

    @_phrase(r"(?:\w+n't|not|never|no|without|unless|instead|rather|or)\b[^.?!,;]*")
    def _denial(self, found: re.Match[str]) -> None:
        self._skip(found[0])

    # Players

    @_phrase(
        r"(?:(?:@(\w)'s |the )(graveyard|hand|library) (?:contains|consists of|is)"
        r"|the top card of @(\w)'s (library) is"
        r"|the only cards? in (?:@(\w)'s |the |all )?(graveyard|hand|library)s? (?:is|are))"
    )
    def _zone_holds(self, found: re.Match[str]) -> None:
        *whose, zone = filter(None, found.groups())
        self._begin("held")
        self.subject = self._side(whose[0]) if whose else self.subject
        self.zone = cast(terms.Zone, zone)
        if zone == terms.LIBRARY and "top card" not in found[0]:
            self._fact("filler", "none")

    @_phrase(rf"with(?= {_THE}<\d+>(?:(?:,| and|, and) {_THE}<\d+>)* (?:in|on top of) )")
    def _with_elsewhere(self, _: re.Match[str]) -> None:
        self._begin("held")

    @_phrase(
        r"(?:in|from|on top of|(?:as )?the top card of) (?:@(\w)'s |the |a )?"
        r"(graveyard|hand|exile|library)"
    )
    def _zone(self, found: re.Match[str]) -> None:
        for thing in self.group:
            thing.zone = cast(terms.Zone, found[2])
            thing.side = thing.side if found[1] is None else self._side(found[1])
        self.group = self.group if found[0].startswith("from") else []

    @_phrase(r"@(\w)'s")
    def _owner(self, found: re.Match[str]) -> None:
        self.owner = self._side(found[1])

    @_phrase(
        r"(?:targeting|targets?|on|at) @(\w)(?!')(,? who(?:se (hand|graveyard) (?:is|contains))?)?"
    )
    def _player_as_target(self, found: re.Match[str]) -> None:
        side = self._side(found[1])
        if deed := self._latest():
            deed.targets.append(side)
        if found[2]:
            self._begin("held")
            self.subject, self.zone = side, cast(terms.Zone | None, found[3])

    @_phrase(r"@(\w) (?:controls?|owns?)(?= ?[.,?]| and | in | with )")
    def _controller(self, found: re.Match[str]) -> None:
        for thing in self.group[-1:]:
            thing.side, thing.is_owned = self._side(found[1]), True

    @_phrase(r"(?:(?:is|are) )?controlled by @(\w)")
    def _passive_controller(self, found: re.Match[str]) -> None:
        self._controller(found)

    @_phrase(rf"@(\w) and @(\w) (?:each|both) (?:controls?|have) {_THE}<(\d+)>")
    def _each_controls(self, found: re.Match[str]) -> None:
        self._begin("held")
        for token in found.groups()[:2]:
            self.subject, self.has_subject = self._side(token), True
            self._place(self._named(int(found[3])))

    @_phrase(r"@(\w)(?= <\d+>)")
    def _card_as_verb(self, found: re.Match[str]) -> None:
        self.subject, self.has_subject = self._side(found[1]), True
        self._begin("play")

    @_phrase(r"@(\w)")
    def _subject(self, found: re.Match[str]) -> None:
        self.subject, self.has_subject = self._side(found[1]), True
        self._begin("")

    @_phrase(r"(both players |each player )?(?:(?:is|am|are) at|at|has|have|with) (\d{1,3}) life")
    def _life(self, found: re.Match[str]) -> None:
        for side in (0, 1) if found[1] else (self.subject,):
            self._fact("life", int(found[2]), side)

    @_phrase(rf"(?:has|have) ({_COUNT}|an?) (poison|energy|experience|rad) counters?")
    def _players_counters(self, found: re.Match[str]) -> None:
        self._fact("counters", {found[2]: _number(found[1])})

    @_phrase(rf"(?:has|have) (?:already )?played (an?|{_COUNT}) lands?")
    def _lands_played(self, found: re.Match[str]) -> None:
        self._fact("lands_played", _number(found[1]))

    @_phrase(r"(?:is|am) the monarch")
    def _monarch(self, _: re.Match[str]) -> None:
        self._fact("monarch", True)

    @_phrase(rf"(draw)s? (an?|{_COUNT}) cards?(?! for)|(gain)s? (\d{{1,2}}) life")
    def _befalls(self, found: re.Match[str]) -> None:
        """After a play, it may be that play's doing, and is not told twice."""
        if self.is_asking or self.story.deeds:
            self._skip(found[0])
        else:
            self._begin("")
            self._deed("draw" if found[1] else "gain life", self.subject, []).x = _number(
                found[2] or found[4]
            )

    @_phrase(
        r"(?:which|that) (?:@\w )?(?:just )?(?:entered(?: the battlefield)?|cast|played|was cast)"
        r"(?: earlier)? this turn"
    )
    def _is_new(self, _: re.Match[str]) -> None:
        for thing in self.group[-1:]:
            thing.details["new"] = True

    # Verbs

    @_phrase(r"in(?:to)? play|(?:on|onto|to) the (?:battlefield|field|board)")
    def _in_play(self, _: re.Match[str]) -> None:
        self.group = []

    @_phrase(r"controls?|controlling|has|have|got|(?:along|together) with")
    def _controls(self, _: re.Match[str]) -> None:
        self._begin("held")

    @_phrase(r"responds?(?: to (?:that|this|it))?(?: (?:with|by))?")
    def _responds(self, _: re.Match[str]) -> None:
        self.coming.responds = True
        self._begin("play")

    @_phrase(r"casts?|casting|plays?|played|playing|flash(?:es)? in")
    def _plays(self, _: re.Match[str]) -> None:
        self._begin("play")

    @_phrase(
        r"(counter|cop(?:y|ie)|destroy|kill|exile|bounce|return|target|hit|tap|enchant|equip|block"
        rf"|steal|(?:gain|take)s? control of)s? ({_OBJECT})(?: to (?:@\w's|its owner's) hand)?"
        rf" (?:with|using|by casting)(?= {_THE}<)"
    )
    def _done_with(self, found: re.Match[str]) -> None:
        """ "Counters it with Remand": the card that follows is used on something."""
        verb, words = found[1], found[2]
        if self.is_asking:
            return
        is_of_a_spell = verb in ("counter", "copy", "copie")
        is_the_attacker = verb == "block" and "<" not in words
        aim = None if is_the_attacker else self._referent(words, is_of_a_spell, verb == "equip")
        if aim is None and not is_the_attacker:
            self._skip(found[0])
            return
        self._begin("block" if verb == "block" else "activate")
        self.coming.targets += [] if aim is None else [aim]
        self.coming.keywords += ["equip"] * (verb == "equip")

    @_phrase(rf"and (?={_THE}<\d+> with {_THE}<)")
    def _and_another_pair(self, _: re.Match[str]) -> None:
        """ "Blocks the Giant with a Wall and the Bears with an Angel"."""
        if self.role == "block":
            self._begin("blocked")

    @_phrase(rf"(crew|saddle)s? ({_OBJECT}) with(?= {_THE}<)")
    def _crews(self, found: re.Match[str]) -> None:
        thing = None if self.is_asking else self._referent(found[2], is_own=True)
        if isinstance(thing, Thing):
            thing.zone = terms.BATTLEFIELD
            self._deed("activate", self.subject, [thing]).keywords.append(found[1])
            self._begin("choice")
        else:
            self._skip(found[0])

    @_phrase(r"enters?(?: the battlefield)?(?: under @(\w)'s control)?(?= ?[.,;])")
    def _enters(self, found: re.Match[str]) -> None:
        is_told = any(thing in deed.things for deed in self.story.deeds for thing in self.group)
        if self.is_asking or is_told:
            return
        if len(self.group) != 1 or self.group[0].zone is not None:
            self._skip(found[0])
            return
        thing = self.group[0]
        thing.side = thing.side if found[1] is None else self._side(found[1])
        self._deed("play", thing.side, [thing])

    @_phrase(rf"turns? ({_OBJECT}) face[- ]up")
    def _turns_face_up(self, found: re.Match[str]) -> None:
        thing = None if self.is_asking else self._referent(found[1], is_own=True)
        if isinstance(thing, Thing):
            self._begin("")
            self._deed("turn face up", self.subject, [thing])
        else:
            self._skip(found[0])

    @_phrase(
        rf"activates?|activated|activating|(?:uses?|using|taps?|cracks?)(?= {_THE}(?:<|its?\b))"
    )
    def _activates(self, _: re.Match[str]) -> None:
        self._begin("activate")

    @_phrase(r"to (?:@\w's|its owner's) hand")
    def _to_hand(self, found: re.Match[str]) -> None:
        if self.role != "choice":
            self._skip(found[0])

    @_phrase(rf"with(?= {_THE}<)")
    def _with_a_card(self, found: re.Match[str]) -> None:
        """ "Controls a Bear with Rancor on it". What it means after any other verb is not known."""
        if re.match(rf" {_THE}<\d+> (?:on|attached to) it", self.text[found.end() :]):
            self.role = "worn"
        elif self.role == "blocked":
            self.coming.targets += self.group
            self._begin("block")
        elif self.role in ("play", "activate", "target") and self.group:
            self._skip(found[0])

    @_phrase(r"(?<=> )(?:on|attached to) it(?= ?[.,]| and )")
    def _on_it(self, found: re.Match[str]) -> None:
        if self.role != "held" or not self.story.things[-1].host:
            self._targeting(found)
            self._it(found)

    @_phrase(r"(?:using|via)")
    def _by_way_of(self, _: re.Match[str]) -> None:
        """A keyword follows."""

    @_phrase(r"for (?:mana|(?:\{[wubrgc]\})+)")
    def _for_mana(self, _: re.Match[str]) -> None:
        if deed := self._latest():
            deed.ability = FOR_MANA

    @_phrase(r"with (?:its|the) (?:\w+ )?(?:trigger|triggered ability|ability)")
    def _with_its_ability(self, _: re.Match[str]) -> None:
        """The targets of a permanent spell are taken for those of its ability."""

    @_phrase(r"its")
    def _its(self, found: re.Match[str]) -> None:
        if self.is_asking:
            self._it(found)
        elif self.role == "activate" and not self.group and self.story.things:
            own = [thing for thing in self.story.things if thing.side == self.subject]
            self._place((own or self.story.things)[-1])

    @_phrase(rf"(?:(?:choosing|chooses?|with) )?(?:the|its) ({'|'.join(_ORDINALS)}) mode")
    def _which_mode(self, found: re.Match[str]) -> None:
        if deed := self._latest():
            deed.mode = _ORDINALS[found[1]]

    @_phrase(rf"({'|'.join(_ORDINALS)}|[+-]\d+|0) (?:loyalty |activated )?ability|([+-]\d+)(?!/)")
    def _which_ability(self, found: re.Match[str]) -> None:
        said = found[1] or found[2]
        deed = self._latest()
        if deed is not None and deed.doing == "activate" and self.group:
            deed.ability = _ORDINALS.get(said, said)
        else:
            self.coming.ability = _ORDINALS.get(said, said)

    @_phrase(
        r"(?:attacks?|attacking|swings?)(?: @\w)? with"
        r"( (?:both|all)(?: of @t)?(?= ?[.,?]| and )| @t(?!'))?"
    )
    def _attacks_with(self, found: re.Match[str]) -> None:
        self._begin("attack")
        for thing in self._in_play_for(self.subject) if found[1] and not self.is_asking else ():
            self._place(thing)

    @_phrase(r"blocks?(?: it)? with")
    def _blocks_with(self, _: re.Match[str]) -> None:
        self._begin("block")

    @_phrase(r"blocked by")
    def _blocked_by(self, _: re.Match[str]) -> None:
        self.subject = 1 - self.group[-1].side if self.group else self.subject
        self._begin("block")

    @_phrase(r"(attack|block)s?(?: @\w(?!'))?|(die)s|is (destroy)ed")
    def _thing_does(self, found: re.Match[str]) -> None:
        things, verb = self.group or self.story.things[-1:], found[1] or "destroy"
        is_of_a_player = verb == "block" and not self.group  # "Can she block?"
        things = self._in_play_for(self.subject) if is_of_a_player else things
        if self.is_asking or not things or (is_of_a_player and things[1:]):
            self._skip(found[0])
        else:
            self._deed(cast(Doing, verb), things[0].side, list(things))
            self._begin("target" if verb == "block" else "")

    @_phrase(r"deals? combat damage(?: to @\w)?")
    def _connects(self, found: re.Match[str]) -> None:
        has_attacked = any(deed.doing == "attack" for deed in self.story.deeds)
        if self.is_asking or not (has_attacked or self.group):
            self._skip(found[0])
        elif not has_attacked:
            self._deed("attack", self.group[0].side, list(self.group))

    @_phrase(
        rf"(?:sacrific(?:es?|ing)|taps?) ({_OBJECT}) to (cast |activate |pay for )?(?={_THE}<)"
    )
    def _sacrifices_to(self, found: re.Match[str]) -> None:
        thing = None if self.is_asking else self._referent(found[1], is_own=True)
        if not isinstance(thing, Thing):
            self._skip(found[0])
            return
        self.story.choices.append((self.subject, thing))
        self._begin("play" if found[2] == "cast " else "activate")

    @_phrase(
        rf"(destroy|sacrifice|discard)s?(?= {_THE}(?:<|(?:\S+ ){{0,4}}token)| it\b)"
        r"|(?<=by )(sacrific)ing"
    )
    def _removes(self, found: re.Match[str]) -> None:
        self.role = "" if found[2] else self.role  # "responds by sacrificing"
        self._begin(cast(Doing, found[1] or "sacrifice"))
        self.zone = terms.HAND if found[1] == "discard" else None

    @_phrase(
        rf"(?:targeting|targets?|on|onto|at|to)(?= {_THE}(?:<|\d+/|creature|(?:\w+ )?token|it\b))"
    )
    def _targeting(self, found: re.Match[str]) -> None:
        deed = self._latest()
        if deed is None or (found[0] == "to" and not deed.keywords):
            self._skip(found[0])
        else:
            self._begin("target")

    @_phrase(r"(?:that's )?(?:enchanted|equipped) (?:with|by)")
    def _wears(self, _: re.Match[str]) -> None:
        self.role = "worn"

    @_phrase(r"(?:that's )?(?:attached|equipped) to|enchanting|equipping")
    def _is_on(self, _: re.Match[str]) -> None:
        self.role = "host"

    @_phrase(r"(?:naming|names?) <(\d+)>")
    def _names(self, found: re.Match[str]) -> None:
        self.story.choices.append((self.subject, self.mentions[int(found[1])].face))

    @_phrase(r"(?:naming|names|choosing|chooses?) (?!the |not |to |an? )([a-z]{3,})(?! <)")
    def _chooses_a_word(self, found: re.Match[str]) -> None:
        self.story.choices += [(self.subject, found[1])] * (not self.is_asking)

    @_phrase(
        r"(?:choosing|chooses?(?: to copy)?|copying|to copy|(?:as|that's|that is) a copy of"
        r"|sacrificing|returning|destroying|exiling|to (?:destroy|exile|return)"
        r"|cascad\w+ into|discover(?:s|ing)|find(?:s|ing)|(?:search|tutor)\w* for"
        rf"|fetch(?:es|ing)|discarding|putting|pitching|imprint(?:s|ing))(?= {_THE}<)"
    )
    def _chooses(self, found: re.Match[str]) -> None:
        if not self.is_asking:
            zones = (zone for verbs, zone in _CHOSEN_FROM.items() if re.match(verbs, found[0]))
            self.role, self.zone, self.group = "choice", next(zones, None), []

    # Details

    @_phrase(r"x ?(?:=|of|as|equal to|is) ?(\d{1,2})")
    def _x(self, found: re.Match[str]) -> None:
        if deed := self._latest():
            deed.x = int(found[1])

    @_phrase(rf"(?:with|that has|which has) ({_COUNT}|an?) (\S+) counters?(?: on (?:it|@t))?")
    def _counters(self, found: re.Match[str]) -> None:
        for thing in self.group[-1:]:
            thing.details["counters"] = {found[2]: _number(found[1])}

    @_phrase(rf"with ({_COUNT}) damage(?: marked)?(?: on it)?")
    def _damaged(self, found: re.Match[str]) -> None:
        for thing in self.group[-1:]:
            thing.details["damage"] = _number(found[1])

    @_phrase(r"face[- ]down")
    def _face_down(self, found: re.Match[str]) -> None:
        deed = self._latest()
        if self.role == "play":
            (deed if deed is not None and self.group else self.coming).keywords.append(FACE_DOWN)
        elif self.group and not self.text.startswith(" <", found.end()):
            self.group[-1].details["face_down"] = True
        else:
            self.details["face_down"] = True

    @_phrase(r"(un)?tapped")
    def _tapped(self, found: re.Match[str]) -> None:
        self.details |= {} if found[1] else {"tapped": True}

    @_phrase(r"another|a second")
    def _another(self, _: re.Match[str]) -> None:
        self.is_another = True

    @_phrase(
        rf"({_COUNT})(?= (?:copies of |untapped |tapped )?(?:<|\d+/\d|(?:\w+ )?tokens|creatures))"
    )
    def _count(self, found: re.Match[str]) -> None:
        self.details |= {"count": _number(found[1])} if _number(found[1]) > 1 else {}

    # Things

    @_phrase(r"<(\d+)>(?:'s)?")
    def _card(self, found: re.Match[str]) -> None:
        place = int(found[1])
        if self.is_asking and self.owner is None:
            self.story.asked_about += self._known(place)[-1:]
        else:
            thing = self._named(place)
            self.story.asked_about += [thing] * self.is_asking
            self._place(thing)

    def _known(self, place: int) -> list[Thing]:
        card = self.mentions[place].card
        return [
            thing for thing in self.story.things if thing.mention and thing.mention.card == card
        ]

    def _named(self, place: int) -> Thing:
        """The card of some name that is meant, which is a new one if none fits."""
        whose = self.subject if self.role in ("held", "play") else None
        whose = whose if self.owner is None else self.owner
        known = [] if self.is_another else self._known(place)
        known = [thing for thing in known if whose in (None, thing.side)]
        known = [thing for thing in known if self.role != "held" or self.zone in (None, thing.zone)]
        if self.role == "play" and not self.coming.keywords:  # what is in play isn't cast
            done = [thing for deed in self.story.deeds for thing in deed.things]
            known = [
                thing for thing in known if thing.zone != terms.BATTLEFIELD and thing not in done
            ]
        return known[-1] if known else self._new(Thing(self.mentions[place], self.subject))

    def _in_play_for(self, side: int) -> list[Thing]:
        things = [thing for thing in self.story.things if thing.side == side and not thing.host]
        return [thing for thing in things if thing.zone == terms.BATTLEFIELD]

    def _referent(
        self, words: str, is_a_spell: bool = False, is_own: bool = False
    ) -> Thing | int | None:
        """What the object of a verb stands for; None if that is not clear."""
        if found := re.fullmatch(r"(?:@(\w)'s |\w+ )?<(\d+)>", words):
            self._begin("choice" if is_own else "target")
            self.owner = None if found[1] is None else self._side(found[1])
            thing, self.owner = self._named(int(found[2])), None
            return thing
        if words in ("@0", "@1", "@o"):
            return self._side(words[1])
        if words not in ("it", "that"):
            return None
        used = [deed for deed in self.story.deeds if deed.doing in ("play", "activate")]
        return used[-1].things[0] if is_a_spell and used else self._antecedent([])

    def _antecedent(self, others: list[Thing]) -> Thing | None:
        """ "It" is what was last aimed at, or else last named, which is an assumption."""
        aimed = [aim for deed in self.story.deeds for aim in deed.targets if isinstance(aim, Thing)]
        others = [
            *others,
            *(choice for _, choice in self.story.choices if isinstance(choice, Thing)),
        ]
        named = [thing for thing in self.story.things if thing not in others and not thing.host]
        lasting = [
            thing for thing in named if not thing.mention or thing.mention.card not in self.spells
        ]
        meant = aimed[-1:] or lasting or named
        if meant[1:] and meant[-1].mention is not None and not self.is_asking:
            self.story.assumed.append(f"“It” is {meant[-1].mention.face}")
        return meant[-1] if meant else None

    @_phrase(rf"(?:(\d{{1,2}}/\d{{1,2}}) )?((?!and )(?:(?:{_TOKEN_WORD}) )*)tokens?(?! cop)")
    def _token(self, found: re.Match[str]) -> None:
        words, size = found[2].split(), found[1] or ""
        known = [thing for thing in self.story.things if thing.token is not None]
        known = [thing for thing in known if {*words} <= {*(thing.token or ()), "creature"}]
        if self.is_asking:
            self.story.asked_about += known[-1:]
        elif known and self.role != "held":
            self._place(known[-1])
        else:
            self._place(self._new(Thing(None, self.subject, size=size, token=words)))

    @_phrase(r"(\d{1,2}/\d{1,2})(?: creatures?)?(?! <)|creatures?(?! spell| card)")
    def _plain_creature(self, found: re.Match[str]) -> None:
        size = found[1] or ""
        known = [
            thing
            for thing in self.story.things
            if thing.mention is None and thing.token is None and size in ("", thing.size)
        ]
        known = [
            thing for thing in known if self.owner in (None, thing.side) and self.role != "held"
        ]
        if self.is_asking:
            self.owner = None
        else:
            self._place(known[-1] if known else self._new(Thing(None, self.subject, size=size)))

    @_phrase(r"it")
    def _it(self, _: re.Match[str]) -> None:
        deed = self._latest()
        is_verb = self.role == "play" and bool(self.group)  # "I Murder it"
        if self.is_asking:
            self.story.asked_about += filter(None, [self._antecedent([])])
        elif is_verb or self.role in ("target", "sacrifice", "destroy", "play", *_USES):
            is_aimed = deed is not None and (is_verb or self.role == "target")
            meant = self._antecedent(deed.things if deed is not None and is_aimed else [])
            if meant is None:
                self._skip("it")
            else:
                self.role = "target" if is_verb else self.role
                self._place(meant)

    def _new(self, thing: Thing) -> Thing:
        is_foreign = self.role == "target" and self.owner is None
        thing.side = self.owner if self.owner is not None else thing.side ^ is_foreign
        thing.details, thing.zone = self.details, self.zone
        thing.is_owned = self.owner is not None or (self.has_subject and self.role in _OWN)
        self.story.things.append(thing)
        return thing

    def _place(self, thing: Thing) -> None:
        role, deed, last = self.role, self._latest(), self.group[-1:]
        is_object = role == "play" and bool(last) and self.owner is not None  # "Murders my Bear"
        self.owner, self.details, self.is_another = None, {}, False
        if deed is not None and (role == "target" or is_object):
            deed.targets.append(thing)
        elif role == "worn" and last:
            thing.host, thing.zone, self.role = last[0], terms.BATTLEFIELD, "held"
            thing.side = thing.side if thing.is_owned else last[0].side
            return
        elif role == "host" and last:
            last[0].host, self.role = thing, "held"
        elif role == "choice":
            self.story.choices.append((self.subject, thing))
        elif role == "held":
            thing.zone = thing.zone or terms.BATTLEFIELD
        elif deed is not None and role in ("attack", "block") and last:
            deed.things.append(thing)
        elif role in ("play", "activate", "attack", "block", "destroy", "sacrifice", "discard"):
            self._deed(role, self.subject, [thing])
        self.group.append(thing)

    # The rest

    @_phrase(r"[\w'/+{}-]+|.")
    def _word(self, found: re.Match[str]) -> None:
        word, deed = found[0], self._latest()
        keyword = _keywords().get(stem(word))
        self.owner = None if self.is_asking else self.owner
        if keyword is not None and not self.is_asking:
            self._keyword(keyword, deed)
        elif not (
            word in STOP_WORDS or word in _FILLERS or word in (",", ":", "-", "cost", "mana")
        ):
            self._skip(word)

    def _keyword(self, keyword: str, deed: Deed | None) -> None:
        """It says how a card is cast or activated: "kicked", "cycles"."""
        if deed is not None and self.group and self.role in ("play", "activate", "target"):
            deed.keywords.append(keyword)
        elif self.role in ("", "play") and not self.group:
            self.coming.keywords.append(keyword)
            self._begin("play")
        else:
            self._skip(keyword)

    def _skip(self, words: str) -> None:
        if not self.is_asking:
            self._begin("")
            self.story.unread.append(re.sub(r"<(\d+)>|@(\w)", self._restored, words).strip())

    def _restored(self, found: re.Match[str]) -> str:
        if found[1] is None:
            return self.story.players[self._side(found[2])]
        return self.mentions[int(found[1])].face


def _number(word: str) -> int:
    if word.isdigit():
        return int(word)
    return _NUMBERS.index(word) if word in _NUMBERS else int(word != "no")


def _keywords() -> dict[str, str]:
    """Keyword abilities, by the stems of their names."""
    named = {stem(name): name for name, rule in keyword_rules().items() if rule > "702"}
    return named | {"kick": "kicker", "cycl": "cycling"}
