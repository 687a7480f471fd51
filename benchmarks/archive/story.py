"""Make up ten years of a family: trips, days at home, parties, visits and old scans."""

import json
import random
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from benchmarks import DATA
from benchmarks.archive import world
from benchmarks.archive.pictures import Picture, Pictures
from benchmarks.archive.world import City
from engine.records.library import Kind
from engine.records.places import Position
from engine.text.keywords import join, leaf

PHONE, CAMERA = "Apple iPhone 12", "Canon EOS 70D"

_FIRST_DAY, _FORTNIGHTS = date(2015, 1, 3), 260
_TRIPS, _PARTIES, _VISITS, _SCANS = 0.45, 0.13, 0.06, 0.04  # shares; the rest is at home
_PHOTOS_A_TRIP, _PHOTOS_A_PARTY, _PHOTOS_A_VISIT = 70, 25, 12
_MOST_OCCASIONS = 80  # of each kind, so that each has a fortnight to itself
_PHOTOS_AN_OUTING = (2, 9)
_SECOND_CAMERA = 0.3  # of the photos of trips and parties
_CLOCK_LEFT_AT_HOME = 0.3  # of trips
_NOTED, _CAPTIONED, _RATED = 0.03, 0.1, 0.15
_ACROSS_TOWN, _ACROSS_A_SPOT = 0.008, 0.0003  # standard deviations, in degrees


@dataclass(frozen=True)
class Options:
    seed: int = 0
    photos: int = 1500
    alike: float = 0.5  # the share of trips whose photos are all of one Corel topic
    language: str = "en"  # of the keywords: en or de
    flat: bool = False  # keywords have no parents
    faces: bool = False  # some photos are portraits of six people
    videos: float = 0.0  # the share of the phone's files that are videos
    captions: bool = False  # some photos have a caption, and some a rating
    tagged: float = 0.0  # the share of files whose keywords are in a sidecar


@dataclass(frozen=True)
class Shot:
    """One file. `taken`, `offset`, `gps` and `camera` are what it says; the rest is the truth."""

    path: str  # relative to the archive, with slashes
    source: Path  # the shared photo that it shows
    keywords: tuple[str, ...]
    taken: datetime | None = None  # by its camera's clock
    offset: timedelta | None = None  # of that clock from UTC. Only the phone knows it.
    gps: Position | None = None
    camera: str | None = None
    city: str | None = None  # in English
    occasion: str = ""  # the keyword of its trip or party
    caption: str | None = None
    rating: int | None = None
    is_tagged: bool = False  # its keywords are in a sidecar

    @property
    def is_video(self) -> bool:
        return self.path.endswith(".MOV")


@dataclass(frozen=True)
class Archive:
    options: Options
    shots: list[Shot]  # in the order in which they were taken, and the scans last
    kinds: dict[str, Kind]  # of every keyword that a shot has
    alike: list[str]  # the trips whose photos look alike

    def having(self, keyword: str) -> list[bool]:
        """For each shot, whether it truly has the keyword or one below it."""
        return [
            any(f"{own}|".startswith(f"{keyword}|") for own in shot.keywords) for shot in self.shots
        ]

    def as_json(self) -> str:
        kinds = {keyword: kind.value for keyword, kind in self.kinds.items()}
        return json.dumps(asdict(self) | {"kinds": kinds}, default=str, ensure_ascii=False)


def describe(options: Options) -> Archive:
    """The same options give the same archive. Past about 4,500 photos, pictures repeat."""
    return _Story(options).told()


