#!/usr/bin/env python3
"""Draws docs/recall.svg from what the example search_npy printed, with a file for each line."""

import argparse
import re
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

ROW = re.compile(r"^ *(\d+|exact) +([\d.]+) +(\d+)$", re.MULTILINE)
PICTURE = Path(__file__).parents[1] / "docs/recall.svg"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outputs", nargs="+", type=Path)
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for path in parser.parse_args().outputs:
        text = path.read_text()
        lists, rows = re.search(r"\d+ lists", text), ROW.findall(text)
        if not (lists and rows):
            parser.error(f"{path} is not what search_npy prints")
        *points, exact = [(float(recall), int(rate) / 1e6) for _, recall, rate in rows]
        axes.plot(*zip(*points, strict=True), marker="o", label=lists[0])
        for (probes, _, _), point in zip(rows, points, strict=False):
            axes.annotate(probes, point, xytext=(4, 3), textcoords="offset points", fontsize=8)
    axes.plot(*exact, "k*", markersize=11, label="exact")
    axes.set(xlabel="Recall@10", ylabel="Millions of queries per second", ylim=0)
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left")
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "recall"}):
        figure.savefig(PICTURE, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
