"""Reading YAML as plain data, while keeping line numbers and what people meant by their scalars."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from manypaths.catalog.pool import Pool
from manypaths.errors import BadInput
from manypaths.scenarios import yaml_quoting

MAX_NODES = 200_000  # in one document, with aliases written out
MAX_FILE_NODES = 500_000
MAX_DEPTH = 30
_MAX_REREAD = 10_000_000  # characters parsed again, after lines are mended
_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}
_ANY_CASE = ("resolve", "go_to", "step", "start", "format", "zone", "from")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Document:
    source: str
    data: Any
    node: yaml.Node

    def where(self, *path: object) -> str:
        """ "file:line: " for the deepest part of a path that is in the document."""
        node, line = self.node, self.node.start_mark.line
        for key in path:
            if isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == key:
                        node, line = value, name.start_mark.line
            elif (
                isinstance(node, yaml.SequenceNode)
                and isinstance(key, int)
                and key < len(node.value)
            ):
                node = node.value[key]
                line = node.start_mark.line
        return f"{self.source}:{line + 1}: "


def read_documents(text: str, source: str, pool: Pool | None = None) -> list[Document]:
    """`pool` tells which of the words between commas are one card's name."""
    nodes = _composed(_as_typed(text), source)
    reader = _Reader(source, yaml_quoting.Rejoiner(pool or Pool()))
    for node in nodes:  # first, since it is quick
        reader.measure(node)
    documents = [Document(source, reader.document(node), node) for node in nodes]
    return [document for document in documents if document.data is not None]


def _as_typed(text: str) -> str:
    """Without what a word processor, a web page or a chat adds."""
    text = text.replace("\xa0", " ").replace("\u200b", "").replace("\ufeff", "")
    text = re.sub(r"(?m)^```\w* *$|^[ \t]+$", "", text)
    return re.sub(r'(?m)(?<=[:,-] )“([^“”"\n]{0,300})”(?= *([,}\]]|$))', r'"\1"', text)


def _composed(text: str, source: str) -> list[yaml.Node]:
    """Only a line that YAML refuses is mended, so what is valid keeps its meaning."""
    for _ in range(1 + _MAX_REREAD // (len(text) + 5000)):
        try:
            _check_size(text, source)
            return list(yaml.compose_all(text, _LOADER))
        except yaml.MarkedYAMLError as error:
            mark, problem = error.problem_mark or error.context_mark, error.problem
            at, lines = mark.line if mark else 0, text.split("\n")
            line = lines[at] if at < len(lines) else ""
            if len(line) > 6000 or (mended := yaml_quoting.quoted(line)) == line:
                break
            text = "\n".join([*lines[:at], mended, *lines[at + 1 :]])
        except (yaml.YAMLError, UnicodeError) as error:
            cause = str(error).splitlines()[0]
            raise BadInput(f"{source}: this is not YAML text ({cause})") from None
    hint = ""
    if re.search(r"^ *\t", text, re.M):
        hint = " (indent with spaces, not tabs)"
    elif re.search(yaml_quoting.SYMBOL, line) or line.count(": ") > 1 + line.count("{"):
        hint = " (put quotes round text that has a colon or a mana symbol)"
    raise BadInput(f"{source}:{at + 1}: the YAML is malformed: {problem}{hint}")


def _check_size(text: str, source: str) -> None:
    """Composing is recursive and slow, so nesting and size are measured first."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _LOADER)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        mark: Any = event.start_mark
        if depth > MAX_DEPTH:
            raise BadInput(
                f"{source}:{mark.line + 1}: the YAML is nested more than {MAX_DEPTH} deep"
            )
        if isinstance(event, yaml.MappingEndEvent) and text.startswith("}:", mark.index):
            raise yaml.MarkedYAMLError(problem="a key must be a name", problem_mark=mark)  # {T}:
        if count > MAX_FILE_NODES:
            raise BadInput(
                f"{source}: the file is too large: it has over {MAX_FILE_NODES:,} values"
            )


class _Reader:
    def __init__(self, source: str, rejoiner: yaml_quoting.Rejoiner) -> None:
        self.source, self.rejoiner = source, rejoiner
        self.total = 0
        self.sizes: dict[int, int] = {}

    def _error(self, node: yaml.Node, cause: str) -> BadInput:
        return BadInput(f"{self.source}:{node.start_mark.line + 1}: {cause}")

    def measure(self, document: yaml.Node) -> None:
        size = self._size(document, 0)
        self.total += size
        if size > MAX_NODES or self.total > MAX_FILE_NODES:
            raise self._error(document, "the scenario is too large, counting its aliases in full")

    def _size(self, node: yaml.Node, depth: int) -> int:
        if isinstance(node, yaml.ScalarNode):
            return 1 + len(node.value) // 100
        if depth > MAX_DEPTH:
            raise self._error(node, f"with its aliases, the YAML is nested over {MAX_DEPTH} deep")
        if id(node) not in self.sizes:
            is_map = isinstance(node, yaml.MappingNode)
            parts = [part for pair in node.value for part in pair] if is_map else node.value
            self.sizes[id(node)] = 1 + sum(self._size(part, depth + 1) for part in parts)
        return self.sizes[id(node)]

    def document(self, node: yaml.Node) -> Any:
        self.rejoiner.learn(node)
        return self._value(node, 0)

    def _value(self, node: yaml.Node, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise self._error(node, f"with its aliases, the YAML is nested over {MAX_DEPTH} deep")
        if isinstance(node, yaml.SequenceNode):
            node.value = self.rejoiner.items(node)
            return [self._value(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth)
        return _scalar(node.value) if yaml_quoting.is_plain(node) else node.value

    def _mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Any] | str:
        if node.flow_style and len(node.value) == 1 and node.value[0][1].value == "":
            if re.fullmatch(yaml_quoting.SYMBOL, symbol := f"{{{node.value[0][0].value}}}"):
                return symbol
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        node.value = self.rejoiner.pairs(node)
        for key, item in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, "a key must be a name; put quotes round mana such as {G}")
            if key.value in own:
                raise self._error(key, f"{key.value!r} is given twice")
            value = self._value(item, depth + 1)
            if key.value == "<<" and isinstance(value, dict):
                merged |= value
            elif key.value in _ANY_CASE and isinstance(value, str):
                own[key.value] = value.lower()
            elif key.value == "choose" and re.fullmatch(r"(\{[WUBRGC]\})+", str(value)):
                own[key.value] = {"mana": value}
            else:
                own[key.value] = value
        return merged | own


def _scalar(text: str) -> Any:
    """106.10 and +1 stay text, as a rule's number and an ability's cost must."""
    if re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    return None if text in ("", "~", "null") else _BOOLEANS.get(text.lower(), text)
