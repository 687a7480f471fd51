"""What a copy may say. A fact that is not named here never gets into one."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from engine.records.dates import has_time
from engine.records.facts import Facts
from engine.records.library import Kind, Photo
from engine.records.sharing import Disclosure, Keep
from engine.text import keywords
from engine.text.albums import is_album

_ALWAYS = ("taken", "instant", "date", "creator", "copyright")
_FACTS = {
    Keep.WORDS: ("title", "caption", "alt_text"),
    Keep.LOCATION: ("gps", "place"),
    Keep.PEOPLE: ("people",),
    Keep.ALL: ("rating", "label", "camera", "lens", "exposure"),
}
_NEEDED_FOR = {
    Kind.THING: Keep.WORDS,
    Kind.EVENT: Keep.WORDS,
    Kind.PERSON: Keep.PEOPLE,
    Kind.PLACE: Keep.LOCATION,
    Kind.NOTE: Keep.ALL,
}


class Discloser:
    def __init__(self, kinds: Mapping[str, Kind], categories: Collection[str] = ()) -> None:
        """`kinds` has the keywords whose kind is known, by their paths.

        A category counts as a note: it is what Lightroom's users chose not to export.
        """
        self._categories = set(map(keywords.key, categories))
        self._kinds = {keywords.key(path): kind for path, kind in kinds.items()}
        self._people = {_name(path) for path, kind in kinds.items() if kind is Kind.PERSON}

    def disclose(self, photo: Photo, keep: Collection[Keep]) -> Disclosure:
        keep = set(Keep) if Keep.ALL in keep else keep
        names = [*_ALWAYS, *(name for one in keep for name in _FACTS[one])]
        facts = Facts(**{name: getattr(photo.facts, name) for name in names})
        if facts.date and has_time(facts.date) and Keep.LOCATION not in keep:
            facts = replace(facts, date=facts.taken)  # a zone tells the part of the world

        def may_tell(path: str) -> bool:
            return _NEEDED_FOR[self._kind(path, photo.facts)] in keep

        told = list(filter(may_tell, photo.keywords))
        if Keep.PEOPLE in keep:
            people = [one for one in told if self._kind(one, photo.facts) is Kind.PERSON]
            named = keywords.distinct(map(keywords.leaf, [*facts.people, *people]))
            facts = replace(facts, people=tuple(named))
        # `Anna|birthday` must not bring its parent along.
        paths = (
            one if all(map(may_tell, keywords.lineage(one))) else keywords.leaf(one) for one in told
        )
        return Disclosure(facts, tuple(keywords.distinct(paths)))

    def added_by(self, photos: Collection[Photo], keep: Keep | None) -> list[str]:
        """What a choice adds to these photos' copies. None gives what they have in any case."""
        others = set(Keep) - {Keep.ALL} if keep is Keep.ALL else set()
        added: dict[str, None] = {}
        for photo in photos:
            before = _texts(self.disclose(photo, others)) if keep else []
            after = _texts(self.disclose(photo, [keep] if keep else []))
            added |= dict.fromkeys(text for text in after if text not in before)
        return list(added)

    def _kind(self, path: str, facts: Facts) -> Kind:
        """A flat `Anna` is a person if `People|Anna` is, or if a face has that name."""
        kind = self._kinds.get(keywords.key(path), Kind.THING)
        places = (*(facts.place.names if facts.place else ()), *facts.place_names)
        if is_album(path) or kind is Kind.NOTE or keywords.key(path) in self._categories:
            return Kind.NOTE
        if _name(path) in self._people or _name(path) in map(_name, facts.people):
            return Kind.PERSON
        return Kind.PLACE if _name(path) in map(_name, places) else kind


def _name(path: str) -> str:
    return keywords.fold(keywords.leaf(path))


def _texts(disclosure: Disclosure) -> list[str]:
    facts = disclosure.facts
    texts = (
        *(facts.creator, facts.copyright, facts.title, facts.caption, facts.alt_text),
        facts.place and str(facts.place),
        facts.gps and f"{facts.gps.latitude:.4f}, {facts.gps.longitude:.4f}",
        *facts.people,
        *map(keywords.leaf, disclosure.keywords),
        *(facts.camera, facts.lens, facts.label, "★" * (facts.rating or 0)),
    )
    return [text for text in texts if text]
