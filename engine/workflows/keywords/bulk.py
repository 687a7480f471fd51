"""Keywords accepted in bulk: marked as the machine's, so that they never teach it."""

from collections.abc import Mapping, Sequence

from engine.catalog.catalog import Catalog
from engine.common.errors import UsageError
from engine.records.edits import Edit
from engine.records.library import Tag
from engine.text import keywords
from engine.workflows.keywords.tagging import set_tags


def accept(catalog: Catalog, photos_of: Mapping[str, Sequence[int]], parent: str = "") -> Edit:
    parent = parent and keywords.checked(parent)
    with catalog.transaction():
        parents = catalog.settings().automatic_parents
        if parent and keywords.key(parent) not in map(keywords.key, parents):
            if any(_has_confirmed(catalog, k.id) for k in catalog.keywords.subtree(parent)):
                raise UsageError(
                    f"{parent!r} holds keywords of your own. Choose a new parent, such as Auto."
                )
            catalog.change_settings(automatic_parents=[*parents, parent])
        changes = (
            (keywords.join(parent, keyword), Tag.AUTOMATIC, photos)
            for keyword, photos in photos_of.items()
        )
        return set_tags(catalog, changes)


def remove(catalog: Catalog, photos: Sequence[int] | None) -> Edit:
    """From these photos or all. A keyword that no photo has any more leaves the tree."""
    with catalog.editing() as edit:
        machine = catalog.settings().automatic_parents
        for keyword in reversed(catalog.keywords.all()):
            states = catalog.tags.states(keyword.id, photos)
            marked = [photo for photo, state in states.items() if state == Tag.AUTOMATIC]
            catalog.tags.change(keyword.id, dict.fromkeys(marked, Tag.NONE), edit)
            if any(keywords.is_within(keyword.path, parent) for parent in machine):
                subtree = (other.id for other in catalog.keywords.subtree(keyword.path))
                if not catalog.tags.photos_with(subtree):
                    catalog.keywords.change(keyword, edit, listed=False)
    return edit


def _has_confirmed(catalog: Catalog, keyword: int) -> bool:
    return Tag.CONFIRMED in catalog.tags.states(keyword).values()
