def test_a_suggestion_is_accepted_with_a_click(fake_model, start):
    user = start("cat", "dog")
    user.until(lambda: all(map(user.window.tiles.thumbnail, user.window.grid.photos)))
    user.click_tile(1)
    user.until(user.suggestions)
    user.click(user.window.panel.suggestions.rows[0].yes)
    assert user.keywords() == [[], ["dog"]]
