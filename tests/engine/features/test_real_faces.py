"""YuNet and SFace, in their 8-bit forms, on real photos."""

import av
import numpy as np
import pytest
from PIL import Image, ImageOps

from benchmarks import DATA, face_model
from benchmarks.faces import accuracy, lfw
from engine.common.progress import finish
from engine.features.faces.model import FaceModel
from tests.helpers import needs_data

pytestmark = needs_data


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    face_model.make(folder := tmp_path_factory.mktemp("face_model"))
    return folder


@pytest.fixture(autouse=True)
def installed(isolated, made):
    finish(FaceModel().ensure(made))


@pytest.fixture(scope="module")
def people():
    half = lfw.half(tuning=True)
    return [half[name] for name in lfw.regulars(half)]


def faces_in(library, *paths):
    ids = lfw.add(library, paths)
    finish(library.people.find(list(ids.values())))
    found = library.people.on(list(ids.values()))
    return [found[ids[path]] for path in paths]


def test_the_faces_of_the_group_photos_are_found():
    found, total, false = accuracy.detection()
    assert (total, found >= 42, false <= 1) == (43, True, True)


def test_a_few_people_are_grouped_without_strangers_to_compare_with(people):
    with lfw.library_of([path for paths in people[:6] for path in paths[:6]]) as (library, ids):
        assert accuracy.grouping(library, ids).f > 0.9


def test_small_faces_in_a_large_photo_are_found(library, folder, people):
    picture = Image.new("RGB", (4000, 3000), "grey")
    for number, paths in enumerate(people[:8]):
        picture.paste(Image.open(paths[0]).resize((200, 200)), (400 + 400 * number, 1500))
    picture.save(folder / "crowd.jpg")
    (faces,) = faces_in(library, folder / "crowd.jpg")
    assert all(lfw.face_over(faces, (500 + 400 * n) / 4000, 1600 / 3000) for n in range(8))


def test_a_face_that_fills_the_photo_is_found(library, folder, people):
    ImageOps.crop(Image.open(people[0][0]), 55).resize((2000, 2000)).save(folder / "close.jpg")
    assert list(map(len, faces_in(library, folder / "close.jpg"))) == [1]


def test_a_person_late_in_a_video_is_recognised(library, folder, people):
    with av.open(folder / "clip.mp4", "w") as clip:
        stream = clip.add_stream("mpeg4", rate=1, width=256, height=256, bit_rate=4_000_000)
        for second in range(20):
            picture = Image.open(people[2 + second // 10][0]).resize((256, 256))
            clip.mux(stream.encode(av.VideoFrame.from_ndarray(np.asarray(picture))))
        clip.mux(stream.encode())
    ids = lfw.add(library, people[3][1:5])
    faces_in(library, *ids)
    library.people.name([face.id for face in lfw.middle_faces(library, ids).values()], "Jo")
    (faces,) = faces_in(library, folder / "clip.mp4")
    assert {face.suggested and face.suggested.person for face in faces} == {None, "Jo"}


def test_strangers_toddlers_do_not_become_one_person():
    numbers = "1112212364 1263126002 1417637704 1452361926 191003283 1977827746 2068465241"
    paths = [next((DATA / "flickr8k" / "images").glob(f"{n}_*")) for n in numbers.split()]
    _, faces, largest = accuracy.strangers(paths)
    assert largest < faces / 2
