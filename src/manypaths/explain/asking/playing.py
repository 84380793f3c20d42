"""Playing a sketch, and writing down what came of it as a scenario that holds it to that."""

from collections import Counter
from collections.abc import Iterator

from manypaths.catalog.pool import Pool, custom_card
from manypaths.engine.errors import EngineError
from manypaths.engine.state.objects import Obj
from manypaths.errors import ManypathsError
from manypaths.explain.asking.sketches import Move, Sketch, Writer
from manypaths.explain.asking.stand_ins import StandIns
from manypaths.model import mana, terms, types
from manypaths.model.card import Traits
from manypaths.scenarios import story
from manypaths.scenarios.director import ScriptFailure
from manypaths.scenarios.documents import Data, document_of
from manypaths.scenarios.run import Run
from manypaths.scenarios.schema import Scenario, Step, checked
from manypaths.scenarios.story import Line

_AS_IT_WAS = ["613.1"]  # that a permanent is as printed again
_DESCRIBING = ("characteristics", "layers")


class Play(Run):
    """A move that is illegal is left unmade, with the reason in the trace, and play goes on.

    `lines` are the story's, and then what each permanent has become, but for the `lands`
    that are there only to pay.
    """

    def __init__(self, data: Data, moves: dict[int, Move], lands: set[str], pool: Pool) -> None:
        document = document_of(data)
        scenario = checked(Scenario, data | {"cards": [], "strict": False}, document)
        super().__init__(scenario, document, pool, None)
        self.data, self.moves, self.lands = data, moves, lands
        self.refused: dict[int, list[str]] = {}  # by step, the rules that forbid it
        self.needless: set[int] = set()  # the steps that did nothing
        self.counters: dict[int, dict[str, int]] = {}  # those that each permanent began with
        self.number = 0  # of the step under way
        self.play()
        lines = story.lines_of(self.g.trace) + list(self._ends())
        self.lines = [
            line
            for line in lines
            if line.what not in lands or line.kind not in _DESCRIBING
            if line.rules != _AS_IT_WAS
        ]

    def _prepare_answers(self, after: int) -> None:
        self.number = after
        super()._prepare_answers(after)

    def _set_up(self) -> None:
        super()._set_up()
        self.counters = {obj.id: obj.counters for obj in self.g.battlefield}

    def _resolve(self, how_many: object) -> None:
        if not self.g.stack:
            self.needless.add(self.number)
        super()._resolve(how_many)

    def _act(self, number: int, step: Step) -> None:
        if self.g.over:
            self.needless.add(number)
            return
        try:
            super()._act(number, step)
        except ScriptFailure:
            self.refused[number] = self.g.trace[-1].rules

    def _check_unused(self) -> None:
        unused = {answer.where for answer in self.director.queue}
        self.needless |= {at for at in range(len(self.script)) if self._where(at) in unused}

    def has_unused(self, answer: bool) -> bool:
        script = self.data["script"]
        return any(script[at].get("choose") is answer for at in self.needless)

    def _ends(self) -> Iterator[Line]:
        for obj in self.g.battlefield:
            if changes := self._changes(obj):
                name = obj.name()
                yield Line(f"{name} ends up {changes}", [], "characteristics", what=name)

    def _changes(self, obj: Obj) -> str:
        return _changes(obj, obj.counters if obj.counters != self.counters.get(obj.id) else {})

    def written(self, title: str, rules: list[str]) -> Data:
        """The scenario, with what it has shown as its expectations."""
        script = [
            step | ({"refused": self.refused[at][0]} if at in self.refused else {})
            for at, step in enumerate(self.data["script"])
            if at not in self.needless
        ]
        cited = {rule for line in self.lines for rule in line.rules}
        checks = [*self._checks(), {"cites": [rule for rule in rules if rule in cited]}]
        expected = [{"expect": check} for check in checks if all(check.values())]
        data = {"title": title} | self.data | {"script": script + expected}
        return {key: value for key, value in data.items() if value != []}

    def _checks(self) -> Iterator[Data]:
        g = self.g
        for player in g.players:
            own = [obj for obj in g.battlefield if obj.controller == player.id]
            check: Data = {"life": player.life, "hand": len(player.hand), "battlefield": len(own)}
            check |= {"lost": True} if player.lost else {}
            for zone in (terms.GRAVEYARD, terms.EXILE):
                cards = [obj for obj in g.zone(zone, player.id) if obj.owner == player.id]
                if names := Counter(obj.card.name for obj in cards if obj.card is not None):
                    check[zone] = dict(names)
            yield {player.name(): check}
        for obj in g.battlefield:
            if self._changes(obj) and obj.now.name:
                check = {"is": [*types.type_words(obj.now.types), *obj.now.subtypes]}
                check |= {"pt": _size(obj.now)} if obj.is_type(types.CREATURE) else {}
                yield {obj.now.name: check | ({"counters": obj.counters} if obj.counters else {})}


def _size(traits: Traits) -> str:
    return f"{traits.power}/{traits.toughness}"


def _changes(obj: Obj, counters: dict[str, int]) -> str:
    """How a permanent differs from its copiable values, or nothing."""
    base, now = obj.base, obj.now
    had, has = (
        [ability.text for ability in traits.abilities.every if ability.text]
        for traits in (base, now)
    )
    is_creature = obj.is_type(types.CREATURE)
    extras = [f"{number} {kind} counter{'s' * (number > 1)}" for kind, number in counters.items()]
    extras += ["none of its own abilities"] * (bool(had) and set(had).isdisjoint(has))
    extras += [text.lower() for text in dict.fromkeys(has) if text not in had and "." not in text]
    is_resized = is_creature and _size(now) != _size(base)
    having = f"with {' and '.join(extras)}" if extras else ""
    if not (is_resized or now.type_line() != base.type_line() or now.colors != base.colors):
        return having
    color = mana.color_words(now.colors) * (now.colors != base.colors)
    what = " ".join(filter(None, (_size(now) * is_creature, color, now.type_line())))
    article = "an" if what.startswith((*"AEIOaeio8", "11/", "18/")) else "a"
    return f"as {article} {what} {having}".strip()


class Table:
    """Where the sketches of one question are played, each only once."""

    def __init__(self, pool: Pool, players: tuple[str, str]) -> None:
        self.players = players
        self.stand_ins = StandIns()
        self.pool = pool
        self.played: dict[str, Play | None] = {}

    def play(self, sketch: Sketch, first: int) -> Play | None:
        """None if the position can't be set up, or the engine can't play it to the end."""
        writer = Writer(sketch, self.players, first)
        data = writer.scenario()
        key = repr(data)
        if key not in self.played:
            for card in data["cards"]:
                self.pool.add(custom_card(**card))
            try:
                self.played[key] = Play(data, writer.moves, writer.spare_lands(), self.pool)
            except (ManypathsError, ScriptFailure, EngineError):
                self.played[key] = None
        return self.played[key]

    def passes(self, data: Data) -> bool:
        """Whether the judge passes a scenario, whose custom cards have been played here."""
        document = document_of(data)
        try:
            run = Run(checked(Scenario, data, document), document, self.pool, None)
            run.play()
        except (ManypathsError, ScriptFailure):
            return False
        return not run.problems
