import pytest

from engine.common.errors import UsageError
from engine.records.library import Kind


def test_naming_a_group_names_its_faces_in_one_undo_step(album):
    *jo, other = album.add(1, 1, (2, 1), 3)
    edit = album.people.name_group(album.group_of(jo[0]), "Jo")
    assert [album.names(photo) for photo in jo] == [["Jo"], ["Jo"], [None, "Jo"]]
    assert [album.keywords(photo) for photo in (*jo, other)] == [{"Jo"}] * 3 + [set()]
    assert [(one.path, one.kind) for one in edit.keywords[-1][1:]] == [("Jo", Kind.PERSON)]

    album.undo(edit)
    assert not any(album.keywords(photo) or any(album.names(photo)) for photo in jo)


def test_one_named_face_is_suggested_for_the_person_alone(album):
    named, same, stranger = album.add(1, (3, 1), 2)
    album.name(named, "Jo")
    assert (album.guesses(same), album.guesses(stranger)) == ([None, "Jo"], [None])
    assert album.keywords(same) == set()
    assert album.people.waiting_faces("Jo") == [album.face(same, 2).id]


def test_not_this_person_lasts_and_can_be_undone(album):
    named, wrong = album.add(1, 1)
    album.name(named, "Jo")
    edit = album.reject(wrong, "Jo")
    for photo in album.add(1, 1, 1):
        album.name(photo, "Jo")
    assert album.guesses(wrong) == [None]
    album.undo(edit)
    assert album.guesses(wrong) == ["Jo"]


def test_naming_a_group_spares_the_faces_that_were_decided(album):
    first, second, refused, sister = album.add(1, 1, 1, 1)
    number = album.face(first).group
    album.reject(refused, "Jo")
    album.name(sister, "Ann")
    album.people.name_group(number, "Jo")
    assert [album.names(photo)[0] for photo in (first, second, refused, sister)] == [
        "Jo",
        "Jo",
        None,
        "Ann",
    ]


def test_a_corrected_or_rejected_name_takes_its_keyword_along(album):
    (photo,) = album.add(1)
    album.name(photo, "Jo")
    album.name(photo, "Ann")
    assert album.keywords(photo) == {"Ann"}
    album.reject(photo, "Ann")
    assert (album.names(photo), album.keywords(photo)) == ([None], set())


def test_a_name_goes_when_its_keyword_is_removed_or_rejected(album):
    removed, rejected, kept = album.add(1, 1, 1)
    album.people.name_group(album.group_of(kept), "Jo")
    album.library.tags.edit([removed], remove=["Jo"])
    album.library.tags.edit([rejected], reject=["Jo"])
    assert album.names(removed) == album.names(rejected) == album.guesses(rejected) == [None]


@pytest.mark.parametrize(
    ("tree", "typed", "path"),
    [
        ([], "Jo", "Jo"),
        (["People|Ann"], "Jo", "People|Jo"),
        (["Personen|Familie|Anna", "Orte|Rom"], "Jo", "Personen|Jo"),
        (["People|Family|Jo"], " jo ", "People|Family|Jo"),
        (["People|Ann"], "Friends|Jo", "Friends|Jo"),
        (["Flowers|Rose", "People|Ann"], "Rose", "People|Rose"),
        (["rose"], "Rose", "People|Rose"),
    ],
)
def test_a_name_goes_under_the_users_own_parent(album, tree, typed, path):
    photo, faceless = album.add(1, ())
    album.library.tags.edit([faceless], add=tree)
    album.name(photo, typed)
    assert album.names(photo) == [path]


@pytest.mark.parametrize("name", ["", "  ", "|"])
def test_an_empty_name_is_refused(album, name):
    (photo,) = album.add(1)
    with pytest.raises(UsageError):
        album.name(photo, name)


def test_faces_follow_a_person_who_is_renamed_or_merged(album):
    jo, ann = album.add(1, 2)
    album.name(jo, "People|Jo")
    album.name(ann, "Ann")
    album.people.name_group(album.group_of(jo), "Joanna")
    assert album.names(jo) == ["People|Joanna"]

    edit = album.people.merge([album.group_of(jo), album.group_of(ann)])
    assert (album.names(ann), album.face(ann).inferred) == (["People|Joanna"], False)
    album.undo(edit)
    assert (album.names(ann), album.face(ann).inferred) == (["People|Ann"], False)


def test_name_keywords_find_the_face_that_their_photos_share(album):
    casts = [(1, 2), (3, 1), (2, 3), (2, 1, 4), (3, 5)]
    names = {1: "Anna", 2: "Peter", 3: "Maria"}
    *photos, untagged = album.add(*casts, (2, 6))
    keywords = [[names[one] for one in cast if one in names] for cast in casts]
    album.library.tags.add_each(dict(zip(photos, keywords, strict=True)))
    assert [album.names(photo) for photo in photos] == [list(map(names.get, c)) for c in casts]
    assert album.face(photos[0]).inferred
    assert album.guesses(untagged) == ["Peter", None]


def test_two_people_who_are_only_seen_together_get_no_names(album):
    photos = album.add((1, 2), (2, 1), (1, 2))
    album.library.tags.edit(photos, add=["People|Anna", "People|Peter"])
    assert not any(any(album.names(photo)) for photo in photos)


@pytest.mark.parametrize("keyword", ["beach", "Christmas", "Places|Home", "Munich", "to print"])
def test_other_keywords_on_one_persons_photos_are_no_names(album, keyword):
    photos = album.add(1, 1, 1, 1)
    album.library.tags.edit(photos, add=[keyword])
    assert album.names(photos[0]) == [None]


def test_the_rest_of_a_group_is_asked_about_even_if_no_face_is_sure(album):
    named, other, _, stranger = album.add(1, 1, 1, 2)
    album.library.change_settings(confidence=1 - 1e-15)
    album.name(named, "Jo")
    assert album.guesses(other) == [None]
    assert album.group_of(other).suggested.person == "Jo"
    assert album.group_of(stranger).suggested is None
