"""Filling in templates for nodes, so that nothing in a node goes unsaid.

In a template, `{field}` is a field as a phrase, `{field:style}` is one in a style of `styles.py`,
`{field#noun}` is so many of a noun, and `{>field}` is one on indented lines. `[field?text]` is
there only if the field is set, and `[!field?text]` only if it is not. `{their}` is "your" or
"their", for whoever is following the instruction. A node with no template is said by its name, and
any field that is set and was not asked for is added in brackets.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import MISSING, dataclass, fields
from typing import Any

from manypaths.explain.plain.english import indented, listed, spaced
from manypaths.explain.plain.simplifying import Singles
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Ability, Change, Effect, Node
from manypaths.model.effects import May, Note, Tally
from manypaths.model.mana import ManaCost
from manypaths.model.masks import mask_words

# These only help the engine, or repeat the card's own words.
UNSAID = {
    "text", "rule", "bit", "plain", "situational", "volatile", "reads", "refers_to_event",
    "adds_mana", "watchful", "variable", "labels", "keyword", "linked", "counted", "picky", "alias",
    "by_targets", "after_costs", "reaches", "each", "on_cards_in", "direct", "mirrors", "harm",
    "restless", "link", "own_library", "pooled", "has_duration", "traceable", "noted",
    "defines", "deed", "names_grantor",
}  # fmt: skip
_PARTIES = {
    "subject": "that object", "other": "the other party", "player": "that player",
    "actor": "that player", "searched": "whoever searched", "picked": "those chosen",
    "dealer's controller": "the player who controlled that source",
    "bearer": "what this was then attached to",
    "grantor": "the permanent that grants this ability",
    "voted for": "what was voted for", "voter": "that voter",
    "mode chooser": "that opponent",
    "triggered": "the ability that triggered", "aimed at": "what it targeted then",
    "agreeing": "those who voted for a choice that you voted for",
    "dissenting": "those who voted for a choice that you didn't vote for",
    "high bidder": "the high bidder", "clash winner": "the winner of the clash",
    "first pile": "the first pile", "second pile": "the second pile",
    "third pile": "the third pile", "friends": "the friends", "foes": "the foes",
    "choosers": "those who chose", "takers": "those who agreed",
    "paid": "the object used to pay", "dealer": "that source", "emblem": "this emblem",
}  # fmt: skip
_SET_PHRASES: dict[Node, str] = {
    s.CAST_OR_ACTIVATED: "that spell or ability",
    s.TEAMMATES: "each of your teammates (there are none)",
    s.IS_ITS_OWN: "the ability that triggers is its own",
}


def _is_several(node: Node) -> bool:
    return isinstance(node, s.Choice) and node.high != s.ONE


class Reading:
    """A node's fields, noting which have been asked for."""

    def __init__(self, node: Any) -> None:
        self.node = node
        self.unread = {field.name: field.default for field in fields(node)}
        self._defaults = dict(self.unread)

    def __getitem__(self, name: str) -> Any:
        self.unread.pop(name, None)
        return getattr(self.node, name)

    def is_default(self, name: str) -> bool:
        return bool(self[name] == self._defaults[name])

    def is_set(self, name: str) -> bool:
        return bool(self[name]) if self._defaults[name] is MISSING else not self.is_default(name)


Sayer = Callable[["Voice", Reading], str]


@dataclass(frozen=True)
class Wording:
    """`templates` and `sayers` go by a node's class name."""

    templates: Mapping[str, str]
    sayers: Mapping[str, Sayer]
    styles: Mapping[str, Callable[["Voice", Any], str]]
    so_many: Callable[["Voice", Any, str], str]


