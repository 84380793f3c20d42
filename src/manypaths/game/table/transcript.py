"""Writing down moves as the steps of a scenario's script."""

from dataclasses import dataclass
from typing import Any, get_args

from manypaths.engine.choices.decisions import YES, Decision, Division, Option, Question
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.queries import filters
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.turn import loops
from manypaths.game.table.moves import Goal, Move
from manypaths.game.table.prompts import planned
from manypaths.model import terms
from manypaths.scenarios.documents import Data
from manypaths.scenarios.schema import StepName

_VERBS = {"make mana": "activate"}
_ANNOUNCED = ("modes", "targets", "x")


@dataclass(frozen=True)
class Mention:
    """An object in a step. `origin` is the physical card, which a label could name."""

    name: str
    origin: int


class Transcript:
    """`steps` are as in a script, with a `Mention` for each object. `g` is the running game."""

    def __init__(self, g: State) -> None:
        self.g = g
        self.steps: list[Data] = []
        self._step: Data = {}  # the last that is not an answer
        self._action: Option | None = None
        self._holder = -1  # the id that the action's spell or ability has, if it has one
        self._life = 0
        self._has_x = False  # until it is chosen, the spell's X is only the last that was tried
        self._turn = g.turn  # in which the step began
        self._division: tuple[Division, dict[int, int]] | None = None
        self._questions: dict[int, tuple[Question, Data]] = {}

    def _mention(self, number: int, name: str = "") -> Mention:
        g, obj = self.g, self.g.objects[number]
        if obj.stacked is not None and obj.is_ability():
            obj = g.objects[obj.stacked.ctx.source]
        hidden = obj.face_up_base is not None and obj.card is not None
        name = name or (obj.card.name if hidden and obj.card else obj.name())
        others = [it for it in g.battlefield if it.controller != obj.controller]
        if obj.zone != terms.PLAYERS and any(it.name() == name for it in others):
            name = f"{g.players[obj.controller].name()}'s {name}"
        return Mention(name, obj.origin)

    def _by(self, seat: int) -> Data:
        return {"by": self.g.players[seat].name()} if seat else {}

    def _begin(self, step: Data) -> None:
        self._step, self._action, self._life = step, None, 0
        self._turn, self._has_x = self.g.turn, False
        self.steps.append(step)

    def acting(self, seat: int, option: Option) -> None:
        verb, obj = _VERBS.get(option.verb, option.verb), self.g.objects[option.subject]
        name = option.name if verb in ("cast", "play") else ""
        step: Data = {verb: self._mention(obj.id, name), **self._by(seat)}
        if verb == "activate" and len(obj.now.abilities.activated + obj.now.abilities.mana) > 1:
            step["ability"] = option.number + 1
        if verb in ("cast", "play") and obj.zone != terms.HAND:
            step["from"] = obj.zone
        if option.detail and (verb == "cast" or (verb == "special" and not obj.face_up_base)):
            step["with"] = option.detail.partition(" (granted")[0].split(", ")
        self._begin(step)
        self._action = option
        self._holder = len(self.g.objects) if option.verb in ("cast", "activate") else -1

    def passing(self, goal: Goal) -> None:
        last = self.steps[-1] if self.steps else {}
        if goal == "resolve" and isinstance(last.get("resolve"), int):
            last["resolve"] += 1
        elif goal.startswith("resolve"):
            self._begin({"resolve": 1 if goal == "resolve" else "all"})
        elif "go_to" not in last:
            self._begin({"go_to": None})

    def answered(self, decision: Decision, move: Move) -> None:
        question = decision.question
        if move.declare is not None:
            self._declared(decision, move.declare)
        elif isinstance(question, SourceQuestion):
            picked = [question.items[place].subject for place in decision.picks]
            if self._action is not None and (picked or self._life):
                sources = [self._mention(it) for it in picked or planned(question)]
                self._step["pay"] = [*sources, *["life"] * self._life]
        elif question is not None and move.option is not None and move.option[0] == "name":
            self.steps.append({"choose": move.option[3] or [], **self._by(question.player)})
        elif question is not None and question.rule == loops.SHORTCUT:
            pass  # a script says how far a loop goes by its count of resolutions
        elif question is not None and not self._is_in_step(question, decision.picks):
            self._prepare(question, decision.picks)

    def _declared(self, decision: Decision, pairs: list[tuple[int, int]]) -> None:
        said: dict[Mention, list[Mention]] = {}
        for one, other in pairs:
            said.setdefault(self._mention(one), []).append(self._mention(other))
        step: Data = {
            "block": {it: all_[0] if len(all_) == 1 else all_ for it, all_ in said.items()}
        }
        if decision.kind == "attack":
            usual = all(other == self.g.next_seat(decision.player) for _, other in pairs)
            step = {"attack": list(said) if usual else step["block"]}
        more: list[Data] = []
        if "block" in step and len({it.name for it in said}) < len(said):  # a map has a key once
            step, *more = [{"block": {blocker: it}} for blocker, it in step["block"].items()]
        if "go_to" in self._step and self._turn == self.g.turn:  # declaring passes by itself
            self._step.clear()
            self._step.update(step)
        else:
            if "go_to" in self._step:
                self._step["go_to"] = {"turn": self.g.turn, "step": terms.BEGIN_COMBAT}
            self._begin(step)
        for later in more:
            self._begin(later)

    def _is_in_step(self, question: Question, picks: list[int]) -> bool:
        """Whether an answer is given by the action's own step, and if need be, put it there."""
        item, source = question.items[picks[0]] if picks else None, question.source
        if self._action is None or source is None:
            return False
        if question.kind == "phyrexian" and item is not None:
            self._life = item.number
            self._step |= {"pay": ["life"] * self._life} if self._life else {}
            return True
        if question.keyword and item is not None:
            times = item.number if question.kind == "number" else int(item is YES)
            if times:
                self._step["with"] = self._step.get("with", []) + [question.keyword] * times
            return True
        top_is_own = self.g.objects[self._holder :][:1] if self._holder >= 0 else []
        is_own = bool(top_is_own) and source.id in (self._holder, self._action.subject)
        announcing = getattr(question, "announcing", not getattr(question, "triggered", False))
        self._has_x |= question.kind == "x"
        if is_own and announcing and question.kind == "modes" and not picks:
            self._step["modes"] = []
        return is_own and announcing and question.kind in _ANNOUNCED

    def _prepare(self, question: Question, picks: list[int]) -> None:
        """A question's picks come one at a time, so its step is written over each time."""
        items = [question.items[place] for place in picks]
        earlier = self.steps[-1].get("choose")
        if question.division is not None:
            self._divided(question.division, question.share, items[0].number)
            return
        if question.follow_up and isinstance(earlier, dict) and "order" in earlier:
            earlier["order"].append(self._mention(items[0].subject))
            return
        if id(question) not in self._questions:
            self._questions[id(question)] = question, {"choose": None, **self._by(question.player)}
            self.steps.append(self._questions[id(question)][1])
        self._questions[id(question)][1]["choose"] = self._answer(question, items)

    def _answer(self, question: Question, items: list[Option]) -> Any:
        kind = question.kind
        if kind == "modes":
            return {"modes": [item.number for item in items]}
        if kind in ("mana", "color"):
            return {"mana": "".join(item.detail for item in items)}
        if all(item.subject >= 0 for item in question.items):
            names = [self._mention(item.subject) for item in items]
            return {"order": names} if kind in ("order", "replacement") else names
        if len(items) != 1:
            return [item.label() for item in items]
        if items[0].verb in ("yes", "no", "number"):
            return items[0].number if items[0].verb == "number" else items[0] is YES
        return {"option": items[0].label()}

    def _divided(self, division: Division, place: int, share: int) -> None:
        """Shares are asked for one by one, where there is a choice; the last gets what is left."""
        if self._division is None or self._division[0] is not division:
            self.steps.append({"choose": None, **self._by(division.player)})
            self._division = division, {}
        asked = self._division[1]
        asked[place] = share
        last = len(division.among) - 1 - division.overflow
        floors = division.floors(division.overflow and bool(asked.get(last + 1)))
        shares = {at: floors[at] for at in range(last)} | asked
        shares[last] = division.total - sum(shares.values())
        said = {self._mention(division.among[at].id): n for at, n in sorted(shares.items())}
        self.steps[-1]["choose"] = {"divide": said}

    def paused(self) -> None:
        """Bring the last step up to date with where the game has got to."""
        g, step = self.g, self._step
        if "go_to" in step:
            named = g.step in get_args(StepName) and not g.over  # the rest of its step ended it
            turn = g.turn + (g.step == terms.CLEANUP or g.over)
            step["go_to"] = {"turn": turn, "step": g.step if named else terms.UPKEEP}
        elif self._action is not None and self._action in g.reversed:
            del self.steps[max(at for at, it in enumerate(self.steps) if it is step) :]
            self._step, self._action = {}, None
        elif self._action is not None and 0 <= self._holder < len(g.objects):
            self._announced(g.objects[self._holder])

    def _announced(self, holder: Obj) -> None:
        stacked = holder.stacked
        if stacked is None:
            return
        self._step.pop("x", 0)
        if stacked.ctx.x and self._has_x:
            self._step["x"] = stacked.ctx.x
        if stacked.script is not None and len(stacked.script.modes) > 1 and stacked.modes:
            self._step["modes"] = [mode + 1 for mode in stacked.modes]
        if len(stacked.targets) < len(stacked.modes) or "targets" in self._step:
            return
        targets = [self._mention(number) for number in filters.targets_of(holder)]
        modes = [stacked.script.modes[it] for it in stacked.modes] if stacked.script else []
        if any(mode.targets for mode in modes):
            self._step["targets"] = targets
