"""Other programs' face regions teach, and named faces are exported as regions."""

import pytest

from engine.common.progress import finish
from engine.media.xmp.packet import Packet
from engine.media.xmp.regions import read_regions
from engine.records.orientation import reoriented_box
from tests.fake_faces import HEIGHT, WIDTH, box_of
from tests.helpers import exiftool, export, needs_exiftool, write_sidecar


def centred(prefix, box):
    left, top, width, height = box
    numbers = {"x": left + width / 2, "y": top + height / 2, "w": width, "h": height}
    return " ".join(f'{prefix}:{field}="{number:.5f}"' for field, number in numbers.items())


def mwg(*regions, kind="Face"):
    items = "".join(
        f'<rdf:li><rdf:Description mwg-rs:Name="{name}" mwg-rs:Type="{kind}">'
        f'<mwg-rs:Area {centred("stArea", box)} stArea:unit="normalized"/>'
        "</rdf:Description></rdf:li>"
        for name, box in regions
    )
    return (
        '<mwg-rs:Regions rdf:parseType="Resource"><mwg-rs:RegionList>'
        f"<rdf:Bag>{items}</rdf:Bag></mwg-rs:RegionList></mwg-rs:Regions>"
    )


def microsoft(*regions):
    items = "".join(
        f'<rdf:li MPReg:PersonDisplayName="{name}" MPReg:Rectangle="{", ".join(map(str, box))}"/>'
        for name, box in regions
    )
    return (
        '<MP:RegionInfo rdf:parseType="Resource">'
        f"<MPRI:Regions><rdf:Bag>{items}</rdf:Bag></MPRI:Regions></MP:RegionInfo>"
    )


def acdsee(*regions):
    items = "".join(
        f'<rdf:li><rdf:Description rs:Name="{name}" rs:Type="Face">'
        f"<rs:DLYArea {centred('area', box)}/></rdf:Description></rdf:li>"
        for name, box in regions
    )
    return (
        '<rs:Regions xmlns:rs="http://ns.acdsee.com/regions/" rdf:parseType="Resource" '
        'xmlns:area="http://ns.acdsee.com/sType/Area#"><rs:RegionList>'
        f"<rdf:Bag>{items}</rdf:Bag></rs:RegionList></rs:Regions>"
    )


def whole_head(box):
    left, top, width, height = box
    return left - width / 4, top - height / 4, 1.5 * width, 1.5 * height


def regions_in(file):
    packet = Packet(file.with_name(f"{file.name}.xmp").read_bytes())
    return {region.name: region.box for region in read_regions([packet], None) or ()}


def is_unsaved(album, photo):
    return album.library.photos.get([photo])[0].unsaved


@pytest.mark.parametrize("dialect", [mwg, microsoft, acdsee])
def test_a_region_names_its_face_and_teaches(album, dialect):
    file = album.file(1, 2)
    write_sidecar(file, extra=dialect(("Jo", whole_head(box_of(2)))))
    tagged, other = album.find(file, album.file(2, 1))
    assert (album.names(tagged), album.guesses(other)) == ([None, "Jo"], ["Jo", None])


@pytest.mark.parametrize("orientation", [3, 6, 8])
@pytest.mark.parametrize("as_stored", [True, False])
def test_regions_on_a_turned_photo_are_read_either_way(album, orientation, as_stored):
    file = album.file(1, 2, 3, orientation=orientation)
    boxes = [reoriented_box(box_of(n), orientation if as_stored else None, None) for n in (1, 3)]
    write_sidecar(file, extra=mwg(*zip(["Jo", "Ann"], boxes, strict=True)))
    assert album.names(*album.find(file)) == ["Jo", None, "Ann"]


def test_a_region_takes_the_keyword_that_its_photo_has(album):
    file = album.file(1)
    write_sidecar(file, lr_hierarchicalSubject=["Family|Jo"], extra=mwg(("Jo", box_of(1))))
    (photo,) = album.find(file)
    assert (album.names(photo), album.keywords(photo)) == (["Family|Jo"], {"Family|Jo"})
    assert not is_unsaved(album, photo)


@pytest.mark.parametrize(("name", "kind"), [("Unknown", "Face"), ("", "Face"), ("Rex", "Pet")])
def test_placeholders_and_pets_name_nobody(album, name, kind):
    file = album.file(1)
    write_sidecar(file, extra=mwg((name, box_of(1)), kind=kind))
    assert album.names(*album.find(file)) == [None]


