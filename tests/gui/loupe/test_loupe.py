from PySide6.QtCore import QPointF


def facts(user):
    return [photo.facts for photo in user.library.photos.get(user.window.grid.photos)]


def test_it_steps_zooms_and_goes_back(fake_model, start):
    user = start("dog", "cat", "beach")
    loupe, grid = user.window.pages.loupe, user.window.grid
    user.press("Space")
    user.press("Right")
    assert (loupe.bar.position.text(), loupe.photo.id) == ("2 of 3", grid.photos[1])
    assert loupe.picture.pixmap.toImage().pixelColor(5, 5).red() == 60  # the cat's
    user.click(loupe.filmstrip, loupe.filmstrip.tile_rect(2).center())
    assert loupe.bar.position.text() == "3 of 3"

    point, before = QPointF(loupe.picture.rect().center()) + QPointF(30, 0), loupe.picture.frame()
    loupe.picture.zoom_by(2, point)
    after = loupe.picture.frame()
    shares = [(point.x() - frame.left()) / frame.width() for frame in (before, after)]
    assert (round(after.width() / before.width(), 3), round(shares[0] - shares[1], 3)) == (2, 0)
    user.press("Z")
    assert loupe.picture.frame() == before

    user.press("F")
    assert not (user.window.panel.isVisible() or loupe.filmstrip.isVisible())
    user.press("Esc")
    assert loupe.filmstrip.isVisible()
    user.press("Esc")
    assert (grid.isVisible(), grid.current) == (True, grid.photos[2])


def test_rating_rotation_and_caption_are_undone_and_exported(fake_model, start, folder):
    user = start("dog", "cat")
    loupe = user.window.pages.loupe
    user.press("E")
    user.press("4")
    user.press("]")
    assert (
        loupe.bar.stars.rating,
        loupe.picture.frame().height() > loupe.picture.frame().width(),
    ) == (4, True)
    user.press("C")
    user.type("5 <b>dogs]")
    user.press("Return")
    first, second = facts(user)
    assert (first.rating, first.orientation, first.caption) == (4, 6, "5 <b>dogs]")
    assert (second.rating, second.caption) == (None, None)

    user.export()
    assert "5 &lt;b&gt;dogs]" in (folder / "000.png.xmp").read_text()
    for _ in range(3):
        user.press("Ctrl+Z")
    first = facts(user)[0]
    assert not (first.rating or first.caption)
    assert loupe.picture.frame().height() < loupe.picture.frame().width()


def test_a_half_typed_caption_goes_to_its_own_photo(fake_model, start):
    user = start("dog", "cat")
    user.press("Space")
    user.press("C")
    user.type("Rex")
    user.click(user.window.pages.loupe.bar.next)
    assert [one.caption for one in facts(user)] == ["Rex", None]
