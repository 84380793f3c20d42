"""Importing this registers the game with OpenSpiel, as "manypaths". See docs/env.md."""

from __future__ import annotations

from typing import Any

import numpy as np

from manypaths.env.episodes import Dealer, Episode
from manypaths.env.observing import Observer
from manypaths.game.game import MAX_PLAYERS
from manypaths.lab.playout import MAX_DECISIONS_IN_A_TURN

try:
    import pyspiel
except ImportError as error:
    raise ImportError(f'{error}. For OpenSpiel: pip install "manypaths[openspiel]"') from None

SEED_BYTES = 4  # a game begins with a chance node for each
_DEFAULTS = {
    "decks": "builtin:grove;builtin:forge", "position": "", "max_turns": 60, "max_options": 32,
}  # fmt: skip
_Type = pyspiel.GameType


def _game_type(seats: int) -> Any:
    return _Type(
        short_name="manypaths",
        long_name="Magic: The Gathering, by manypaths",
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=_Type.Information.IMPERFECT_INFORMATION,
        utility=_Type.Utility.ZERO_SUM if seats == 2 else _Type.Utility.GENERAL_SUM,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=MAX_PLAYERS,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


class MagicGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given: dict[str, Any] = _DEFAULTS | (params or {})
        self.dealer = Dealer(
            () if given["position"] else given["decks"].split(";"),
            given["position"] or None,
            max_turns=given["max_turns"],
            max_options=given["max_options"],
        )
        self.observer = Observer(self.dealer, None, None)
        info = pyspiel.GameInfo(
            num_distinct_actions=given["max_options"],
            max_chance_outcomes=256,
            num_players=self.dealer.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if self.dealer.seats == 2 else None,
            max_game_length=(given["max_turns"] + 1) * MAX_DECISIONS_IN_A_TURN,
        )
        super().__init__(_game_type(self.dealer.seats), info, params or {})

    def new_initial_state(self) -> MagicState:
        return MagicState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Sight:
        if params or (iig_obs_type is not None and not _is_one_players(iig_obs_type)):
            raise ValueError("only what one player knows can be observed, with no parameters")
        return _Sight(self.observer, iig_obs_type is not None and iig_obs_type.perfect_recall)


def _is_one_players(kind: Any) -> bool:
    return bool(kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)


class MagicState(pyspiel.State):  # type: ignore[misc]
    """`episode` is None until chance has picked the seed, which decides every shuffle and roll."""

    def __init__(self, game: MagicGame) -> None:
        super().__init__(game)
        self.seed = b""
        self.episode: Episode | None = None
        self.taken: list[tuple[int, str]] = []  # each action's seat, and its words

    def current_player(self) -> Any:
        if self.episode is None:
            return pyspiel.PlayerId.CHANCE
        return self.episode.seat if self.episode.options else pyspiel.PlayerId.TERMINAL

    def is_terminal(self) -> bool:
        return self.episode is not None and not self.episode.options

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / 256) for byte in range(256)]

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self.episode is None else list(range(len(self.episode.options)))

    def _apply_action(self, action: int) -> None:
        if self.episode is not None:
            seat = self.episode.seat
            self.taken.append((seat, self._action_to_string(seat, action)))
            self.episode.step(action)
            return
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            dealer, seed = self.get_game().dealer, int.from_bytes(self.seed)
            self.episode = dealer.deal(seed, first=seed % dealer.seats)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        options = self.episode.options if self.episode and player == self.episode.seat else []
        return f"{action}: {options[action].label()}" if action < len(options) else str(action)

    def returns(self) -> list[float]:
        if self.episode is None or self.episode.options:
            return [0.0] * int(self.num_players())
        return self.episode.rewards()

    def __str__(self) -> str:
        return f"seed {self.seed.hex()}" if self.episode is None else str(self.episode.game)


class _Sight:
    """OpenSpiel's observer. With `recalls`, its text has all that the player has seen and done."""

    def __init__(self, observer: Observer, recalls: bool) -> None:
        self._observer = observer
        self._recalls = recalls
        space = observer.space()
        shapes = {name: space[name].shape or () for name in ("observation", "options")}
        self.tensor = np.zeros(sum(np.prod(shape) for shape in shapes.values()), np.float32)
        parts = zip(shapes.items(), np.split(self.tensor, [observer.size]), strict=True)
        self.dict = {name: part.reshape(shape) for (name, shape), part in parts}

    def set_from(self, state: MagicState, player: int) -> None:
        seen = {} if state.episode is None else self._observer.observe(state.episode, player)
        for name, part in self.dict.items():
            part[...] = seen.get(name, 0)

    def string_from(self, state: MagicState, player: int) -> str:
        if state.episode is None:
            return f"seat {player}, before the deal"
        view = state.episode.game.view(player)
        lines = [f"seat {player}", str(view)]
        if self._recalls:
            lines += [note.text for note in view.trace]
            lines += [words for seat, words in state.taken if seat == player]
        return "\n".join(lines)


pyspiel.register_game(_game_type(2), MagicGame)
