"""Planning what to do with priority: a beam search over series of plays, in one imagined game.

Cards that turn up in it are not played, since the real ones will differ. The bot plans again once
it has seen them. A line that may owe something to the deal is made again in others.
"""

from __future__ import annotations

import math
from typing import Final

from manypaths.bots import evaluation, lands
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.bots.trials import WIN, Line, Trials
from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import PASS, Option
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.turn import legal_actions
from manypaths.model import terms
from manypaths.model.types import INSTANT

_MOST_VARIED: Final = 4  # questions of one play
_MOST_ACTIONS: Final = 30  # tried in one position
_NEAR_DEATH: Final = 5  # life
_MOST_TIMES: Final = 4
_HOPELESS: Final = 8.0  # points lost by repeating an ability, after which it is not tried more
_MOST_REHEARSALS: Final = 4
_MOST_BRANCHES: Final = 2  # ways to make each play of a combo
_NO_ANSWERS: Final[list[Answer]] = []


class Effort:
    """How hard to search. After `trials` only the best line goes on, and after twice that none."""

    def __init__(self, trials: int, width: int, depth: int, slack: float) -> None:
        self.trials = trials
        self.width = width
        self.depth = depth
        self.slack = slack  # how much promise a play may lose, and still be followed by others


class TurnSearch:
    def __init__(self, trials: Trials, first: Line, effort: Effort) -> None:
        self.trials = trials
        self.first = first
        self.effort = effort
        self.lines = [first]  # all that have been tried
        self._limit = trials.work + effort.trials
        self._rehearsals = 0
        self._reached: set[str] = set()
        self._best_answers: dict[str, list[list[Answer]]] = {}  # by a play and what it could choose

    def run(self) -> list[Line]:
        """The lines that were found, the best first."""
        effort, beam = self.effort, [self.first]
        self._rehearse(beam)
        for _ in range(1 if self.first.g.stack else effort.depth):
            longer: list[Line] = []
            for line in beam:
                if line is beam[0] or self.trials.work < self._limit:
                    longer += self._extend(line)
            self.lines += longer
            self._rehearse(longer)
            beam = self._narrow(longer)
            is_won = any([line.score > 0.5 * WIN and not is_lucky(line) for line in longer])
            if is_won or not beam or self.trials.work > self._limit + effort.trials:
                break
        return sorted(self.lines, key=by_score)

    def _rehearse(self, lines: list[Line]) -> None:
        """Try a combo as it was studied, from the line that leaves the most mana for it. A beam
        could miss it among the other things to do."""
        ready = [
            line for line in lines if line.winning_plays and line.g.sorcery_timing(self.trials.seat)
        ]
        if ready and self._rehearsals < _MOST_REHEARSALS:
            line = max(ready, key=_by_mana)
            won = self.win_by(line, line.winning_plays)
            self._rehearsals += 1 if won is None else _MOST_REHEARSALS
            self.lines += [] if won is None else [won]

    def win_by(self, line: Line, plays: list[Option]) -> Line | None:
        """Those that can't be made are left out, as they may have been made already."""
        options = actions(line, self.trials.seat)
        for place, play in enumerate(plays):
            for action in [option for option in options if _is_like(option, play)][:1]:
                for longer in sorted(self._ways(line, action), key=_by_promise)[:_MOST_BRANCHES]:
                    is_won = longer.score > 0.5 * WIN
                    won = longer if is_won else self.win_by(longer, plays[place + 1 :])
                    if won is not None:
                        return won
                return None
        return None

    def _narrow(self, lines: list[Line]) -> list[Line]:
        """The most promising, and beside them some that play a piece of a combo or near a win."""
        hopeful: list[Line] = []
        pieces: list[Line] = []
        for line in sorted(lines, key=_by_promise):
            before = line.before
            if before is None or line.g.over or line.g.priority != self.trials.seat:
                continue
            if line.action.name in self.trials.lessons.pieces or _closes_in(line):
                pieces.append(line)
            elif line.score > before.score or line.promise > before.promise - self.effort.slack:
                hopeful.append(line)
        width = self.effort.width
        unlike = {line.action.label(): line for line in pieces[::-1]}
        pieces = list(dict.fromkeys([*sorted(unlike.values(), key=_by_promise), *pieces]))
        return sorted(pieces[:width] + hopeful[:width], key=_by_promise)

    def _extend(self, before: Line) -> list[Line]:
        found: list[Line] = []
        for action in self._actions(before):
            ways = self._ways(before, action)
            for line in ways + (self._repeated(before, ways[0]) if ways else []):
                key = f"{line.score - line.bonus:.2f} {line.promise - line.bonus:.2f} "
                key += str(sum([card.origin for card in line.g.players[self.trials.seat].hand]))
                if key not in self._reached:
                    self._reached.add(key)
                    found.append(line)
        return found

    def _actions(self, line: Line) -> list[Option]:
        """A bot that looks no further than one play just plays a land, if it can."""
        options = actions(line, self.trials.seat)
        if self.effort.depth == 1:
            land = lands.best_land(Table(line.g, self.trials.seat), [PASS, *options])
            if land:
                return [options[land - 1]]
        return options

    def _ways(self, before: Line, action: Option) -> list[Line]:
        """The best ways to make a play. Where it has had the same choices before, only the answers
        that did best then are tried beside the usual ones."""
        usual = self.trials.attempt(before, action, _NO_ANSWERS)
        if usual is None:
            return []
        if not any([len(others) > 0 for others in usual.others]):
            return [usual, *self._followed_up(before, usual)]
        topic = _topic(usual)
        known = self._best_answers.get(topic)
        tried = [usual]
        if known is None:
            tried = self._varied(before, usual)
        for answers in known or []:
            line = self.trials.attempt(before, action, answers)
            tried += [] if line is None else [line]
        best, hope = min(tried, key=by_score), min(tried, key=_by_promise)
        closest = min(tried, key=_by_life)
        kept = [best, hope, closest if _closes_in(closest) else best, max(tried, key=_by_mana)]
        if action.name in self.trials.lessons.pieces and self.trials.lessons.combos:
            kept += sorted(tried, key=_by_promise)[: self.effort.width]
        kept = list(dict.fromkeys(kept))
        if known is None:
            self._best_answers[topic] = [line.answers for line in kept if line is not usual]
        for line in tried:
            longer = self._followed_up(before, line)
            kept += longer
            if longer and known is None and line not in kept:
                self._best_answers[topic].append(line.answers)
        return kept

    def _repeated(self, before: Line, once: Line) -> list[Line]:
        """An ability that sweeps its own source away may be used again before it resolves."""
        source = before.g.objects[once.action.subject]
        lines: list[Line] = []
        if once.action.verb == "activate" and reading(source.now.abilities).sweeps:
            table = Table(once.g, self.trials.seat)
            if not any([table.creatures(seat) for seat in table.opponents()]):
                return lines
            for times in range(2, _MOST_TIMES + 1):
                line = self.trials.attempt(before, once.action, _NO_ANSWERS, times)
                if line is None or line.score < once.score - _HOPELESS:
                    break
                lines.append(line)
        return lines

    def _followed_up(self, before: Line, line: Line) -> list[Line]:
        """A new permanent that sweeps or draws by an ability gains little until that is used, so
        it would drop out of the beam. Its best use is tried at once, and kept if it gains."""
        g, seat, first_new = line.g, self.trials.seat, len(before.g.objects)
        arrived = [
            obj.id
            for obj in g.battlefield
            if obj.id >= first_new and reading(obj.now.abilities).has_sudden_use
        ]
        best = line
        for action in actions(line, seat) if arrived and not g.over else []:
            once = self.trials.attempt(line, action, []) if action.subject in arrived else None
            if once is not None:
                best = min([best, once, *self._repeated(line, once)], key=by_score)
        return [] if best is line else [best]

    def _varied(self, before: Line, usual: Line) -> list[Line]:
        """Question by question, each other answer, going on from the most promising so far."""
        tried, best = [usual], usual
        place = varied = 0
        while place < len(best.answers) and varied < _MOST_VARIED:
            earlier, others = best.answers[:place], best.others[place]
            varied += int(len(others) > 0)
            for other in others:
                if self.trials.work > self._limit + self.effort.trials:
                    return tried
                line = self.trials.attempt(before, usual.action, [*earlier, other])
                if line is not None:
                    tried.append(line)
                    best = line if line.promise + line.score > best.promise + best.score else best
            place += 1
        return tried


