"""Edit the keyword tree. Each edit is one transaction and can be undone."""

from collections.abc import Iterable, Sequence

from engine.catalog.catalog import Catalog
from engine.common.errors import UsageError
from engine.records.edits import Edit
from engine.records.history import Action
from engine.records.library import Keyword, Kind, ListedKeyword, Tag
from engine.text import keywords
from engine.workflows.keywords.tagging import resolve

# When a merge gives a photo two states of one keyword, the later one here wins.
_PRECEDENCE = [Tag.NONE, Tag.AUTOMATIC, Tag.REJECTED, Tag.CONFIRMED]


def existing(catalog: Catalog, text: str) -> Keyword:
    keyword = catalog.keywords.find(resolve(catalog, keywords.checked(text)))
    if not (keyword and keyword.listed):
        raise UsageError(
            f"{text!r} does not name one keyword. Give its path as `tagloom keywords list` does."
        )
    return keyword


def photos_under(catalog: Catalog, text: str) -> list[int]:
    """The photos that renaming, merging or deleting this keyword would touch."""
    return catalog.tags.photos_with(k.id for k in catalog.keywords.subtree(text))


def create(catalog: Catalog, entries: Iterable[ListedKeyword]) -> Edit:
    with catalog.editing() as edit:
        for entry in entries:
            keyword = catalog.keywords.enlist(keywords.checked(entry.path), edit)
            synonyms = tuple(keywords.distinct(keyword.synonyms + entry.synonyms))
            category = keyword.category or entry.category
            kind = keyword.kind or (Kind.PERSON if entry.person else None)
            catalog.keywords.change(keyword, edit, synonyms=synonyms, category=category, kind=kind)
    return edit


def move(catalog: Catalog, source: str, target: str) -> Edit:
    """Rename or nest a keyword with its descendants. Onto one that exists, this is a merge."""
    target = keywords.checked(target)
    with catalog.editing() as edit:
        source = existing(catalog, source).path
        respelling = keywords.key(source) == keywords.key(target)
        if keywords.is_within(target, source) and not respelling:
            raise UsageError(f"{source!r} cannot be moved under itself.")
        is_merge = not respelling and (found := catalog.keywords.find(target)) and found.listed
        edit.describe(Action.MERGE_KEYWORD if is_merge else Action.RENAME_KEYWORD, source, target)
        depth = len(keywords.levels(source))
        if respelling:
            target = keywords.join(keywords.parent(source), keywords.leaf(target))
            edit.respelled = photos_under(catalog, source) if target != source else []
        for old in catalog.keywords.subtree(source):
            path = keywords.checked(keywords.join(target, *keywords.levels(old.path)[depth:]))
            if respelling:
                catalog.keywords.change(old, edit, path=path)
            elif old.listed:
                _merge(catalog, catalog.keywords.row_for(old.path), path, edit)
    return edit


def _merge(catalog: Catalog, old: Keyword, path: str, edit: Edit) -> None:
    was_there = (found := catalog.keywords.find(path)) and found.listed
    new = found if found and was_there else catalog.keywords.enlist(path, edit)
    catalog.keywords.change(
        new,
        edit,
        synonyms=tuple(keywords.distinct(new.synonyms + old.synonyms)),
        category=new.category if was_there else old.category,
        never_suggest=new.never_suggest if was_there else old.never_suggest,
        kind=new.kind if was_there else old.kind,
        concept=new.concept if was_there else old.concept,
    )
    theirs = catalog.tags.states(new.id)
    merged = {
        photo: int(max(Tag(state), Tag(theirs.get(photo, 0)), key=_PRECEDENCE.index))
        for photo, state in catalog.tags.states(old.id).items()
    }
    catalog.tags.change(new.id, merged, edit)
    edit.moved.append((old.id, new.id))
    catalog.faces.move_names(old.id, new.id, edit)
    _unlist(catalog, old, edit)


def delete(catalog: Catalog, text: str) -> Edit:
    """Take a keyword and its descendants off every photo and out of the tree."""
    with catalog.editing() as edit:
        path = existing(catalog, text).path
        edit.describe(Action.DELETE_KEYWORD, path)
        for keyword in catalog.keywords.subtree(path):
            _unlist(catalog, keyword, edit)
    return edit


def _unlist(catalog: Catalog, keyword: Keyword, edit: Edit) -> None:
    catalog.tags.change(keyword.id, dict.fromkeys(catalog.tags.states(keyword.id), 0), edit)
    catalog.keywords.change(
        keyword, edit, listed=False, synonyms=(), category=False, kind=None, concept=None
    )


def set_synonyms(catalog: Catalog, text: str, synonyms: Sequence[str]) -> Edit:
    names = tuple(keywords.distinct(map(keywords.checked, synonyms)))
    with catalog.editing() as edit:
        catalog.keywords.change(existing(catalog, text), edit, synonyms=names)
    return edit


def set_never_suggest(catalog: Catalog, text: str, never: bool) -> Edit:
    """Works for built-in words too."""
    with catalog.editing() as edit:
        keyword = catalog.keywords.row_for(resolve(catalog, keywords.checked(text)))
        catalog.keywords.change(keyword, edit, never_suggest=never)
    return edit


def set_kind(catalog: Catalog, text: str, kind: Kind | None) -> Edit:
    with catalog.editing() as edit:
        catalog.keywords.change(existing(catalog, text), edit, kind=kind)
    return edit


def set_concept(catalog: Catalog, text: str, concept: str | None) -> Edit:
    with catalog.editing() as edit:
        catalog.keywords.change(existing(catalog, text), edit, concept=concept)
    return edit
