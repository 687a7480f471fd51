"""Kinds of keyword on generated archives: `python -m benchmarks.kinds [--seeds 100 101 ...]`.

Each keyword is confirmed on five to ten photos. The rules were written on seeds below 100.
"""

import argparse
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from benchmarks import data
from benchmarks.archive import Archive, Options, describe, write
from engine.cli.output import watch
from engine.library import Library
from engine.records.library import Kind, Tag

_FEWEST, _MOST = 5, 10  # examples
_THINGS = 15  # the commonest, so that they do not outnumber the other kinds
_PRIVATE_EVERY = 2  # of the things, which get a name that means nothing


@dataclass
class Tally:
    right: Counter = field(default_factory=Counter)  # suggestions, by the keyword's true kind
    wrong: Counter = field(default_factory=Counter)
    wanted: Counter = field(default_factory=Counter)
    unwanted: Counter = field(default_factory=Counter)
    kinds: Counter = field(default_factory=Counter)  # by true and inferred kind
    mistakes: list[str] = field(default_factory=list)

    def print(self) -> None:
        print("| Kind | Keywords | Kind right | Recall | Precision | On other photos |")
        print("|---|---|---|---|---|---|")
        for kind in Kind:
            keywords = sum(count for (true, _), count in self.kinds.items() if true is kind)
            right, wrong = self.right[kind], self.wrong[kind]
            shares = (
                (self.kinds[kind, kind], keywords),
                (right, self.wanted[kind]),
                (right, right + wrong),
                (wrong, self.unwanted[kind]),
            )
            cells = (f"{part / whole:.1%}" if whole else "–" for part, whole in shares)
            print(f"| {kind.value} | {keywords} | {' | '.join(cells)} |")
        right = sum(self.kinds[kind, kind] for kind in Kind)
        print(f"\nThe kind is right for {right / self.kinds.total():.1%} of all keywords.")


def measure(archive: Archive, tally: Tally, *, as_things: bool) -> None:
    chance = random.Random(archive.options.seed)
    with _library_of(archive) as (library, photos):
        truths = _truths(archive, photos)
        examples = {}
        for keyword, (_, truth) in truths.items():
            count = min(chance.randint(_FEWEST, _MOST), len(truth) - 1)
            examples[keyword] = set(chance.sample(sorted(truth), count))
            library.tags.set([(keyword, Tag.CONFIRMED, sorted(examples[keyword]))])
            if as_things:
                library.keywords.set_kind(keyword, Kind.THING)
        suggested = defaultdict(set)
        for photo, found in watch(library.suggestions.for_photos(photos)).items():
            for suggestion in found:
                suggested[suggestion.keyword].add(photo)
        inferred = library.suggestions.kinds()
    for keyword, (kind, truth) in truths.items():
        right, wrong = suggested[keyword] & truth, suggested[keyword] - truth
        wanted = truth - examples[keyword]
        tally.kinds[kind, inferred[keyword]] += 1
        tally.right[kind] += len(right)
        tally.wrong[kind] += len(wrong)
        tally.wanted[kind] += len(wanted)
        tally.unwanted[kind] += len(photos) - len(truth)
        is_inexact = kind in (Kind.EVENT, Kind.PLACE) and (wrong or right != wanted)
        if inferred[keyword] is not kind or is_inexact:
            tally.mistakes.append(
                f"{archive.options.seed} {keyword}: {kind.value} as {inferred[keyword].value}, "
                f"{len(right)} of {len(wanted)} found, {len(wrong)} wrong"
            )


def _truths(archive: Archive, photos: list[int]) -> dict[str, tuple[Kind, set[int]]]:
    """Each keyword that is to be taught, with its kind and the photos that truly have it."""
    having = {
        keyword: {photo for photo, has in zip(photos, archive.having(keyword), strict=True) if has}
        for keyword in archive.kinds
    }
    common = sorted((k for k in having if len(having[k]) > _FEWEST), key=lambda k: -len(having[k]))
    truths = {k: (archive.kinds[k], having[k]) for k in common}
    for number, thing in enumerate(k for k in common if archive.kinds[k] is Kind.THING):
        truth = truths.pop(thing)
        if number < _THINGS:
            truths[thing if number % _PRIVATE_EVERY else f"qx{chr(ord('a') + number)}"] = truth
    return truths


@contextmanager
def _library_of(archive: Archive) -> Iterator[tuple[Library, list[int]]]:
    """Analysed, with the photos' ids in the order of the shots."""
    vectors, regions = data.encoded([shot.source for shot in archive.shots])
    with tempfile.TemporaryDirectory() as folder:
        write(archive, Path(folder))
        paths = [Path(folder, shot.path) for shot in archive.shots]
        photos = data.Split("archive", paths, [], np.empty((len(paths), 0), bool), vectors, regions)
        with data.library_of(photos) as library:
            yield library, data.add(library, paths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[100, 101, 102, 103])
    parser.add_argument("--photos", type=int, default=1000)
    parser.add_argument("--as-things", action="store_true", help="judge every keyword by looks")
    parser.add_argument("--mistakes", action="store_true", help="list the keywords that had some")
    arguments, tally = parser.parse_args(), Tally()
    for seed in arguments.seeds:
        # Three archives in four have flat keywords, which give no hint of their kind.
        language, flat = ("en", "de")[seed % 2], seed % 4 != 3
        options = Options(seed, arguments.photos, language=language, flat=flat, faces=True)
        measure(describe(options), tally, as_things=arguments.as_things)
    tally.print()
    if arguments.mistakes:
        print(*tally.mistakes, sep="\n")


if __name__ == "__main__":
    main()
