"""The people commands."""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import Any

from engine.cli.arguments import Arguments, Commands, path, positive
from engine.cli.output import Output, plural, warn, watch
from engine.cli.photo_commands import add_paths, export_queued
from engine.common.errors import TagloomError, UsageError
from engine.library import Library
from engine.records.library import Problem
from engine.records.people import Area, Face, FaceGroup
from engine.text import keywords

_BOX_DIGITS = 4  # a box is stored in steps of 1/16383
_TURNED_OFF = "Face finding is off for this library. `tagloom people find PATH` turns it on."


def register(commands: Commands) -> None:
    parent = commands.add("people", people)
    group = Commands(parent)
    group.add("find", find, paths="+")
    group.add("list", list_people)
    for word, run in {
        "name": name,
        "reject": reject,
        "add": add,
        "move": move,
        "remove": remove,
    }.items():
        parser = group.add(word, run)
        parser.add_argument("photo", metavar="PHOTO", type=path)
        if run in (name, reject, add):
            parser.add_argument("name", metavar="NAME", help="a name, or a keyword's path")
        if run is not add:
            text = "which face of the record, from 1; not needed if there is one"
            parser.add_argument("--face", metavar="N", type=positive, help=text)
        if run in (add, move):
            text = "left, top, width and height, as shares of the upright picture"
            parser.add_argument("--box", metavar="L,T,W,H", type=_box, required=True, help=text)
    group.add("show", show, paths="+")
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


def _box(text: str) -> Area:
    """Also as a record has it, in brackets, or with semicolons between decimal commas."""
    text = text.strip("[]() ")
    parts = text.replace(",", ".").split(";") if ";" in text else text.replace(",", " ").split()
    try:
        left, top, width, height = map(float, parts)
    except ValueError:
        message = f"{text!r} is not four numbers, such as 0.4,0.2,0.1,0.15"
        raise argparse.ArgumentTypeError(message) from None
    return left, top, width, height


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


def show(library: Library, arguments: Arguments, output: Output) -> None:
    """Print the faces that are known, without looking for more."""
    _print_photos(library, add_paths(library, arguments.paths, output), output)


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
    library.people.name([face.id], arguments.name, tiles=False)
    _finish(library, [face.id.photo], output)


def reject(library: Library, arguments: Arguments, output: Output) -> None:
    """Say who a face is not."""
    keywords.checked(arguments.name)
    face = _face(library, arguments.photo, arguments.face, output)
    library.people.reject([face.id], arguments.name, tiles=False)
    _finish(library, [face.id.photo], output)


def add(library: Library, arguments: Arguments, output: Output) -> None:
    """Name a face that was not found. It needs no face model."""
    keywords.checked(arguments.name)
    photo = _photo(library, arguments.photo, output)
    library.people.add(photo, arguments.name, arguments.box, tiles=False)
    _finish(library, [photo], output)


def move(library: Library, arguments: Arguments, output: Output) -> None:
    """Give a named face another box."""
    face = _face(library, arguments.photo, arguments.face, output)
    library.people.move(face, arguments.box, tiles=False)
    _finish(library, [face.id.photo], output)


def remove(library: Library, arguments: Arguments, output: Output) -> None:
    """Delete a face's box, and take its name off the photo."""
    face = _face(library, arguments.photo, arguments.face, output)
    library.people.remove(face, tiles=False)
    _finish(library, [face.id.photo], output)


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
    _require_faces(library)
    faces = []
    for text in arguments.faces:
        before, _, number = text.rpartition(":")
        has_number = before and number.isdecimal() and not path(text).exists()
        photo, chosen = (before, int(number)) if has_number else (text, None)
        faces.append(_face(library, path(photo), chosen, output).id)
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


def _photo(library: Library, file: Path, output: Output) -> int:
    photos = [] if file.is_dir() else add_paths(library, [file], output)
    if len(photos) != 1:
        raise UsageError(f"{file} is not a photo.")
    _check_readable(library, photos[0])
    return photos[0]


def _check_readable(library: Library, photo: int) -> None:
    (record,) = library.photos.get([photo])
    if record.error:
        raise TagloomError(str(Problem(record.path, record.error)))


def _face(library: Library, file: Path, number: int | None, output: Output) -> Face:
    photo, is_on = _photo(library, file, output), library.settings().faces
    if is_on:
        watch(library.people.find([photo]))
        _check_readable(library, photo)
    faces = library.people.on([photo])[photo]
    if not (count := len(faces)):
        missed = f"No face was found in {file}. `tagloom people add` names one that was missed."
        raise UsageError(missed if is_on else _TURNED_OFF)
    if (number is None and count > 1) or (number is not None and not 0 < number <= count):
        raise UsageError(f"{file} has {plural(count, 'face')}. Give --face from 1 to {count}.")
    return faces[(number or 1) - 1]


def _finish(library: Library, photos: list[int], output: Output) -> None:
    library.files.remember_looks(photos)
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
        "drawn": face.drawn,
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
