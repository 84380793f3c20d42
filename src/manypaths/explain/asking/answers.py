"""`ask`: from a question to the cards in it, what happens with them, and the rules and rulings."""

import re
from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from itertools import combinations
from typing import Any

from manypaths.catalog.pool import Pool, compiled
from manypaths.catalog.search import MAX_QUERY
from manypaths.catalog.search.mentions import Mention, Mentions, mentions_in
from manypaths.catalog.store import HOW_TO_IMPORT, Store
from manypaths.errors import BadInput, MissingData, UnsupportedCard
from manypaths.explain.asking import endings, situations
from manypaths.explain.asking.contrasts import Contrast, contrast
from manypaths.explain.asking.meetings import ANY_SIDES, Sides, meetings
from manypaths.explain.asking.narration import narrative_of
from manypaths.explain.asking.playing import Table
from manypaths.explain.asking.ranking import CardRuling, Ranking
from manypaths.explain.asking.retelling import Retelling, Untellable
from manypaths.explain.asking.situations import MOST_PLAYS, Situation
from manypaths.explain.asking.sketches import Preference, Sketch
from manypaths.explain.asking.uses import Repertoire
from manypaths.model import types
from manypaths.model.card import Card, CardFacts
from manypaths.scenarios.story import listed
from manypaths.text import storable

MOST_CARDS = 12  # that a question may name and still be played
_MOST_PAIRED = 3  # of them, which are tried with each other
_MOST_QUOTED = 4


@dataclass
class Answer:
    """`notes` say how the question was taken, and what could not be played.

    `rules` are numbered as scenario files number them, and the best come first, as do `rulings`.
    """

    question: str
    cards: list[str] = field(default_factory=list)
    situations: list[Situation] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    rulings: list[CardRuling] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def __getitem__(self, key: str) -> Any:
        return self.to_json()[key]


def ask(question: str, *more: str, store: Store | None = None) -> Answer:
    """Answer a question in plain words, or say how some cards, given by name, work together.

    Raises `BadInput` for a question that is empty or too long, and `MissingData` if neither cards
    nor rules have been imported. Whatever else goes wrong is told in the answer's `notes`.
    """
    store, question = store or Store(), storable(", ".join((question, *more))).strip()
    if not question:
        raise BadInput("the question is empty")
    if len(question) > MAX_QUERY:
        raise BadInput(f"the question is longer than {MAX_QUERY:,} characters")
    lacking = [kind for kind in ("cards", "rules") if not store.has(kind)]
    if len(lacking) == 2:
        raise MissingData(f"no rules or cards have been imported. {HOW_TO_IMPORT}")
    pool, mentions = Pool(store), mentions_in(store, question)
    answer = Answer(question, list(dict.fromkeys(mention.card for mention in mentions.cards)))
    answer.notes += [f"No {kind} have been imported. {HOW_TO_IMPORT}" for kind in lacking]
    answer.notes += dict.fromkeys(
        _taken_as(question, mention) for mention in mentions.cards if not mention.exact
    )
    answer.notes += [_unknown(pool, name) for name in mentions.unknown[:3]]
    _Inquiry(answer, pool, mentions).play()
    ranking = Ranking(store, question, mentions, answer.situations)
    answer.rules, answer.rulings = ranking.rules(), ranking.rulings()
    return answer


def _taken_as(question: str, mention: Mention) -> str:
    others = f" It could also be {' or '.join(mention.others)}." * bool(mention.others)
    return f"“{question[mention.start : mention.end]}” is taken to be {mention.face}.{others}"


def _unknown(pool: Pool, name: str) -> str:
    nearest = pool.nearest(name)
    return f"No card is named “{name}”." + f" Did you mean {' or '.join(nearest)}?" * bool(nearest)


def _may_be_a_permanent(card: CardFacts) -> bool:
    return not all(re.search("Instant|Sorcery", face.type_line) for face in card.faces)


