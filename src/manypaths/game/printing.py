"""A position as a board, for a terminal or a notebook."""

from html import escape

from manypaths.engine.views import PositionView
from manypaths.scenarios.summary import board_lines, summarise
from manypaths.text import printable


def as_text(position: PositionView) -> str:
    return printable("\n".join(board_lines(summarise(position))))


def as_html(position: PositionView) -> str:
    head, *lines = map(escape, board_lines(summarise(position)))
    rows = []
    for line in lines:
        title, _, rest = line.partition(": ")
        cell = "td" if line.startswith(" ") else "th"
        rows.append(f'<tr><{cell}>{title}</{cell}><td style="text-align: left">{rest}</td></tr>')
    return f"<table><caption>{head}</caption>{''.join(rows)}</table>"
