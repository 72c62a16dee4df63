"""The library's functions against their baselines and limits."""
from native import Native, Room
from timing import at_least, at_most, figure, once, power, race, row, table

FENWICKS = ["fenwick", "masked_fenwick"]


def long_steps(native: Native) -> None:
    table("balloons, notes uniform in ±N: nanoseconds a pop", "N", "topple", "portable", "Fenwick",
          "pb_ds", "random load", "Fenwick ÷ topple", "topple ÷ load", "Fenwick ÷ portable")
    for size, rounds, over_fenwick, over_load in ((10**5, 31, 5, None), (10**6, 9, 6, 1.8),
                                                  (10**7, 5, 6, 1.0)):
        rivals = native.rivals("balloons", [*FENWICKS, "ordered_set"], native.notes(size, size))
        rivals["ordered_set"] = once(rivals["ordered_set"])  # slow, and no goal rests on it
        rivals["load"] = native.contender("chase_cycle", native.make("cycle", size, 4),
                                          Room(native.library, 1, 4))
        took = race(rivals, rounds)
        took["fenwick"] = min(took[name] for name in FENWICKS)
        row(power(size), *(figure(took[name] / size * 1e9)
                           for name in ("topple", "portable", "fenwick", "ordered_set", "load")),
            at_least(took["fenwick"] / took["topple"], over_fenwick),
            at_most(took["topple"] / took["load"], over_load),
            at_least(took["fenwick"] / took["portable"], 1))


def short_steps(native: Native) -> None:
    size = 10**6
    table("balloons, shorter steps, N = 10⁶: nanoseconds a pop", "Steps up to", "topple", "deque",
          "linked list", "Fenwick", "topple ÷ best", "list ÷ topple")
    for usual, longest, share in ((10, 1, 0.0), (100, 1, 0.0), (10**4, 1, 0.0), (10, 100, 0.1),
                                  (10, 10**4, 0.001), (10, 10**4, 0.03), (10, size, 0.0001),
                                  (10, size, 0.001), (10, size, 0.5)):
        # Past this mean step a deque or list takes microseconds a pop, and cannot be the best.
        walkers = ["deque", "linked_list"] if usual + longest * share < 2000 else []
        notes = native.notes(size, usual, longest, share)
        took = race(native.rivals("balloons", [*FENWICKS, *walkers], notes), 3)
        took["fenwick"] = min(took[name] for name in FENWICKS)
        best = min(took[name] for name in ["fenwick", *walkers])
        only_short = usual == 10 and share == 0
        row(f"{usual:,}" + (f"; {share * 100:g}% up to {longest:,}" if share else ""),
            *(figure(took[name] / size * 1e9 if name in took else None)
              for name in ("topple", "deque", "linked_list", "fenwick")),
            at_most(took["topple"] / best, 1.1),
            at_least(took["linked_list"] / took["topple"], 1.8) if only_short else "")


def dominoes(native: Native) -> None:
    size = 10**8
    table("dominoes, 10⁸ cells: GB/s", "Row", "topple", "portable", "two pointers", "memcpy",
          "topple ÷ memcpy", "topple ÷ two pointers", "portable ÷ two pointers")
    copied = Room(native.library, size, 1)
    for shape in (2 / 3, 0.1, 0.02, 0.001, "R.L", "R..L", "R......L"):
        if isinstance(shape, str):
            label, cells = f"`{shape}` repeated", native.repeat(shape, size)
        else:
            label, cells = f"{shape:.2g} pushed", native.make("row", size, 1, shape)
        rivals = native.rivals("dominoes", ["two_pointers"], cells)
        took = race({**rivals, "memcpy": native.contender("copy_bytes", cells, copied)}, 11)
        row(label, *(figure(size / took[name] / 1e9)
                     for name in ("topple", "portable", "two_pointers", "memcpy")),
            at_least(took["memcpy"] / took["topple"], 0.5),
            at_least(took["two_pointers"] / took["topple"], 20 if shape == 2 / 3 else None),
            at_least(took["two_pointers"] / took["portable"], 1))


def fewest(native: Native) -> None:
    table("The fewest flips: milliseconds", "Ring", "10⁶ discs", "10⁷ discs", "Growth")
    out = Room(native.library, 1, 8)
    for label, extra in (("even", 0), ("odd", 1)):
        small, large = (native.contender("fewest_topple", native.make("ring", size + extra, 1), out)
                        for size in (10**6, 10**7))
        took = race({"small": small, "large": large}, 7)
        row(label, figure(took["small"] * 1e3), figure(took["large"] * 1e3),
            at_most(took["large"] / took["small"], 15))
