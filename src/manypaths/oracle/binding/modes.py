"""Binding a script. Each of its modes has targets of its own, and can't refer to another mode."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model.selectors import MODE_CHOOSER
from manypaths.model.terms import PLAYERS
from manypaths.oracle.binding.dispatch import bind, bind_optional
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.scope import Scope


def bind_script(script: a.Script, scope: Scope) -> a.Script:
    low, high = bind(script.low, scope), bind(script.high, scope)
    at_random = bind_optional(script.at_random, scope)
    if script.by_opponent:
        scope.mentions.add(Mention(MODE_CHOOSER, PLAYERS))
    before, has_x, tallies, outer = scope.mentions.seen, scope.has_x, scope.tallies, scope.targets
    modes: list[a.Mode] = []
    for mode in script.modes:
        scope.mentions.seen, scope.has_x, scope.tallies = before.copy(), has_x, tallies
        scope.targets = []
        with scope.mentions.within(mode):
            effect = bind(mode.effect, scope)
        modes.append(replace(mode, effect=effect, targets=tuple(scope.targets)))
    scope.targets = outer
    return replace(script, modes=tuple(modes), low=low, high=high, at_random=at_random)
