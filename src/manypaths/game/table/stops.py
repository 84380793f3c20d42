"""When a person at the table is asked what to do with priority, and when it is passed for them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.queries import filters
from manypaths.engine.stack import activating, costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.model import captions, terms
from manypaths.model.abilities import Triggered
from manypaths.model.effects import Discard, Sacrifice
from manypaths.scenarios.schema import StepName

Attention = Literal["everything", "spells", "threats"]
_LONGEST_YIELD = 300  # characters


class Stops(BaseModel):
    """The steps in which a player is asked, if they have something to do, and their yields."""

    model_config = ConfigDict(extra="forbid")

    own: list[StepName] = Field(default=["main1", "blockers", "main2"], max_length=20)
    others: list[StepName] = Field(
        default=["begin_combat", "attackers", "blockers", "end"], max_length=20
    )
    attention: Attention = Field(
        default="everything",
        description="Which of the opponents' spells and abilities the player is asked about.",
    )
    yields: list[Annotated[str, Field(max_length=_LONGEST_YIELD)]] = Field(
        default=[], max_length=200, description="Abilities that always resolve, by `top_ability`."
    )
    full_control: bool = Field(default=False, description="Stop at every priority.")
    ask_payment: bool = Field(
        default=False, description="Stop before every payment, to show the plan."
    )


class Habits(BaseModel):
    """What a seat remembers besides the game."""

    seat: int = 0
    stops: Stops = Stops()
    asked: list[int] = []  # how many answers had been given each time that the player was asked
    actions: list[int] = []  # those of them at which the player had priority
    passing_turn: int = -1
    yielding_since: int = -1  # the turn in which the player yielded until their next
    let_resolve: list[int] = []  # what was on the stack when they said to resolve it all
    holding: bool = False  # priority, after the action under way
    ask_payment: bool = False  # for the action under way

    def forget_after(self, answered: int) -> None:
        self.asked = [mark for mark in self.asked if mark <= answered]
        self.actions = [mark for mark in self.actions if mark <= answered]

    def stop_passing(self) -> None:
        self.passing_turn = self.yielding_since = -1
        self.let_resolve = []

    def is_yielding(self, g: State) -> bool:
        return self.yielding_since >= 0 and (g.active != self.seat or g.turn == self.yielding_since)

    def is_passing(self, g: State) -> bool:
        """Whether the player has said that they are done with this turn."""
        return self.passing_turn == g.turn or (g.active == self.seat and self.is_yielding(g))

    def attention(self, g: State) -> Attention:
        return "threats" if self.is_yielding(g) else self.stops.attention


def is_a_play(g: State, option: Option) -> bool:
    """Making mana is something to do only if it gets rid of a permanent or a card."""
    if option.verb != "make mana":
        return option.verb != "pass"
    cost = activating.abilities_of(g.objects[option.subject])[option.number].cost
    return any(isinstance(costs.core_of(action), (Sacrifice, Discard)) for action in cost.actions)


def top_ability(g: State) -> str | None:
    """What a standing yield calls the ability on top of the stack, if there is one."""
    stacked = g.stack[-1].stacked if g.stack else None
    if stacked is None or stacked.ability is None:
        return None
    top = g.stack[-1]
    whose = f"{g.players[top.controller].name()}'s {top.name()}"
    return f"{whose}: {captions.of_ability(stacked.ability)}"[:_LONGEST_YIELD]


def is_a_stop(g: State, decision: Decision, habits: Habits) -> bool:
    """Whether the player is to be asked, now that they have priority."""
    is_away = habits.is_passing(g) or habits.is_yielding(g)
    if habits.holding or (habits.stops.full_control and not is_away):
        return True
    can_act = any(is_a_play(g, option) for option in decision.options)
    if g.stack:
        return can_act and _might_respond(g, habits, is_away)
    if g.active != habits.seat:
        return can_act and _stops_in_their_step(g, habits)
    if is_away or (g.step == terms.ATTACKERS and not g.attacked):
        return False
    if g.step in habits.stops.own:
        return can_act or g.step == terms.MAIN1
    return can_act and bool(g.players[habits.seat].pool)


def _might_respond(g: State, habits: Habits, is_away: bool) -> bool:
    top = g.stack[-1]
    if top.id in habits.let_resolve or top_ability(g) in habits.stops.yields:
        return False
    if top.controller == habits.seat:
        is_trigger = top.stacked is not None and isinstance(top.stacked.ability, Triggered)
        return is_trigger and not is_away
    attention = habits.attention(g)
    if attention == "everything" or (attention == "spells" and not top.is_ability()):
        return True
    return any(_is_theirs(g.objects[target], habits.seat) for target in filters.targets_of(top))


def _stops_in_their_step(g: State, habits: Habits) -> bool:
    seat, is_wanted = habits.seat, g.step in habits.stops.others
    attacked = [g.objects[obj.attacking] for obj in g.battlefield if obj.attacking >= 0]
    if is_wanted and any(_is_theirs(defender, seat) for defender in attacked):
        return True
    if habits.is_passing(g) or (g.step == terms.ATTACKERS and not g.attacked):
        return False
    if g.players[seat].pool:
        return True
    is_last_chance = g.step == terms.END_STEP and g.next_seat(g.active) == seat
    return is_wanted and (is_last_chance or habits.attention(g) == "everything")


def _is_theirs(obj: Obj, seat: int) -> bool:
    """Whether it is that player, or something that they control or, for a battle, protect."""
    return seat in (obj.id, obj.controller, obj.marks.get("protector"))