class _Story:
    def __init__(self, options: Options) -> None:
        self._options, self._chance = options, random.Random(options.seed)
        self._pictures = Pictures(DATA, self._chance)
        self._shots: list[Shot] = []
        self._kinds: dict[str, Kind] = {}
        self._alike: list[str] = []
        self._days_away: set[date] = set()
        fortnights = self._chance.sample(range(_FORTNIGHTS), _FORTNIGHTS)
        self._free_days = (_FIRST_DAY + timedelta(weeks=2 * number) for number in fortnights)

    def told(self) -> Archive:
        total, chance = self._options.photos, self._chance
        journeys = world.JOURNEYS[:2] + chance.sample(world.JOURNEYS[2:], len(world.JOURNEYS) - 2)
        for number, size in enumerate(self._sizes(_TRIPS, _PHOTOS_A_TRIP)):
            self._trip(journeys[number % len(journeys)], size)
        for size in self._sizes(_PARTIES, _PHOTOS_A_PARTY):
            self._party(size)
        for size in self._sizes(_VISITS, _PHOTOS_A_VISIT):
            self._visit(size)
        self._days_at_home(total - round(_SCANS * total) - len(self._shots))
        self._shots.sort(key=lambda shot: shot.taken)
        while len(self._shots) < total:
            picture = next(self._pictures.mixed)
            self._shots.append(Shot("Scans/Scan {:04}.jpg", picture.path, self._seen(picture)))
        if self._options.faces:
            self._add_portraits()
        shots = [self._finished(shot, number) for number, shot in enumerate(self._shots, 1)]
        used = {keyword for shot in shots for keyword in shot.keywords}
        kinds = {keyword: kind for keyword, kind in self._kinds.items() if keyword in used}
        return Archive(self._options, shots, kinds, self._alike)

    def _sizes(self, share: float, usual: int) -> list[int]:
        """How many photos each occasion of a kind has."""
        photos = share * self._options.photos
        count = min(max(round(photos / usual), 2), _MOST_OCCASIONS)
        weights = [self._chance.uniform(0.7, 1.3) for _ in range(count)]
        return [int(photos * weight / sum(weights)) for weight in weights]

    def _trip(self, cities: list[City], size: int) -> None:
        chance, first, days = self._chance, next(self._free_days), self._chance.randint(4, 12)
        self._days_away |= {first + timedelta(day) for day in range(days)}
        event = self._event(world.TRIP_NAMES, first, cities[0])
        is_alike = chance.random() < self._options.alike
        self._alike += [event] if is_alike else []
        pictures = self._pictures.alike() if is_alike else self._pictures.mixed
        on_home_time = chance.random() < _CLOCK_LEFT_AT_HOME
        for count in self._outing_sizes(size):
            day = chance.randrange(days)
            city = cities[day * len(cities) // days]
            start = self._daytime(first + timedelta(day), city)
            for shot in self._outing(start, city, self._spot(city), count, pictures):
                self._shots.append(self._of_occasion(shot, event, first, on_home_time))

    def _party(self, size: int) -> None:
        day, city = next(self._free_days), world.HOME
        event = self._event(world.PARTY_NAMES, day, city)
        spot = self._chance.choice([city.centre, self._spot(city)])
        for count in self._outing_sizes(size):
            start = datetime.combine(day, time(19), ZoneInfo(city.zone))
            start += timedelta(hours=self._chance.uniform(0, 5.5))  # some go on past midnight
            for shot in self._outing(start, city, spot, count, self._pictures.mixed):
                self._shots.append(self._of_occasion(shot, event, day, False))

    def _visit(self, size: int) -> None:
        day, city = next(self._free_days), world.GRANDMA
        self._days_away.add(day)
        house = self._keyword(Kind.PLACE, self._said(world.OWN_PLACE))
        for count in self._outing_sizes(size):
            start = self._daytime(day, city)
            for shot in self._outing(start, city, city.centre, count, self._pictures.mixed):
                self._shots.append(replace(shot, keywords=(*shot.keywords, house)))

    def _days_at_home(self, size: int) -> None:
        """One outing in five is on the day before or after a time away."""
        chance, city, away = self._chance, world.HOME, self._days_away
        days = [_FIRST_DAY + timedelta(day) for day in range(14 * _FORTNIGHTS)]
        days = [day for day in days if day not in away]
        edges = [day for day in days if {day - timedelta(1), day + timedelta(1)} & away]
        for count in self._outing_sizes(size):
            start = self._daytime(chance.choice(edges if chance.random() < 0.2 else days), city)
            spot = chance.choice([city.centre, self._spot(city)])
            self._shots += self._outing(start, city, spot, count, self._pictures.mixed)

    def _outing(
        self, start: datetime, city: City, spot: Position, count: int, pictures: Iterator[Picture]
    ) -> Iterator[Shot]:
        """Some photos by the phone, minutes apart."""
        country, name = self._said(city.country), self._said(city.names)
        places = [self._keyword(Kind.PLACE, country, name)]
        places += [self._keyword(Kind.PLACE, country)] if self._options.flat else []
        for _ in range(count):
            start += timedelta(seconds=self._chance.uniform(5, 300))
            picture = next(pictures)
            yield Shot(
                path=f"{start:%Y}/{start:%Y-%m}/IMG_{{:04}}.JPG",
                source=picture.path,
                keywords=(*self._seen(picture), *places),
                taken=start.replace(tzinfo=None, microsecond=0),
                offset=start.utcoffset(),
                gps=self._around(spot, _ACROSS_A_SPOT),
                camera=PHONE,
                city=city.names["en"],
                caption=self._caption(picture, name),
            )

    def _of_occasion(self, shot: Shot, event: str, first: date, on_home_time: bool) -> Shot:
        """The second camera has no GPS, and its photos get a folder for each card."""
        shot = replace(shot, keywords=(*shot.keywords, event), occasion=event)
        if self._chance.random() >= _SECOND_CAMERA:
            return shot
        behind = ZoneInfo(world.HOME.zone).utcoffset(shot.taken) - shot.offset
        return replace(
            shot,
            path=f"{first:%Y}/{first:%Y-%m-%d} Canon/_MG_{{:04}}.JPG",
            taken=shot.taken + (behind if on_home_time else timedelta(0)),
            offset=None,
            gps=None,
            camera=CAMERA,
        )

    def _add_portraits(self) -> None:
        portraits = self._pictures.portraits()
        ordinary = [n for n, shot in enumerate(self._shots) if shot.occasion not in self._alike]
        chosen = self._chance.sample(ordinary, min(len(portraits), len(ordinary) // 4))
        for number, portrait in zip(chosen, portraits, strict=False):
            shot = self._shots[number]
            kept = [one for one in shot.keywords if self._kinds[one] is not Kind.THING]
            keywords = (*kept, self._keyword(Kind.PERSON, portrait.person))
            self._shots[number] = replace(
                shot, source=portrait.path, keywords=keywords, caption=None
            )

    def _finished(self, shot: Shot, number: int) -> Shot:
        chance, options = self._chance, self._options
        notes = [self._said(note) for note in world.NOTES if chance.random() < _NOTED]
        path, rating = shot.path.format(number), chance.randint(1, 5)
        if chance.random() < options.videos and shot.camera == PHONE:
            path = path.replace(".JPG", ".MOV")
        return replace(
            shot,
            path=path,
            keywords=(*shot.keywords, *(self._keyword(Kind.NOTE, note) for note in notes)),
            rating=rating if chance.random() < _RATED and options.captions else None,
            is_tagged=chance.random() < options.tagged,
        )

    def _event(self, names: list[dict[str, str]], day: date, city: City) -> str:
        name = self._said(self._chance.choice(names)).format(
            year=day.year, city=self._said(city.names), country=self._said(city.country)
        )
        is_taken = name in map(leaf, self._kinds)
        return self._keyword(Kind.EVENT, f"{name} ({day:%d.%m.%y})" if is_taken else name)

    def _keyword(self, kind: Kind, *levels: str) -> str:
        branch = self._said(world.BRANCHES[kind.value])
        keyword = levels[-1] if self._options.flat else join(branch, *levels)
        self._kinds.setdefault(keyword, kind)
        return keyword

    def _seen(self, picture: Picture) -> tuple[str, ...]:
        return tuple(self._keyword(Kind.THING, thing) for thing in picture.things)

    def _caption(self, picture: Picture, city: str) -> str | None:
        form, is_wanted = self._chance.choice(world.CAPTIONS), self._chance.random() < _CAPTIONED
        if not (self._options.captions and is_wanted and picture.things):
            return None
        return self._said(form).format(thing=picture.things[0].capitalize(), city=city)

    def _said(self, names: dict[str, str]) -> str:
        return names[self._options.language]

    def _outing_sizes(self, total: int) -> Iterator[int]:
        while total > 0:
            size = min(total, self._chance.randint(*_PHOTOS_AN_OUTING))
            total -= size
            yield size

    def _daytime(self, day: date, city: City) -> datetime:
        morning = datetime.combine(day, time(8), ZoneInfo(city.zone))
        return morning + timedelta(hours=self._chance.uniform(0, 9))

    def _spot(self, city: City) -> Position:
        return self._around(city.centre, _ACROSS_TOWN)

    def _around(self, centre: Position, spread: float) -> Position:
        return Position(*(round(self._chance.gauss(angle, spread), 6) for angle in centre))
