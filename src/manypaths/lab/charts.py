"""Charts as SVG, for reports and for the web app.

Everything is drawn in `currentColor`, so a page's style sheet need only give a color to the classes
that it passes in. A chart's numbers are also there as text.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 460, 220, 42, 12, 38
_MOST_LABELS = 14  # along the bottom
_MOST_FIGURES = 10  # over the columns
_FAINT, _SOFT = 0.15, 0.65  # opacities: of the grid, and of its labels


class Series(NamedTuple):
    name: str
    color: str
    shares: Sequence[float]


def whole_percent(share: float | None) -> str:
    if share is None:
        return "–"
    return f"{share:.1%}" if 0 < share < 0.1 else f"{share:.0%}"


def interval(
    value: float | None,
    ends: Sequence[float] | None,
    color: str,
    mark: float | None = None,
    scale: tuple[float, float] = (0.0, 1.0),
) -> str:
    """A dot within its interval, for one row of a table. `mark` is a value to compare it with."""

    def place(number: float) -> str:
        return f"{3 + 94 * (number - scale[0]) / (scale[1] - scale[0]):.1f}%"

    chart = _svg(width="100%", height="18", aria_hidden="true")
    _line(chart, x1="3%", x2="97%", y1=9, y2=9, opacity=_FAINT)
    if mark is not None:
        _line(chart, x1=place(mark), x2=place(mark), y1=0, y2=18, stroke_dasharray=2, opacity=_SOFT)
    shapes = _add(chart, "g", class_=color)
    if ends is not None:
        _line(shapes, x1=place(ends[0]), x2=place(ends[1]), y1=9, y2=9, stroke_width=3)
    if value is not None:
        _add(shapes, "circle", cx=place(value), cy=9, r=4)
    return tostring(chart, "unicode")


def columns(
    first: int, values: Sequence[float], axis: str, color: str, shares: bool = False
) -> str:
    """A column for each whole number from `first`. `shares` are from 0 to 1."""
    top = 1 if shares else 4 * math.ceil(max(1, *values) / 4)
    word: Callable[[float], str] = whole_percent if shares else _plain
    titles = [f"{first + at}: {word(value)}" for at, value in enumerate(values)]
    plot = _Plot(first, len(values), axis, top, word, ", ".join(titles))
    for at, value in enumerate(values):
        x, y, width = plot.x(at), plot.y(value), 0.76 * plot.slot
        box = {"x": x - width / 2, "y": y, "width": width, "height": plot.y(0) - y}
        _add(_add(plot.chart, "rect", class_=color, rx=2, **box), "title").text = titles[at]
        if len(values) <= _MOST_FIGURES:
            plot.write(word(value), x, max(y - 4, 9), opacity=1)
    return tostring(plot.chart, "unicode")


def game_lengths(lengths: list[dict[str, int]], color: str) -> str:
    """The `lengths` of a simulation's result."""
    games = {length["turns"]: length["games"] for length in lengths}
    counts = [games.get(turns, 0) for turns in range(min(games), max(games) + 1)]
    return columns(min(games), counts, "turns", color)


def lines(series: Sequence[Series], axis: str) -> str:
    """Each one's shares, for the whole numbers from 1."""
    summary = "; ".join(
        f"{line.name}: {', '.join(map(whole_percent, line.shares))}" for line in series
    )
    plot = _Plot(1, len(series[0].shares), axis, 1, whole_percent, summary)
    for line in series:
        shapes = _add(plot.chart, "g", class_=line.color)
        places = [(plot.x(at), plot.y(share)) for at, share in enumerate(line.shares)]
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in places)
        _add(shapes, "polyline", points=points, fill="none", stroke="currentColor", stroke_width=2)
        for at, (x, y) in enumerate(places):
            title = f"{line.name}, {at + 1}: {whole_percent(line.shares[at])}"
            _add(_add(shapes, "circle", cx=x, cy=y, r=3.5), "title").text = title
    return tostring(plot.chart, "unicode")


class _Plot:
    """Axes for `count` whole numbers along the bottom, and for values from 0 to `top`."""

    def __init__(
        self, first: int, count: int, axis: str, top: int, word: Callable[[float], str], label: str
    ) -> None:
        self.slot = (_WIDTH - _LEFT) / count
        self.top = top
        box = f"0 0 {_WIDTH} {_HEIGHT}"
        self.chart = _svg(class_="plot", viewBox=box, font_size="11", role="img", aria_label=label)
        for value in (top * quarter / 4 for quarter in range(5)):
            y = self.y(value)
            _line(self.chart, x1=_LEFT, x2=_WIDTH, y1=y, y2=y, opacity=_FAINT)
            self.write(word(value), _LEFT - 6, y + 4, anchor="end")
        for at in range(0, count, math.ceil(count / _MOST_LABELS)):
            self.write(str(first + at), self.x(at), _HEIGHT - _BOTTOM + 16)
        self.write(axis, (_WIDTH + _LEFT) / 2, _HEIGHT - 3)

    def x(self, at: int) -> float:
        return _LEFT + self.slot * (at + 0.5)

    def y(self, value: float) -> float:
        return _HEIGHT - _BOTTOM - value / self.top * (_HEIGHT - _BOTTOM - _TOP)

    def write(
        self, text: str, x: float, y: float, anchor: str = "middle", opacity: float = _SOFT
    ) -> None:
        _add(self.chart, "text", x=x, y=y, text_anchor=anchor, opacity=opacity).text = text


def _plain(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")


def _svg(**attributes: str) -> Element:
    shared = {"xmlns": "http://www.w3.org/2000/svg", "fill": "currentColor"}
    return Element("svg", _as_xml(**shared, **attributes))


def _add(parent: Element, tag: str, **attributes: str | float) -> Element:
    return SubElement(parent, tag, _as_xml(**attributes))


def _line(parent: Element, **attributes: str | float) -> None:
    _add(parent, "line", stroke="currentColor", **attributes)


def _as_xml(**attributes: str | float) -> dict[str, str]:
    return {
        name.rstrip("_").replace("_", "-"): value if isinstance(value, str) else f"{value:.4g}"
        for name, value in attributes.items()
    }
