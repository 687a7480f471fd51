"""What commands print: results on standard output, and all else on standard error."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import closing
from typing import Any, TypeVar

from tqdm import tqdm

from engine.common.progress import Progress, Stage, Task
from engine.records.details import TEXT_FIELDS
from engine.records.facts import Facts
from engine.records.library import Photo, Problem, Scan, Tag

T = TypeVar("T")
_MOST_NOTICES = 10  # that a scan spells out
_CONTROLS = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f]")


def one_line(text: str) -> str:
    """A file's name must not break a line or drive the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def warn(message: object) -> None:
    print(f"tagloom: {one_line(str(message))}", file=sys.stderr)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Output:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.failed = False

    def record(self, record: Mapping[str, Any], *lines: str) -> None:
        """The record with --json, else the lines."""
        for line in [json.dumps(record)] if self.as_json else map(one_line, lines):
            print(line)

    def text(self, text: str) -> None:
        """As it is for a program that reads it, and with no control codes for a terminal."""
        if sys.stdout.isatty():
            text = "\n".join(map(one_line, text.replace("\r\n", "\n").split("\n")))
        sys.stdout.write(text)

    def photo(self, photo: Photo, extra: Mapping[str, Any] = {}, lines: Iterable[str] = ()) -> None:
        keywords = "; ".join(photo.keywords)
        heading = f"{photo.path}\t{keywords}" if keywords else str(photo.path)
        self.record(photo_record(photo) | dict(extra), heading, *lines)

    def fail(self, problem: object) -> None:
        self.failed = True
        warn(problem)

    def scanned(self, scan: Scan) -> list[int]:
        for problem in scan.problems:
            self.fail(problem)
        for note in scan.notes:
            warn(note)
        for notice in scan.set_aside[:_MOST_NOTICES]:
            warn(Problem(notice.path, notice.message))
        if rest := len(scan.set_aside[_MOST_NOTICES:]):
            warn(f"And {rest:,} more of that kind, which `tagloom notices` lists.")
        if scan.in_cloud:
            warn(
                f"Did not open {plural(scan.in_cloud, 'photo')} that only the cloud has. "
                "`tagloom folders fetch PATH` downloads such photos."
            )
        if scan.passed_over:
            warn(_passed_over(Counter(scan.passed_over)))
        return scan.photos

    def check(self, photo: Photo) -> None:
        for message in filter(None, (photo.error, photo.sidecar_error)):
            self.fail(Problem(photo.path, message))


def _passed_over(suffixes: Counter[str]) -> str:
    types = (f"{n:,} {suffix or 'without an extension'}" for suffix, n in suffixes.most_common())
    files = plural(suffixes.total(), "file")
    return f"Passed over {files} of types that Tagloom does not read: {', '.join(types)}."


def photo_record(photo: Photo) -> dict[str, Any]:
    return {
        "path": str(photo.path),
        "width": photo.width,
        "height": photo.height,
        "keywords": photo.keywords,
        "suggestions": [],
        "error": photo.error or photo.sidecar_error,
        "rejected": photo.rejected,
        "automatic": [keyword for keyword, tag in photo.tags.items() if tag is Tag.AUTOMATIC],
        "removed_elsewhere": photo.removed_elsewhere,
        "unsaved": photo.unsaved,
        "offline": photo.offline,
        "missing": photo.missing,
        "text": photo.text,
    } | _facts_record(photo.facts)


def _facts_record(facts: Facts) -> dict[str, Any]:
    return {
        "taken": facts.taken,
        "date": facts.date,
        "taken_from": facts.taken_from,
        "camera": facts.camera,
        "lens": facts.lens,
        "exposure": facts.exposure._asdict() if facts.exposure else None,
        "rating": facts.rating,
        "label": facts.label,
        **{name: getattr(facts, name) for name in TEXT_FIELDS},
        "people": facts.people,
        "media": facts.media,
        "duration": facts.duration,
        "orientation": facts.orientation,
        "gps": facts.gps,
        "place": vars(facts.place) if facts.place else None,
    }


def watch(task: Task[T]) -> T:
    """Run a task with a progress bar for each stage that takes a while."""
    bar: tqdm[Any] | None = None
    shown: tuple[Stage, int] | None = None
    try:
        with closing(task):
            while True:
                step = next(task)
                if bar is None or shown != (step.stage, step.total):
                    if bar is not None:
                        bar.close()
                    bar, shown = _bar(step), (step.stage, step.total)
                bar.update(step.done - bar.n)
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        if bar is not None:
            bar.close()


def _bar(step: Progress) -> "tqdm[Any]":
    in_bytes = step.stage is Stage.DOWNLOADING
    if in_bytes:
        warn(f"Getting a model ({step.total / 1e6:,.0f} MB). This download happens once.")
    return tqdm(
        desc=step.stage.value,
        total=step.total or None,
        initial=step.done,
        unit="B" if in_bytes else "",
        unit_scale=in_bytes,
        delay=0 if in_bytes else 1,
        mininterval=0.2 if sys.stderr.isatty() else 10,
        leave=not sys.stderr.isatty(),
    )