def actions(line: Line, seat: int) -> list[Option]:
    """One for each kind of action that does not need a card that has yet to be seen."""
    g = line.g
    kinds: dict[str, Option] = {}
    for option in legal_actions.list_options(g, seat)[1:] if g.priority == seat else []:
        obj = g.objects[option.subject]
        is_open = obj.zone == terms.GRAVEYARD or obj.origin not in line.unseen
        if is_open and option.verb != "make mana" and not _is_early(g, obj, option):
            kind = f"{option.verb} {option.name} {option.number} {option.detail} {obj.zone}"
            if obj.zone == terms.BATTLEFIELD:
                kind += f" {obj.tapped} {obj.now.power} {obj.attached_to} {obj.attacking}"
            kinds.setdefault(kind, option)
    return list(kinds.values())[:_MOST_ACTIONS]


def _is_early(g: State, source: Obj, action: Option) -> bool:
    """Whether it is a trick, which is better played once blockers have been declared."""
    if g.step != terms.MAIN1 or g.stack or not reading(source.now.abilities).pumps:
        return False
    if action.verb == "activate":
        return len(source.now.abilities.activated) == 1
    return action.verb == "cast" and source.is_type(INSTANT)


def _topic(line: Line) -> str:
    """A play, and what there was to choose from as it was made."""
    action = line.action
    words = [action.name, action.detail, str(action.number)]
    for place, others in enumerate(line.others[:_MOST_VARIED]):
        for answer in [line.answers[place], *others]:
            words += [option.name or str(option.number) for option in answer.options]
    return " ".join(words)


