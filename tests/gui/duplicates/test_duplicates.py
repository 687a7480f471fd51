import shutil

from gui.base.entries import DUPLICATES
from tests.helpers import add, make_photo


def test_a_keeper_is_chosen_and_resolved_sets_stay_in_place(fake_model, start, library, folder):
    for name, subject in (("a", "dog"), ("b", "cat")):
        shutil.copy(make_photo(folder / f"{name}.png", subject), folder / f"{name}2.png")
    a, a2, b, b2 = add(library, folder)
    user = start()
    user.press("Ctrl+6")
    page = user.window.pages.listed[DUPLICATES]
    grid, places = page.grid, [page.grid.box_of(photo) for photo in (a, a2, b, b2)]
    user.click(grid.viewport(), grid.box_of(a2).center())
    user.press("Shift+Return")
    assert library.photos.rejected() == [a]
    assert [grid.box_of(photo) for photo in (a, a2, b, b2)] == places
    assert [card.note.split()[0] for card in grid.cards] == ["Rejected", "Kept", "Keep", "Reject"]

    user.click(page.resolve_all)
    assert "Reject 1 file" in user.agree()
    assert sorted(library.photos.rejected()) == [a, b2]
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert (library.photos.rejected(), page.header.note.text()[:5]) == ([], "2 set")
