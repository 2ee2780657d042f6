#!/usr/bin/env python3
"""Sums up the kit's profile.csv: the longest kernels of each benchmark, and what they keep busy."""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

TIME = "gpu__time_duration.sum"
# Each is a percentage of what that part of the GPU can do.
UNITS = {
    "memory": "dram__throughput.avg.pct_of_peak_sustained_elapsed",
    "L2": "lts__t_sectors.avg.pct_of_peak_sustained_elapsed",
    "issue": "sm__inst_issued.avg.pct_of_peak_sustained_elapsed",
    "tensor": "sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_elapsed",
    "SMs": "sm__cycles_active.avg.pct_of_peak_sustained_elapsed",
}
KERNELS_SHOWN = 4

Launch = dict[str, float]
Kernels = dict[str, list[Launch]]


def read(file: Path) -> dict[str, Kernels]:
    launches: dict[tuple[str, str, str], Launch] = defaultdict(dict)
    with file.open(newline="") as lines:
        for benchmark, *cells in csv.reader(lines):
            if cells[0] == "ID":
                headings = cells
                continue
            row = dict(zip(headings, cells, strict=False))
            launch = launches[benchmark, row["Kernel Name"], row["ID"]]
            value = row["Metric Value"].replace(",", "").replace("n/a", "nan")
            launch[row["Metric Name"]] = float(value)
    benchmarks: dict[str, Kernels] = defaultdict(lambda: defaultdict(list))
    for (benchmark, kernel, _), launch in launches.items():
        benchmarks[benchmark][kernel].append(launch)
    return benchmarks


def nanoseconds(launches: list[Launch]) -> float:
    return sum(launch[TIME] for launch in launches)


def describe(kernels: Kernels) -> Iterator[str]:
    longest = sorted(kernels.items(), key=lambda kernel: -nanoseconds(kernel[1]))
    for name, launches in longest[:KERNELS_SHOWN]:
        total = nanoseconds(launches)
        shares = (
            f"{unit} {sum(launch[metric] * launch[TIME] for launch in launches) / total:3.0f}%"
            for unit, metric in UNITS.items()
        )
        yield f"  {total / 1e3:9.1f} µs {len(launches):4} × {name[:40]:40} {'  '.join(shares)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group(required=True)
    choice.add_argument("profile", nargs="?", type=Path)
    choice.add_argument("--metrics", action="store_true", help="print what ncu has to collect")
    arguments = parser.parse_args()
    if arguments.metrics:
        print(",".join([TIME, *UNITS.values()]))
        return
    for benchmark, kernels in read(arguments.profile).items():
        launches = [launch for own in kernels.values() for launch in own]
        print(f"{benchmark}: {nanoseconds(launches) / 1e3:.1f} µs in {len(launches)} launches")
        print(*describe(kernels), sep="\n")


if __name__ == "__main__":
    main()
