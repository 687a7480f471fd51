"""Queries as people remember things: `python -m benchmarks.queries [--held-out] [--mistakes]`.

The archive is generated, two photos in five have keywords, and face finding is off. A query is
answered if its first five photos are intended ones, or all the intended ones if there are fewer.
"""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from statistics import mean

from benchmarks.archive import Archive, Options, Shot, describe, write
from engine.cli.output import watch
from engine.common.directories import cache_folder
from engine.library import Library
from engine.media.lists import read_lines
from engine.records.library import Kind
from engine.text.keywords import leaf

OPTIONS = Options(seed=0, photos=600, faces=True, videos=0.03, captions=True, tagged=0.4)
TODAY = date(2025, 1, 15)  # just after the archive ends
STORE = cache_folder() / "queries"  # keeps the analysis for the next run
_LEADING = 5


def is_intended(archive: Archive, shot: Shot, conditions: str) -> bool:
    """By the archive's truth, of which the library knows only a part."""

    def holds(condition: str) -> bool:
        field, _, value = condition.partition("=")
        if field == "date":
            first, last = value.split("..") if ".." in value else (value, value)
            taken = shot.taken.isoformat() if shot.taken else ""
            return bool(taken) and first <= taken and taken[: len(last)] <= last
        if field in ("path", "caption"):
            return value in (getattr(shot, field) or "")
        # Nothing but its own keywords can tell of a note, or of a person while faces are off.
        return any(
            leaf(keyword) == condition
            and (shot.is_tagged or archive.kinds[keyword] not in (Kind.NOTE, Kind.PERSON))
            for keyword in shot.keywords
        )

    return all(any(map(holds, one.split("/"))) for one in conditions.split(";"))


@contextmanager
def library_of(archive: Archive) -> Iterator[tuple[Library, dict[int, Shot]]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "Archive"
        write(archive, folder)
        shutil.rmtree(STORE / "backups", ignore_errors=True)
        for old in STORE.glob("library.sqlite*"):
            old.unlink()
        with Library(STORE) as library:
            photos = library.photos.get(watch(library.files.add([folder])).photos)
            watch(library.analysis.run())
            watch(library.analysis.download_for_words())
            watch(library.suggestions.learn())
            library.search.today = lambda: TODAY
            shot_at = {folder / shot.path: shot for shot in archive.shots}
            yield library, {photo.id: shot_at[photo.path] for photo in photos}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="the half that is not for tuning")
    parser.add_argument("--mistakes", action="store_true", help="list the unanswered queries")
    arguments, archive = parser.parse_args(), describe(OPTIONS)
    lines = read_lines(Path(__file__).with_suffix(".tsv"))
    queries = [line.split("\t") for line in lines if line and not line.startswith("#")]
    first, answered, recalls = [], [], []
    with library_of(archive) as (library, shots):
        for query, conditions in queries[arguments.held_out :: 2]:
            intended = {n for n, shot in shots.items() if is_intended(archive, shot, conditions)}
            if not intended:
                raise SystemExit(f"The archive has changed: it has no photo for `{query}`.")
            results = library.search.find(query)
            hits = [photo in intended for photo in results.photos]
            first.append(hits[:1] == [True])
            answered.append(
                sum(hits[: min(_LEADING, len(intended))]) == min(_LEADING, len(intended))
            )
            recalls.append(sum(hits[: len(intended)]) / len(intended))
            if arguments.mistakes and not answered[-1]:
                parts = ", ".join(part.reading.query for part in results.parts)
                order = "".join("+" if hit else "-" for hit in hits[:20])
                print(f"{query} (as {parts}): {order} of {len(intended)}")
    print(f"Queries: {len(first)}")
    print(f"The first photo is an intended one: {sum(first)} ({mean(first):.1%})")
    print(f"The first {_LEADING} are: {sum(answered)} ({mean(answered):.1%})")
    print(f"Of n intended photos, among the first n: {mean(recalls):.1%}")


if __name__ == "__main__":
    main()