@needs_exiftool
@pytest.mark.parametrize(
    ("orientation", "size", "centre"),
    [(1, (WIDTH, HEIGHT), (52, 28)), (6, (HEIGHT, WIDTH), (28, WIDTH - 52))],
)
def test_a_named_face_is_exported_in_the_picture_as_stored(album, orientation, size, centre):
    file = album.file(1, 2, orientation=orientation)
    (photo,) = album.find(file)
    album.name(photo, "People|Jo & <Ann>", 2)
    export(album.library, file)
    info = exiftool(f"{file}.xmp")["XMP-mwg-rs:RegionInfo"]
    (region,) = info["RegionList"]
    assert (region["Name"], region["Type"]) == ("Jo & <Ann>", "Face")
    assert tuple(info["AppliedToDimensions"][side] for side in "WH") == size
    area = region["Area"]
    assert (area["X"] * size[0], area["Y"] * size[1]) == pytest.approx(centre, abs=1)
    assert not is_unsaved(album, photo)
    assert export(album.library, file) == []


def test_regions_are_merged_and_never_doubled(album):
    file, head, unseen = album.file(1, 2, 3), whole_head(box_of(1)), (0.7, 0.6, 0.1, 0.2)
    sidecar = write_sidecar(file, extra=mwg(("Jo", head), ("", box_of(2)), ("Turned away", unseen)))
    (photo,) = album.find(file)
    for number, name in enumerate(["Jo", "Ann", "Max"], 1):
        album.name(photo, name, number)
    export(album.library, file)
    assert sidecar.read_text().count("<mwg-rs:Area") == len(regions_in(file)) == 4
    assert regions_in(file)["Jo"] == pytest.approx(head, abs=1e-4)


@pytest.mark.parametrize("dialect", [mwg, microsoft, acdsee])
def test_a_correction_reaches_the_other_programs_region(album, dialect):
    file = album.file(1, 2)
    sidecar = write_sidecar(file, extra=dialect(("Wrong", box_of(1)), ("Nobody", box_of(2))))
    (photo,) = album.find(file)
    album.name(photo, "Jo")
    album.reject(photo, "Nobody", 2)
    export(album.library, file)
    assert list(regions_in(file)) == ["Jo"]
    assert "Wrong" not in sidecar.read_text()
    assert album.names(*album.find(file)) == ["Jo", None]


def test_an_undone_or_renamed_name_is_exported_again(album):
    file = album.file(1, 2)
    (photo,) = album.find(file)
    album.name(photo, "Jo")
    edit = album.name(photo, "Ann", 2)
    export(album.library, file)
    album.undo(edit)
    album.people.name_group(album.group_of(photo), "Joanna")
    assert is_unsaved(album, photo)
    export(album.library, file)
    assert list(regions_in(file)) == ["Joanna"]
    assert not is_unsaved(album, photo)


def test_a_name_that_another_program_changes_is_followed(album):
    file = album.file(1)
    write_sidecar(file, extra=mwg(("Jo", box_of(1))))
    album.find(file)
    write_sidecar(file, extra=mwg(("Annabel", box_of(1))))
    (photo,) = album.find(file)
    assert (album.names(photo), album.keywords(photo)) == (["Annabel"], {"Annabel"})


def test_a_guess_is_exported_only_once_it_is_accepted(album):
    file = album.file(2, 1)
    named, photo = album.find(album.file(1), file)
    album.name(named, "Jo")
    assert album.guesses(photo) == [None, "Jo"]
    assert export(album.library, file) == []

    album.library.tags.edit([photo], add=["Jo"])
    export(album.library, file)
    assert regions_in(file) == {"Jo": pytest.approx(box_of(2), abs=0.01)}


def test_names_are_exported_after_the_faces_are_forgotten(album):
    file = album.file(1)
    album.name(*album.find(file), "Jo")
    album.people.forget()
    export(album.library, file)
    assert list(regions_in(file)) == ["Jo"]


def test_regions_are_left_alone_while_faces_are_off(album):
    file = album.file(1)
    write_sidecar(file, extra=mwg(("Jo", box_of(1))))
    (photo,) = finish(album.library.files.add([file])).photos
    assert (album.keywords(photo), is_unsaved(album, photo)) == (set(), False)
    album.library.tags.edit([photo], add=["beach"])
    export(album.library, file)
    assert list(regions_in(file)) == ["Jo"]
