from engine.common.progress import finish
from engine.records.searching import Section
from tests.engine.workflows.people.conftest import Album
from tests.fake_faces import fake_faces  # noqa: F401


def test_a_named_face_is_found_by_part_of_its_name_and_counted(library, folder, fake_faces):  # noqa: F811
    album = Album(library, folder)
    named, same, stranger, _ = album.add(1, 1, 2, ())
    album.name(named, "Marie Curie")
    finish(library.search.learn_for("Marie"))
    results = library.search.find("Marie")
    assert (results.photos, results.text, results.suggested) == ([named, same], {named}, {same})
    assert library.search.find("person:curie").photos == [named]
    assert library.search.find("has:faces").photos == [named, same, stranger]
    people = [card for card in finish(library.search.explore()) if card.section is Section.PEOPLE]
    assert [(one.name, one.confirmed, one.suggested) for one in people] == [("Marie Curie", 1, 1)]
