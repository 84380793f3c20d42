"""Environments for learning: PettingZoo's, and Gymnasium's solo and vector. See docs/env.md."""

try:
    import gymnasium as _gymnasium  # noqa: F401
    import pettingzoo as _pettingzoo  # noqa: F401
except ImportError as error:
    raise ImportError(f'{error}. For manypaths.env: pip install "manypaths[env]"') from None

from manypaths.bots.features import GAME_FIELDS, OBJECT_FIELDS, OPTION_FIELDS, PLAYER_FIELDS
from manypaths.env.aec import MagicEnv, aec_env
from manypaths.env.observing import CARD_FIELDS, card_features
from manypaths.env.single import SoloEnv, gym_env
from manypaths.env.vector import MagicVectorEnv, vector_env

__all__ = [
    "CARD_FIELDS",
    "GAME_FIELDS",
    "OBJECT_FIELDS",
    "OPTION_FIELDS",
    "PLAYER_FIELDS",
    "MagicEnv",
    "MagicVectorEnv",
    "SoloEnv",
    "aec_env",
    "card_features",
    "gym_env",
    "vector_env",
]
