"""Why something is not allowed. Listing options and refusing an action use the same checks."""

from __future__ import annotations

from typing import Final

from manypaths.engine.state.objects import Obj


class Verdict:
    """Collects the rules that forbid an action. `QUICK` keeps none and stops at the first.

    A check reads `if forbidden and verdict.stop(...): return False`, and ends by returning
    `verdict.clear()`.
    """

    def __init__(self, quick: bool = False) -> None:
        self.quick = quick
        self.rules: list[str] = []
        self.reasons: list[str] = []

    def stop(
        self, rules: str, reason: str, about: Obj | None = None, by: Obj | None = None
    ) -> bool:
        """Record a reason, whose {0} and {1} name the objects. Say whether to stop checking."""
        if not self.quick:
            names = ["" if obj is None else obj.name() for obj in (about, by)]
            self.add(rules, reason.format(*names))
        return self.quick

    def add(self, rules: str, reason: str) -> Verdict:
        if not self.quick:
            self.rules.extend([rule for rule in rules.split() if rule not in self.rules])
            if reason not in self.reasons:
                self.reasons.append(reason)
        return self

    def merge(self, other: Verdict) -> None:
        for reason in other.reasons:
            self.add(" ".join(other.rules), reason)

    def clear(self) -> bool:
        return not self.reasons

    def __str__(self) -> str:
        return "; ".join(self.reasons) + (f" ({', '.join(self.rules)})" if self.rules else "")


QUICK: Final = Verdict(True)
