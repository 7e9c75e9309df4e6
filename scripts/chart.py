#!/usr/bin/env python3
"""Draws the benchmarks' tables of ratios as an SVG chart.

    cargo bench | python3 scripts/chart.py > docs/images/performance.svg

It reads the named files, or standard input, and ignores everything but the tables. So it also
takes docs/performance.md. Each bar is a group's geometric mean against one peer.
"""

import fileinput
import math
import sys
from collections.abc import Iterable, Iterator
from html import escape

WIDTH = 760
LEFT = 230
RIGHT = 70
TOP = 64
ROW = 20
GAP = 12
INK = "#24292f"
FAINT = "#d0d7de"
BAR = "#3b7dd8"
PALE_BAR = "#a9c7f0"
FASTEST = "fastest peer"

Ratios = dict[str, dict[str, float]]


def read_ratios(lines: Iterable[str]) -> Ratios:
    """The geometric mean for each group and peer."""
    ratios: Ratios = {}
    head: list[str] = []
    for line in lines:
        cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
        if cells[1:2] == ["flagstone"]:
            head = cells
        elif head and cells[0] == "geometric mean":
            columns = zip(head[2:], cells[2:], strict=True)
            ratios[head[0]] = {peer: float(cell[:-1]) for peer, cell in columns if cell != "-"}
    return ratios


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def draw(ratios: Ratios) -> Iterator[str]:
    """The chart's elements. The scale is logarithmic, and bars start at equal speed."""
    values = [ratio for peers in ratios.values() for ratio in peers.values()]
    low = min(0, math.floor(math.log2(min(values))))
    high = max(1, math.ceil(math.log2(max(values))))
    height = TOP + ROW * len(values) + GAP * len(ratios)

    def place(ratio: float) -> float:
        return LEFT + (math.log2(ratio) - low) / (high - low) * (WIDTH - LEFT - RIGHT)

    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'font-family="sans-serif" font-size="13" fill="{INK}">'
    )
    yield f'<rect width="{WIDTH}" height="{height}" fill="white"/>'
    title = "How many times faster Flagstone is (geometric mean of each group's cases)"
    yield text(16, 24, title, 'font-weight="bold"')
    for power in range(low, high + 1):
        x = place(2.0**power)
        yield f'<path d="M{x:.0f} {TOP - 6}V{height - GAP}" stroke="{FAINT if power else INK}"/>'
        yield text(x, TOP - 12, f"{2.0**power:g}x", 'text-anchor="middle"')

    y = TOP
    for group, peers in ratios.items():
        yield text(16, y + 13, group, 'font-weight="bold"')
        for peer, ratio in peers.items():
            start, end = sorted([place(1), place(ratio)])
            colour = BAR if peer == FASTEST or FASTEST not in peers else PALE_BAR
            yield text(LEFT - 10, y + 13, peer, 'text-anchor="end"')
            yield (
                f'<rect x="{start:.0f}" y="{y + 2}" width="{end - start:.0f}" '
                f'height="{ROW - 5}" fill="{colour}"/>'
            )
            yield text(end + 6, y + 13, f"{ratio:.1f}x")
            y += ROW
        y += GAP
    yield "</svg>"


def main() -> None:
    with fileinput.input(encoding="utf-8") as lines:
        ratios = read_ratios(lines)
    if not ratios:
        sys.exit("chart.py: the input holds no table of ratios from `cargo bench`")
    print("\n".join(draw(ratios)))


if __name__ == "__main__":
    main()
