"""Put keywords on photos and take them off. Each edit is one transaction and can be undone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from engine.catalog.catalog import Catalog
from engine.records.edits import Edit
from engine.records.library import Keyword, Tag
from engine.text import keywords


def tag(
    catalog: Catalog,
    photos: Sequence[int],
    add: Iterable[str] = (),
    remove: Iterable[str] = (),
    reject: Iterable[str] = (),
) -> Edit:
    changes = [(k, Tag.NONE) for k in remove]
    changes += [(k, Tag.REJECTED) for k in reject] + [(k, Tag.CONFIRMED) for k in add]
    return set_tags(catalog, [(keyword, state, photos) for keyword, state in changes])


def add_each(catalog: Catalog, labels: Mapping[int, Iterable[str]]) -> Edit:
    """Add its own keywords to each photo."""
    photos_of = defaultdict(list)
    for photo, words in labels.items():
        for word in words:
            photos_of[word].append(photo)
    return set_tags(catalog, [(word, Tag.CONFIRMED, photos) for word, photos in photos_of.items()])


def clear(catalog: Catalog, photos: Sequence[int], keyword: str, states: Sequence[Tag]) -> Edit:
    """Remove a keyword from those of the photos on which it has one of these states."""
    with catalog.transaction():
        now = catalog.tags.states(catalog.keywords.row_for(keyword).id, photos)
        return tag(catalog, [photo for photo in now if now[photo] in states], remove=[keyword])


def set_tags(catalog: Catalog, changes: Iterable[tuple[str, Tag, Sequence[int]]]) -> Edit:
    with catalog.editing() as edit:
        for text, state, photos in changes:
            path = keywords.checked(text)
            if not photos:
                continue
            if state.applies:
                targets = [catalog.keywords.enlist(path, edit)]
            else:
                targets = _to_take_off(catalog, path, state, photos)
            for keyword in targets:
                states = dict.fromkeys(photos, int(state))
                if state is Tag.AUTOMATIC:  # the machine never overrules the user
                    decided = catalog.tags.states(keyword.id, photos)
                    states = {photo: states[photo] for photo in states if photo not in decided}
                catalog.tags.change(keyword.id, states, edit)
    return edit


def _to_take_off(catalog: Catalog, path: str, state: Tag, photos: Sequence[int]) -> list[Keyword]:
    """A photo whose files only name the person gets the keyword first, for an undo to restore."""
    targets, naming = _meant(catalog, path, photos), _only_naming(catalog, path, photos)
    if not targets and (naming or state is Tag.REJECTED):
        spelled = (
            keywords.join(keywords.parent(path), next(iter(naming.values()))) if naming else path
        )
        targets = [catalog.keywords.row_for(resolve(catalog, spelled))]
    if naming:
        # Taking a rejection back takes no name off.
        spared = catalog.tags.states(targets[0].id, list(naming)) if state is Tag.NONE else {}
        given = {photo: int(Tag.CONFIRMED) for photo in naming if photo not in spared}
        catalog.tags.change(targets[0].id, given, Edit())
    return targets


def _meant(catalog: Catalog, path: str, photos: Sequence[int]) -> list[Keyword]:
    """The keyword on these photos with that path, else the only one with that last level."""
    exact = catalog.keywords.find(path)
    if exact and catalog.tags.states(exact.id, photos):
        return [exact]
    on_photos = catalog.tags.keywords_on(photos)
    named = [k for k in on_photos if keywords.key(keywords.leaf(k)) == keywords.key(path)]
    return [catalog.keywords.row_for(named[0])] if len(named) == 1 else []


def _only_naming(catalog: Catalog, path: str, photos: Sequence[int]) -> dict[int, str]:
    """Those whose files name this person without a keyword for that, each with its spelling."""
    stated, name = catalog.faces.stated, keywords.key(keywords.leaf(path))
    names = stated.names(photos)
    names |= {photo: list(now) for photo, now in stated.corrected(names).items()}
    return {
        photo: spelled
        for photo in names
        for spelled in names[photo]
        if keywords.key(spelled) == name and name not in stated.names_of_keywords(photo).values()
    }


def resolve(catalog: Catalog, typed: str) -> str:
    """The user's own keyword for a bare name or synonym, if just one has it; else as typed."""
    wanted = keywords.key(typed)
    listed = [keyword for keyword in catalog.all_keywords() if keyword.listed]
    if any(keywords.key(keyword.path) == wanted for keyword in listed):
        return typed
    named = [
        keyword.path
        for keyword in listed
        if wanted in map(keywords.key, (keywords.leaf(keyword.path), *keyword.synonyms))
    ]
    return named[0] if len(named) == 1 else typed


def restore_removed_elsewhere(catalog: Catalog, photos: Sequence[int]) -> Edit:
    return add_each(catalog, {p.id: p.removed_elsewhere for p in catalog.photos.get(photos)})
