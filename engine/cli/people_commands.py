"""The people commands."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from engine.cli.arguments import Arguments, Commands, path, positive
from engine.cli.output import Output, plural, warn, watch
from engine.cli.photo_commands import add_paths, export_queued
from engine.common.errors import TagloomError, UsageError
from engine.library import Library
from engine.records.library import Problem
from engine.records.people import Face, FaceGroup, FaceId
from engine.text import keywords

_BOX_DIGITS = 4  # a box is stored in steps of 1/16383
_TURNED_OFF = "Face finding is off for this library. `tagloom people find PATH` turns it on."


def register(commands: Commands) -> None:
    parent = commands.add("people", people)
    group = Commands(parent)
    group.add("find", find, paths="+")
    group.add("list", list_people)
    for word, run in {"name": name, "reject": reject}.items():
        parser = group.add(word, run)
        parser.add_argument("photo", metavar="PHOTO", type=path)
        parser.add_argument("name", metavar="NAME", help="a name, or a keyword's path")
        text = "which face of the record, from 1; not needed if there is one"
        parser.add_argument("--face", metavar="N", type=positive, help=text)
    parser = group.add("name-group", name_group)
    parser.add_argument("group", metavar="GROUP", type=positive)
    parser.add_argument("name", metavar="NAME", help="a name, or a keyword's path")
    parser = group.add("merge", merge)
    text = "a group's number or a person's name"
    parser.add_argument("groups", metavar="GROUP", nargs="+", help=text)
    parser = group.add("split", split)
    text = "a photo, followed by :N for its Nth face if it has several"
    parser.add_argument("faces", metavar="PHOTO[:N]", nargs="+", help=text)
    parser = group.add("hide", hide)
    parser.add_argument("groups", metavar="GROUP", nargs="+")
    parser.add_argument("--undo", action="store_true", help="show them again")
    group.add("forget", forget)


def people(library: Library, arguments: Arguments, output: Output) -> None:
    """Find faces, and name them."""
    list_people(library, arguments, output)


def find(library: Library, arguments: Arguments, output: Output) -> None:
    """Turn face finding on, find the faces that are not found yet, and print them."""
    photos = add_paths(library, arguments.paths, output)
    watch(library.people.find(photos))
    for photo in library.photos.get(photos):
        output.check(photo)
    faces = _print_photos(library, photos, output)
    warn(f"{plural(faces, 'face')} in {plural(len(photos), 'photo')}.")


def list_people(library: Library, arguments: Arguments, output: Output) -> None:
    """List the people and the unnamed groups, the largest first."""
    watch(library.people.catch_up())
    groups = library.people.all_groups()
    covers = {one.id: one.path for one in library.photos.get([g.cover.photo for g in groups])}
    for group in groups:
        cover = {"path": str(covers[group.cover.photo]), "face": group.cover.number}
        record = asdict(group) | {"cover": cover}
        output.record({"group": record.pop("number"), **record}, _group_line(group, cover["path"]))
    if not library.settings().faces:
        warn(_TURNED_OFF)


def name(library: Library, arguments: Arguments, output: Output) -> None:
    """Name one face, and give its photo the keyword."""
    keywords.checked(arguments.name)
    face = _face(library, arguments.photo, arguments.face, output)
    library.people.name([face], arguments.name, tiles=False)
    _finish(library, [face.photo], output)


def reject(library: Library, arguments: Arguments, output: Output) -> None:
    """Say who a face is not."""
    keywords.checked(arguments.name)
    face = _face(library, arguments.photo, arguments.face, output)
    library.people.reject([face], arguments.name, tiles=False)
    _finish(library, [face.photo], output)


def name_group(library: Library, arguments: Arguments, output: Output) -> None:
    """Name the faces of a group, and give their photos the keyword."""
    _require_faces(library)
    edit = library.people.name_group(arguments.group, arguments.name)
    _finish(library, sorted(edit.photos), output)
    warn(f"Named the face in {plural(len(edit.photos), 'photo')}.")


def merge(library: Library, arguments: Arguments, output: Output) -> None:
    """Merge groups and people into the first person among them, else into the first group."""
    if len(arguments.groups) < 2:
        raise UsageError("Give at least two groups or people to merge.")
    edit = library.people.merge(_groups(library, arguments.groups))
    _finish(library, sorted(edit.photos), output)


def split(library: Library, arguments: Arguments, output: Output) -> None:
    """Make faces a group of their own, without a name."""
    faces = []
    for text in arguments.faces:
        before, _, number = text.rpartition(":")
        has_number = before and number.isdecimal() and not path(text).exists()
        photo, chosen = (before, int(number)) if has_number else (text, None)
        faces.append(_face(library, path(photo), chosen, output))
    library.people.split(faces)
    _finish(library, list(dict.fromkeys(face.photo for face in faces)), output)


def hide(library: Library, arguments: Arguments, output: Output) -> None:
    """Hide groups of strangers, for whom no name is then suggested."""
    groups = _groups(library, arguments.groups)
    if named := next((group.person for group in groups if group.person), None):
        raise UsageError(f"{named!r} has a name. Only a group without one can be hidden.")
    library.people.set_hidden(groups, not arguments.undo)


def forget(library: Library, arguments: Arguments, output: Output) -> None:
    """Turn face finding off, and delete all face data but the names."""
    library.people.forget()
    warn("Deleted the faces' vectors, crops and groups. The names stay on their photos.")


def _require_faces(library: Library) -> None:
    if not library.settings().faces:
        raise UsageError(_TURNED_OFF)
    watch(library.people.catch_up())


def _groups(library: Library, texts: list[str]) -> list[FaceGroup]:
    _require_faces(library)
    groups = library.people.all_groups() + library.people.groups()
    known = {keywords.key(group.person or str(group.number)): group for group in groups}
    wanted = [keywords.key(t if t.isdecimal() else library.keywords.resolve(t)) for t in texts]
    for text, key in zip(texts, wanted, strict=True):
        if key not in known:
            raise UsageError(f"{text!r} is no group or person that `tagloom people list` shows.")
    return [known[key] for key in wanted]


def _face(library: Library, file: Path, number: int | None, output: Output) -> FaceId:
    _require_faces(library)
    photos = [] if file.is_dir() else add_paths(library, [file], output)
    if len(photos) != 1:
        raise UsageError(f"{file} is not a photo.")
    watch(library.people.find(photos))
    if error := library.photos.get(photos)[0].error:
        raise TagloomError(str(Problem(file, error)))
    count = len(library.people.on(photos)[photos[0]])
    if not count:
        raise UsageError(f"No face was found in {file}. `tagloom tag` adds a name without one.")
    if (number is None and count > 1) or not 0 < (number or 1) <= count:
        raise UsageError(f"{file} has {plural(count, 'face')}. Give --face from 1 to {count}.")
    return FaceId(photos[0], 1 if number is None else number)


def _finish(library: Library, photos: list[int], output: Output) -> None:
    export_queued(library, output)
    _print_photos(library, photos, output)


def _print_photos(library: Library, photos: list[int], output: Output) -> int:
    """Returns how many faces they have."""
    found = library.people.on(photos)
    for photo in library.photos.get(photos):
        faces = found[photo.id]
        output.photo(photo, {"faces": list(map(_face_record, faces))}, map(_face_line, faces))
    return sum(map(len, found.values()))


def _face_record(face: Face) -> dict[str, Any]:
    return {
        "box": [round(share, _BOX_DIGITS) for share in face.box],
        "group": face.group,
        "person": face.person,
        "suggested": asdict(face.suggested) if face.suggested else None,
        "frame": face.frame,
        "inferred": face.inferred,
        "hidden": face.hidden,
    }


def _face_line(face: Face) -> str:
    left, top, width, height = face.box
    where = f"{left + width / 2:.0%} across, {top + height / 2:.0%} down"
    guess = f"{face.suggested.person}? {face.suggested.confidence:.0%}" if face.suggested else ""
    parts = (where, f"group {face.group}" if face.group else "", face.person or guess)
    return "\t".join(["", f"face {face.id.number}", *filter(None, parts)])


def _group_line(group: FaceGroup, cover: object) -> str:
    remarks = (
        group.waiting and f"{group.waiting:,} suggested",
        group.suggested and f"{group.suggested.person}?",
        group.hidden and "hidden",
        not group.person and f"as in {cover}",
    )
    title = group.person or f"group {group.number}"
    return "\t".join([title, plural(group.photos, "photo"), *map(str, filter(None, remarks))])
