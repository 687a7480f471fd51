"""The keys and clicks with which a simulated user gives each photo exactly its owner's keywords.

The user always takes the cheaper way. A click on a suggestion, a less likely keyword or a chip
counts one, as does a shortcut and each typed letter.
"""

from collections.abc import Set

from benchmarks.replay.archives import Archive
from engine.cli.output import watch
from engine.text.keywords import leaf
from engine.workflows.words.built_in import built_in

_COMPLETED = 5  # three letters, then Down and Enter
_RUN = 2  # to open its dialog, and to confirm


def typing(words: Set[str], used: Set[str]) -> int:
    """One key opens the box, and one ends each word."""
    is_completed = (word in used or word in built_in().by_name for word in words)
    lengths = (
        min(len(w), _COMPLETED) if c else len(w) for w, c in zip(words, is_completed, strict=True)
    )
    return bool(words) + sum(lengths) + len(words)


def by_pasting(chosen: Set[str], previous: Set[str], used: Set[str]) -> int:
    """Copy, go on, paste and mend. Unchanged keywords are still on the clipboard."""
    pasted = 2 + (chosen != previous) + len(previous - chosen) + typing(chosen - previous, used)
    return min(pasted, 1 + typing(chosen, used))


def by_suggestions(chosen: Set[str], routine: Set[str], others: Set[str], used: Set[str]) -> int:
    """Accept the right ones and go on, or reject the wrong ones and "Accept All and Go On"."""
    of_routine = min(len(routine & chosen), len(routine - chosen))
    return 1 + of_routine + len(others & chosen - routine) + typing(chosen - routine - others, used)


def count(archive: Archive) -> dict[str, int]:
    suggestions, number_of = (
        archive.library.suggestions,
        {p: n for n, p in enumerate(archive.photos)},
    )
    keys, used, previous = (
        dict.fromkeys(("Typing", "Pasting", "Suggestions", "New words"), 0),
        set(),
        set(),
    )
    in_a_run = set()
    for n, (photo, chosen) in enumerate(zip(archive.photos, archive.chosen, strict=True)):
        keys["Typing"] += 1 + typing(chosen, used)
        keys["Pasting"] += by_pasting(chosen, previous, used)
        keys["New words"] += typing(chosen - used, used)  # which nothing learned can save
        if n not in in_a_run:
            found = archive.suggested(n)
            routine = {leaf(one.keyword).lower() for one in found if one.routine}
            others = {leaf(one.keyword).lower() for one in found} | {
                *suggestions.less_likely(photo)
            }
            keys["Suggestions"] += by_suggestions(chosen, routine, others, used)
            archive.tag(n)
        if n not in in_a_run and archive.chosen[n + 1 : n + 4] == [chosen] * 3:
            run = watch(suggestions.run(photo))
            fitting = {
                m for m in map(number_of.get, run.photos) if archive.chosen[m] == {*run.keywords}
            }
            if (cost := _RUN + len(run.photos) - len(fitting)) < len(fitting):
                keys["Suggestions"] += cost
                in_a_run |= fitting
                archive.tag(*fitting)
        used, previous = used | chosen, chosen
    return keys
