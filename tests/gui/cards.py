"""Pointing at the cards of a grid."""

from PySide6.QtCore import Qt


def box_in_view(grid, key):
    grid.scroll_to(key)
    return grid.box_of(key)


def click_card(user, grid, key, modifier=Qt.KeyboardModifier.NoModifier):
    user.click(grid.viewport(), box_in_view(grid, key).center(), modifier)


def click_action(user, grid, key):
    entry = next(entry for entry in grid.entries if entry.card.key == key)
    box = entry.section.style.action_box(box_in_view(grid, key), entry.card, grid.font())
    user.click(grid.viewport(), box.center())


def shelves(grid):
    """The titles of the cards under each heading."""
    return {
        entry.section.title: [card.title for card in entry.section.cards] for entry in grid.entries
    }


def titled(grid, title):
    return next(card for card in grid.cards if card.title == title)