class Voice:
    """Says one ability. `actor` is who follows the instruction being said: "you" or "they".

    `candidate` is what to call the thing that is being tested or measured.
    """

    def __init__(self, ability: Ability, itself: str, wording: Wording) -> None:
        self._wording = wording
        self.itself, self.actor, self.candidate = itself, "you", "it"
        self.singles = Singles(ability)
        self.parties = _PARTIES
        nodes = tree.walk(ability)
        self.targets = {
            part.name: part for part in nodes if isinstance(part, s.Target) and part.name
        }
        used = (part.name for part in nodes if isinstance(part, s.Var))
        self._used = set(used) - {*self.targets, *_PARTIES}
        self.groups = {
            node.name
            for node in nodes
            if isinstance(node, s.Choice | s.Bind | Tally)
            and any(map(_is_several, tree.walk(node)))
        }
        self._counted = {part.name for part in nodes if isinstance(part, s.Result)}
        self._letters: dict[bool, list[str]] = {False: [], True: []}
        notes = [part for part in nodes if isinstance(part, Note)]
        times = Counter(part.name for part in notes)
        flags = [
            part.then for part in nodes if isinstance(part, May)
        ]  # set only if the option is taken
        self.constants = {
            note.name: note.amount
            for note in notes
            if isinstance(note.amount, s.Const) and times[note.name] == 1 and note not in flags
        }

    @contextmanager
    def speaking(self, **changed: Any) -> Iterator[None]:
        """With another `actor`, `itself`, `candidate` or `parties`, for a while."""
        before = {name: getattr(self, name) for name in changed}
        vars(self).update(changed)
        try:
            yield
        finally:
            vars(self).update(before)

    def letter(self, name: str, is_number: bool = False) -> str:
        """Objects are called A, B and so on, and numbers N, P and so on."""
        letters, known = "NPQRSTUVW" if is_number else "ABCDEFGHJKLM", self._letters[is_number]
        known += [name] * (name not in known)
        again, place = divmod(known.index(name), len(letters))
        return letters[place] + "′" * again

    def is_one_target(self, ref: Node) -> bool:
        target = self.targets.get(ref.name) if isinstance(ref, s.Var) else None
        return target is not None and target.high == s.ONE and target.for_each is None

    def name(self, name: str) -> str:
        if name in self.targets:
            is_one = self.is_one_target(s.Var(name))
            if len(self.targets) == 1:
                return "the target" if is_one else "each target"
            return f"{'' if is_one else 'each '}target {list(self.targets).index(name) + 1}"
        if name.startswith("votes for "):
            return f"the votes for “{name.removeprefix('votes for ')}”"
        return self.parties.get(name) or self.letter(name)

    def naming(self, name: str) -> str:
        """What to add where some objects, or a number, get a name that is used later."""
        said = [f"call that {self.letter(name)}"] if name in self._used else []
        said += [f"call that the {name}" for pile in s.PILES if pile.name == name]
        said += [f"call that {self.parties[name]}"] if name == "clash winner" else []
        said += [f"as one of the {name}" for side in (s.FRIENDS, s.FOES) if side.name == name]
        said += [f"call the amount {self.letter(name, True)}"] if name in self._counted else []
        return f" ({'; '.join(said)})" if said else ""

    def say(self, value: Any) -> str:
        if isinstance(value, tuple):
            said = [words for words in map(self.say, value) if words]
            is_steps = any(isinstance(item, (Effect, Change, Ability)) for item in value)
            return "\n".join(said) if is_steps else listed(said)
        if isinstance(value, ManaCost) or not isinstance(value, Node):
            return value.text if isinstance(value, ManaCost) else str(value)
        if isinstance(value, s.Only | s.Matches) and value in _SET_PHRASES:
            return _SET_PHRASES[value]
        reading, kind = Reading(value), type(value).__name__
        try:
            if kind in self._wording.sayers:
                text = self._wording.sayers[kind](self, reading)
            else:
                text = self.fill(self._wording.templates.get(kind, spaced(kind)), reading)
        except (AttributeError, KeyError):  # the node is no longer as its template has it
            reading, text = Reading(value), spaced(kind)
        return self.with_the_rest(text, reading)

    def with_the_rest(self, text: str, reading: Reading) -> str:
        head, newline, below = text.partition("\n")
        asides, steps = [], ""
        for name in [unread for unread in reading.unread if unread not in UNSAID]:
            value = reading[name]
            if value is None or reading.is_default(name):
                continue
            if isinstance(value, bool):
                asides.append(("" if value else "not ") + spaced(name))
            elif words := mask_words(reading.node, name):
                asides.append(f"{spaced(name)}: {words}")
            elif "\n" in (said := self.say(value)) or isinstance(value, Effect):
                steps += indented(f"{spaced(name)}:{indented(said)}")
            else:
                asides.append(f"{spaced(name)}: {said}")
        if asides:
            head = f"{head.removesuffix(':')} ({'; '.join(asides)}){':' * head.endswith(':')}"
        return head + newline + below + steps

    def fill(self, template: str, reading: Reading) -> str:
        def kept(found: re.Match[str]) -> str:
            return found[3] if reading.is_set(found[2]) != bool(found[1]) else ""

        def filled(found: re.Match[str]) -> str:
            if found[2] == "their":
                return "your" if self.actor == "you" else "their"
            value = reading[found[2]]
            if found[4]:
                return self._wording.so_many(self, value, found[4])
            said = self._wording.styles[found[3]](self, value) if found[3] else self.say(value)
            return indented(said) if found[1] else said

        template = re.sub(r"\[(!?)(\w+)\?([^\]]*)\]", kept, template)
        return re.sub(r"\{(>?)([a-z_]+)(?::(\w+)|#([\w ]+))?\}", filled, template)
