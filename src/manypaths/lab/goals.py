"""Playing to have some cards on the battlefield, in place of playing to win."""

from collections import Counter
from collections.abc import Sequence

from manypaths.bots import study
from manypaths.bots.lands import best_land
from manypaths.bots.lessons import Combo, Lessons
from manypaths.bots.planner import PlannerBot
from manypaths.bots.table import Table
from manypaths.catalog import printed
from manypaths.catalog.pool import Pool
from manypaths.decks.deck import Deck
from manypaths.engine.choices.decisions import Decision
from manypaths.engine.driver import Driver
from manypaths.engine.state.game_state import State
from manypaths.errors import BadInput
from manypaths.text import fold

_WORTH = 19.0  # points, as for a combo that wins
_MANA = 5  # enough that a card on the battlefield counts for more than one in hand


def read_goal(deck: Deck, typed: Sequence[str]) -> list[str]:
    """The names of the permanents. A card's whole name stands for its first face."""
    pool, goal = Pool(custom=tuple(deck.facts.values())), []
    wanted: Counter[str] = Counter()
    for name in typed:
        card = pool.facts(name, "--goal: ")
        face = next((face for face in card.faces if fold(face.name) == fold(name)), card.faces[0])
        copies = sum(part.get(card.name, 0) for part in (deck.main, deck.commander, deck.sideboard))
        wanted[card.name] += 1
        if wanted[card.name] > copies:
            raise BadInput(f"--goal: {deck.name} has {f'only {copies}' if copies else 'no'} {name}")
        if {"Instant", "Sorcery"} & set(printed.type_words(face)):
            raise BadInput(
                f"--goal: {face.name} is no permanent, so it can't be on the battlefield"
            )
        goal.append(face.name)
    return goal


def missing(g: State, goal: Sequence[str]) -> Counter[str]:
    """What the first seat does not yet control."""
    own = [permanent.now.name for permanent in g.battlefield if permanent.controller == 0]
    return Counter(goal) - Counter(name for whole in own for name in whole.split(" // "))


class GoalSeeker(PlannerBot):
    """It values the goal's cards as a winning combo's, and plays each as soon as it can."""

    def __init__(self, seed: int, goal: Sequence[str]) -> None:
        super().__init__(seed)
        self.goal = goal
        self.tried: set[tuple[int, int]] = set()  # turns and cards, so that it enters no loop

    def learn(self, g: State, seat: int) -> Lessons:
        lessons = Lessons()
        lessons.pieces.update(self.goal)
        lessons.combos.append(Combo(sorted(lessons.pieces), _MANA, _WORTH))
        study.learn_tutors(study.Decklist(g, seat), lessons)
        return lessons

    def place(self, running: Driver, decision: Decision) -> int:
        g, options = running.state, decision.options
        if decision.kind != "priority":
            return super().place(running, decision)
        wanted = missing(g, self.goal)
        for place, option in enumerate(options):
            attempt = g.turn, option.subject
            if option.verb in ("play", "cast") and option.name in wanted:
                if attempt not in self.tried:
                    self.tried.add(attempt)
                    return place
        table = Table(g, decision.player)
        is_at_hand = any(card.base.name in wanted for card in table.at_hand())
        return (is_at_hand and best_land(table, options)) or super().place(running, decision)
