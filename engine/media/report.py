"""An evaluation as one HTML page that needs no other file."""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#555555")
_DASHES = ("", "8 4", "2 3", "10 3 2 3", "4 4")
_STYLE = """body{font:15px system-ui;max-width:60em;margin:2em auto;padding:0 1em}
table{border-collapse:collapse}
td,th{padding:.15em .8em;text-align:right;border-bottom:1px solid #ddd}
td:first-child,th:first-child{text-align:left}img{height:96px;max-width:150px;object-fit:contain}
.example{display:flex;gap:1em;margin:1em 0}figure{margin:0;width:150px;font-size:13px}"""


@dataclass(frozen=True)
class Figure:
    jpeg: bytes
    caption: str


@dataclass(frozen=True)
class MethodReport:
    name: str
    measures: dict[str, float]
    curve: list[tuple[int, float, float]]  # words a photo, recall, precision
    words: list[tuple[str, int, float, float]]  # word, test photos, precision, recall
    examples: list[list[Figure]]  # a photo, then those that reconstruct it


def figure_text(value: object) -> str:
    return f"{value:.3f}" if isinstance(value, float) else str(value)


def format_report(methods: Sequence[MethodReport]) -> str:
    names = list(dict.fromkeys(name for method in methods for name in method.measures))
    rows = ([name, *(method.measures.get(name, "") for method in methods)] for name in names)
    parts = [
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Tagloom evaluation</title>',
        f"<style>{_STYLE}</style><h1>Tagloom evaluation</h1>",
        _table(["Measure, at five words a photo", *(method.name for method in methods)], rows),
        "<h2>Mean per-word precision and recall, for 2 to 10 words a photo</h2>",
        plot(methods),
    ]
    for method in methods:
        parts += [f"<h2>{escape(method.name)}: examples</h2>", *map(_example, method.examples)]
        parts += [f"<h2>{escape(method.name)}: each word</h2>"]
        parts += [_table(["Word", "Test photos", "Precision", "Recall"], method.words)]
    return "\n".join([*parts, "</html>\n"])


def _table(headers: list[str], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Sequence[object], tag: str) -> str:
        return (
            "<tr>" + "".join(f"<{tag}>{escape(figure_text(c))}</{tag}>" for c in cells) + "</tr>\n"
        )

    return f"<table>{line(headers, 'th')}{''.join(line(row, 'td') for row in rows)}</table>"


def _example(figures: list[Figure]) -> str:
    inner = "".join(
        f'<figure><img alt="" src="data:image/jpeg;base64,{base64.b64encode(one.jpeg).decode()}">'
        f"<figcaption>{escape(one.caption)}</figcaption></figure>"
        for one in figures
    )
    return f'<div class="example">{inner}</div>'


def plot(methods: Sequence[MethodReport]) -> str:
    """The curves as SVG."""
    tenths = int(10 * max(max(r, p) for method in methods for _, r, p in method.curve)) + 1

    def at(recall: float, precision: float) -> tuple[float, float]:
        return round(50 + 4000 * recall / tenths, 1), round(420 - 4000 * precision / tenths, 1)

    parts = ['<rect width="700" height="470" fill="white"/>']
    for tick in (step / 10 for step in range(min(tenths, 10) + 1)):
        x, y = at(tick, tick)
        parts += [f'<path d="M{x} 20V420M50 {y}H450" stroke="#ddd"/>']
        parts += [f'<text x="{x - 9}" y="438">{tick}</text><text x="24" y="{y + 4}">{tick}</text>']
    parts += ['<text x="230" y="460">recall</text>']
    parts += ['<text transform="translate(14 250) rotate(-90)">precision</text>']
    for number, method in enumerate(methods):
        colour, points = _COLOURS[number % 5], [at(r, p) for _, r, p in method.curve]
        stroke = f'stroke="{colour}" stroke-width="2" stroke-dasharray="{_DASHES[number % 5]}"'
        parts += [
            f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" fill="none" {stroke}/>'
        ]
        parts += [f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in points]
        y = 30 + 22 * number
        parts += [f'<path d="M465 {y}h36" {stroke}/>']
        parts += [f'<text x="508" y="{y + 4}">{escape(method.name)}</text>']
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="700" height="470" role="img"'
        f' font-family="sans-serif" font-size="13">{"".join(parts)}</svg>'
    )
