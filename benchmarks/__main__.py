"""Measures each subject that is named, or all of them, in a process of its own."""

import multiprocessing
import sys

from benchmarks.measuring import report

SUBJECTS = (
    *("formulas", "batches", "enchantments", "lua_hook"),
    *("fight", "worlds", "workers", "crowd", "check", "growth", "memory"),
)


def main(subjects: list[str]) -> None:
    """A missed target is no failure: only a subject that breaks is."""
    if unknown := [subject for subject in subjects if subject not in SUBJECTS]:
        sys.exit(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(SUBJECTS)}")
    for subject in subjects or SUBJECTS:
        process = multiprocessing.get_context("spawn").Process(target=report, args=[subject])
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(f"{subject} broke off")


if __name__ == "__main__":
    main(sys.argv[1:])
