"""The list of sources, and what they make of some words together."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from operator import or_

from engine.common.derived import lazy
from engine.workflows.search.match import Grade, Match
from engine.workflows.search.sources import names, settings, texts
from engine.workflows.search.sources.phrase import Phrase
from engine.workflows.search.sources.source import Claim, Courtesy, Find, Role, Source, Standing

# Among readings of one standing, a chip keeps this order.
SOURCES: tuple[Source, ...] = (
    names.People(),
    names.Places(),
    names.Dates(),
    settings.Ratings(),
    settings.Labels(),
    settings.Exposures(),
    settings.States(),
    settings.Gear("camera"),
    settings.Gear("lens"),
    names.Keywords(),
    names.LongerKeywords(),
    texts.Folders(),
    *texts.DETAILS,
    texts.FILE_NAMES,
    texts.InThePicture(),
)
_LAST = -50  # added to scores


class Lookup(Phrase):
    @lazy
    def claim(self) -> Claim | None:
        claims = list(filter(None, (source.claim(self) for source in SOURCES)))
        if not claims:
            return None
        return Claim(max(one.role for one in claims), any(one.is_whole for one in claims))

    def mention(self, *, is_alone: bool) -> Role | None:
        roles = (source.mention(self, is_alone=is_alone) for source in SOURCES)
        return max(filter(None, roles), default=None)

    @lazy
    def finds(self) -> list[Find]:
        """Every reading, the likeliest first."""
        return [find for _, find in self._by_source]

    @lazy
    def match(self) -> Match:
        """The photos of all the readings, as far as they take nothing from a name."""
        is_name = any(
            find.standing < Standing.OTHER and find.match.found.any() for find in self.finds
        )
        matches = [Match.of(self.scope.nothing())]
        for source, find in self._by_source:
            if not is_name or source.courtesy is Courtesy.NONE:
                matches.append(find.match)
            elif source.courtesy is Courtesy.GOES_LAST:
                matches.append(find.match.at_most(Grade.SUGGESTED, _LAST))
        return reduce(or_, matches)

    @lazy
    def _by_source(self) -> Iterable[tuple[Source, Find]]:
        found = [
            (source, replace(find, match=find.match.without(self.rejected)))
            for source in SOURCES
            for find in source.finds(self)
        ]
        return sorted(found, key=lambda one: one[1].standing)