def by_score(line: Line) -> float:
    return -line.score


def _by_promise(line: Line) -> float:
    return -line.promise


def _by_mana(line: Line) -> float:
    return 1000.0 * line.mana + line.promise


def _by_life(line: Line) -> int:
    return line.life


def _closes_in(line: Line) -> bool:
    return line.before is not None and line.life < line.before.life and line.life <= _NEAR_DEATH


def is_lucky(line: Line) -> bool:
    return any([step.is_lucky for step in line.steps()])


def replay(trials: Trials, first: Line, steps: list[Line]) -> Line:
    """Make the same plays in another game, leaving out those that can't be made there."""
    line = first
    for step in steps:
        action = None if line.g.over else _counterpart(line.g, trials.seat, step.action)
        if action is not None:
            line = trials.attempt(line, action, step.answers, step.times) or line
    return line


def _counterpart(g: State, seat: int, action: Option) -> Option | None:
    found: Option | None = None
    for option in legal_actions.list_options(g, seat) if g.priority == seat else []:
        if _is_like(option, action) and (found is None or option.subject == action.subject):
            found = option
    return found


def _is_like(option: Option, action: Option) -> bool:
    is_like = option.verb == action.verb and option.name == action.name
    return is_like and option.number == action.number and option.detail == action.detail


def mean_score(scores: list[float]) -> float:
    """Over several deals. It is the chances of winning that are averaged, once they differ much."""
    if max(scores) - min(scores) < evaluation.POINTS_A_LOGIT or min(scores) > 0.5 * WIN:
        return sum(scores, 0.0) / len(scores)
    mean = sum([evaluation.chance(score) for score in scores], 0.0) / len(scores)
    mean = max(1e-9, min(1.0 - 1e-9, mean))
    return evaluation.POINTS_A_LOGIT * math.log(mean / (1.0 - mean))