class _Inquiry:
    """Adds to an answer its situations, and the notes on them."""

    def __init__(self, answer: Answer, pool: Pool, mentions: Mentions) -> None:
        self.answer, self.mentions, self.pool = answer, mentions, pool
        spells = {name for name in answer.cards if not _may_be_a_permanent(pool.facts(name))}
        self.story = narrative_of(answer.question, mentions, spells)
        self.table = Table(pool, self.story.players)
        self.cards: dict[str, Card] = {}  # those that are supported
        self.told: list[Contrast] = []  # the question as it stands, if that has been played
        self.partly_told: list[Sketch] = []

    @property
    def leads(self) -> list[Card]:
        """The cards that the question is about, which basic lands seldom are."""
        others = [card for card in self.cards.values() if not card.whole.types & types.BASIC]
        return others if len(others) > 1 else list(self.cards.values())

    def play(self) -> None:
        names, notes = self.answer.cards, self.answer.notes
        if not names:
            notes.append("No card was found in the question, so nothing was played.")
            return
        if len(names) > MOST_CARDS:
            notes.append(f"A question with more than {MOST_CARDS} cards is not played.")
            return
        for name in names:
            try:
                self.cards[name] = compiled(self.pool.facts(name))
            except UnsupportedCard as error:
                notes.append(f"{name} is not supported, so it was not played: {error.reason}")
        if len(self.cards) > 1 or (len(self.cards) == len(names) and not self.mentions.unknown):
            self._play_told()
            self._play_made()
        if self.answer.situations and self.story.is_first_person:
            notes.append("You are {}, and your opponent is {}.".format(*self.story.players))

    def _play_told(self) -> None:
        if not self.story.deeds and not any(thing.zone for thing in self.story.things):
            return
        try:
            retelling = self._retelling()
            sketch = retelling.sketch()
            if self._unread():
                self.partly_told = [sketch]
                raise Untellable(self._unread())
            found = contrast(self.table, sketch, self.leads)
            if found is None:
                raise Untellable("that position can't be set up")
            found = self._without_repeats(found)
            if self.story.pays_life and found.play.has_unused(True):
                raise Untellable("nothing asks for the life that is said to be paid")
        except Untellable as error:
            self.answer.notes.append(f"The question was not played as it stands: {error}.")
            return
        asked_about = [retelling.pieces[thing] for thing in self.story.asked_about]
        if sketch.moves or (len(self.leads) > 1 and found.features()):
            self.told = [found]
            lead = endings.direct_answer(self.story, found.play, asked_about)
            self._add(situations.situation(self.table, found, retelling.assumed, lead))

    def _without_repeats(self, found: Contrast) -> Contrast:
        """A cast that an earlier move has brought about, by madness say, is not made again."""
        play = found.play
        refused = [play.moves[at] for at in play.refused if play.moves[at].verb == "cast"]
        told = Counter(move.pieces[0].name for move in play.moves.values() if move.verb == "cast")
        cast = Counter(line.what for line in play.lines if line.kind == "cast")
        repeats = [
            move for move in refused if cast[move.pieces[0].name] >= told[move.pieces[0].name]
        ]
        if not repeats:
            return found
        moves = tuple(move for move in found.sketch.moves if move not in repeats)
        aims = tuple(Preference(move.side, aim) for move in repeats for aim in move.targets)
        self.story.asks_if_legal = False
        sketch = replace(found.sketch, moves=moves) + Sketch(preferences=aims)
        return contrast(self.table, sketch, self.leads) or found

    def _unread(self) -> str:
        quoted = [
            f"“{words}”" for words in dict.fromkeys(self.story.unread + self.mentions.unknown)
        ]
        return f"{listed(quoted[:_MOST_QUOTED])} could not be read" if quoted else ""

    def _retelling(self) -> Retelling:
        placed = {thing.mention.card for thing in self.story.things if thing.mention is not None}
        named = [choice for _, choice in self.story.choices]
        placed |= {mention.card for mention in self.mentions.cards if mention.face in named}
        for name in self.answer.cards:
            if name not in self.cards:
                raise Untellable(f"it needs {name}")
            if name not in placed:
                raise Untellable(self._unread() or f"it doesn't say who has {name}")
        if len(self.mentions.people) + self.story.is_first_person > 2:
            raise Untellable("it has more than two players")
        return Retelling(self.story, self.cards, self.table.stand_ins)

    def _play_made(self) -> None:
        """Situations made from the cards. One that was told, and shows something, needs none."""
        if self.answer.situations and self.told[0].sketch.moves and self.told[0].features():
            return
        leads = self.leads
        found = situations.tried(self.table, self.partly_told, leads, MOST_PLAYS)
        if len(leads) == 1:
            found += situations.tried(self.table, self._alone(leads[0]), leads, MOST_PLAYS)
            chosen = situations.most_different(found)
        else:
            chosen = situations.most_telling(found + self._together(), self.told)
        for lead in chosen:
            self._add(situations.situation(self.table, lead))
        if not self.answer.situations and len(leads) == 1:
            self.answer.notes.append(f"No situation could be made for {leads[0].name}.")
        elif not self.answer.situations:
            self.answer.notes.append(
                "In no situation that was tried did the cards affect each other."
            )

    def _add(self, situation: Situation | None) -> None:
        told = [earlier.answer for earlier in self.answer.situations]
        if situation is not None and situation.answer not in told:
            self.answer.situations.append(situation)

    def _alone(self, card: Card) -> list[Sketch]:
        repertoire = Repertoire(card, 0, None, self.table.stand_ins)
        uses = [*repertoire.actions(), *filter(None, [repertoire.presence()])]
        return [use.sketch + use.sequel for use in uses]

    def _together(self) -> list[Contrast]:
        pairs, found = list(combinations(self.leads[:_MOST_PAIRED], 2)), []
        for one, other in pairs:
            sketches = meetings(one, other, self.table.stand_ins, self._sides(one, other))
            found += situations.tried(self.table, sketches, [one, other], MOST_PLAYS // len(pairs))
        return found

    def _sides(self, one: Card, other: Card) -> tuple[Sides, ...]:
        """Those that the question gives the cards, if it does."""
        told = {
            thing.mention.card: thing.side
            for thing in reversed(self.story.things)
            if thing.mention is not None and thing.is_owned
        }
        first, second = told.get(one.name), told.get(other.name)
        if first is None and second is None:
            return ANY_SIDES
        every = [(mine, theirs) for mine in (0, 1) for theirs in (0, 1)]
        return tuple(
            sides for sides in every if first in (None, sides[0]) and second in (None, sides[1])
        )
