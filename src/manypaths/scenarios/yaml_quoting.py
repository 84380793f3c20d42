"""Reading what people type where YAML wants quotes: mana, and names with commas or colons."""

import json
import re

import yaml

from manypaths.catalog.pool import Pool
from manypaths.text import fold

SYMBOL = r"\{(?:\d{1,3}|[A-Za-z](?:/[A-Za-z])*|2/[A-Za-z])\}"
_PROSE_KEYS = ("title", "text", "name", "type", "token", "option", "ability")
_TEXT_KEYS = (
    *_PROSE_KEYS, "cost", "mana", "colors", "could_produce", "pt", "card", "cast", "play",
    "activate", "special", "choose", "attached_to", "filler", "targets",
)  # fmt: skip
_VALUE = re.compile(
    rf"""(?:^|[\s{{,])(?:{"|".join(_TEXT_KEYS)}): +(?={SYMBOL}|\[[-+−]?\w\]:|[^\s"'\[{{|>&])"""
)
_IN_FLOW = re.compile(rf"(?:{SYMBOL}|\[[-+−]?\w\]|, (?![a-z_]+: )|[^{{}}\[\],])+")
_FLAGS = ("tapped", "new", "commander", "face_down")
_MOST_PARTS = 4


def quoted(line: str) -> str:
    """A line that YAML refused, with quotes round each value that needs them."""
    at = 0
    while found := _VALUE.search(line, at):
        at = found.end()
        before = re.sub(r"""'[^']*'|"[^"]*\"""", "", line[:at])
        if '"' in before:
            continue
        is_block = re.fullmatch(r"[\s-]*\w+: +", before) and not line.rstrip().endswith(",")
        flow = None if is_block else _IN_FLOW.match(line, at)
        value = (flow[0] if flow else re.sub(r" +#.*", "", line[at:])).rstrip()
        if re.search(rf"{SYMBOL}|: |:$|^[*@`%!]", value):
            text = json.dumps(value, ensure_ascii=False)
            line, at = line[:at] + text + line[at + len(value) :], at + len(text)
    return line


def is_plain(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _is_bare(pair: tuple[yaml.Node, yaml.Node]) -> bool:
    """Whether a map's entry is some words alone, with no value."""
    return is_plain(pair[0]) and is_plain(pair[1]) and pair[1].value == ""


def _text(first: yaml.Node, text: str) -> yaml.ScalarNode:
    return yaml.ScalarNode(first.tag, text, first.start_mark, first.end_mark)


class Rejoiner:
    """Puts together the names that YAML took apart, where the whole is a card's name."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._custom: set[str] = set()

    def learn(self, document: yaml.Node) -> None:
        """Note the names of a scenario's own cards."""
        self._custom = set()
        pairs = document.value if isinstance(document, yaml.MappingNode) else []
        for cards in (value for key, value in pairs if key.value == "cards"):
            for card in cards.value if isinstance(cards, yaml.SequenceNode) else [cards]:
                for key, value in self.pairs(card) if isinstance(card, yaml.MappingNode) else ():
                    if key.value == "name" and isinstance(value, yaml.ScalarNode):
                        self._custom.add(fold(value.value))

    def _is_name(self, text: str) -> bool:
        """A count or a player's name may come first."""
        for name in {text, re.sub(r"^(\d+x? |[^,:]+?['’]s )", "", text, count=1)}:
            key = fold(name)
            card = None if len(name) > 200 else self._pool.lookup(name)
            names = [] if card is None else [card.name, *(face.name for face in card.faces)]
            if key in self._custom or key in map(fold, names):
                return True
        return False

    def _longest(self, parts: list[str]) -> tuple[int, str]:
        """How many parts from the first on make one name, and that name."""
        for size in range(min(len(parts), _MOST_PARTS), 1, -1):
            if not any(re.match(r"\d+x? ", part) and part[:3] != "000" for part in parts[1:size]):
                name = re.sub(r"(?<=\d), (?=000)", ",", ", ".join(parts[:size]))
                if self._is_name(name) and not all(map(self._is_name, parts[:size])):
                    return size, name
        return 1, parts[0]

    def items(self, node: yaml.SequenceNode) -> list[yaml.Node]:
        items = [self._with_colon(item) for item in node.value]
        found: list[yaml.Node] = []
        at = 0
        while node.flow_style and at < len(items):
            run = items[at : at + _MOST_PARTS]
            run = run[: next((n for n, item in enumerate(run) if not is_plain(item)), None)]
            is_words = len(run) > 1 and not run[0].value.isdecimal()
            size, name = self._longest([item.value for item in run]) if is_words else (1, "")
            found.append(_text(items[at], name) if size > 1 else items[at])
            at += size
        return found or items

    def _with_colon(self, node: yaml.Node) -> yaml.Node:
        """In a list, "Circle of Protection: Red" is a map to YAML."""
        if isinstance(node, yaml.MappingNode) and len(node.value) == 1:
            key, value = node.value[0]
            if is_plain(key) and is_plain(value) and key.value not in _TEXT_KEYS:
                if self._is_name(name := f"{key.value}: {value.value}"):
                    return _text(node, name)
        return node

    def pairs(self, node: yaml.MappingNode) -> list[tuple[yaml.Node, yaml.Node]]:
        """In `{...}`, what follows a comma may end the last value, or begin the next key."""
        pairs: list[tuple[yaml.Node, yaml.Node]] = node.value
        found: list[tuple[yaml.Node, yaml.Node]] = []
        at = 0
        while node.flow_style and at < len(pairs):
            key, value = pairs[at]
            bare = 0
            while at + bare < len(pairs) and bare < 20 and _is_bare(pairs[at + bare]):
                bare += 1
            parts = [
                key_node.value
                for key_node, _ in pairs[at : at + bare + 1]
                if isinstance(key_node.value, str)
            ]
            if bare and found and is_plain(last := found[-1][1]):
                size, name = self._longest([last.value, *parts[:bare]])
                if size == 1 and found[-1][0].value in _PROSE_KEYS and parts[0] not in _FLAGS:
                    size, name = 2, f"{last.value}, {parts[0]}"
                if size > 1:
                    found[-1], at = (found[-1][0], _text(last, name)), at + size - 1
                    continue
            size, name = self._longest(parts) if bare else (1, "")
            found.append((_text(key, name), pairs[at + size - 1][1]) if size > 1 else (key, value))
            at += size
        return found or pairs
