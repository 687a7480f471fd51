"""Where the family goes and what it calls things. The lists are model-written."""

from typing import NamedTuple

from engine.records.places import Position


class City(NamedTuple):
    names: dict[str, str]  # by language
    country: dict[str, str]
    centre: Position
    zone: str


def _city(name: str, country: str, latitude: float, longitude: float, zone: str) -> City:
    return City(both(name), both(country), Position(latitude, longitude), zone)


def both(text: str) -> dict[str, str]:
    """From `English/German`, or from a name that is the same in both."""
    english, _, german = text.partition("/")
    return {"en": english, "de": german or english}


HOME = _city("Munich/München", "Germany/Deutschland", 48.150, 11.560, "Europe/Berlin")
GRANDMA = _city("Regensburg", "Germany/Deutschland", 49.012, 12.090, "Europe/Berlin")
# The cities of each journey. Some countries come twice, with cities far apart.
JOURNEYS = [
    [_city("Seattle", "USA", 47.608, -122.335, "America/Los_Angeles")],
    [_city("Miami", "USA", 25.774, -80.200, "America/New_York")],
    [
        _city("Bergen", "Norway/Norwegen", 60.393, 5.324, "Europe/Oslo"),
        _city("Oslo", "Norway/Norwegen", 59.913, 10.746, "Europe/Oslo"),
    ],
    [
        _city("Rome/Rom", "Italy/Italien", 41.892, 12.500, "Europe/Rome"),
        _city("Florence/Florenz", "Italy/Italien", 43.773, 11.256, "Europe/Rome"),
    ],
    [_city("Cape Town/Kapstadt", "South Africa/Südafrika", -33.926, 18.423, "Africa/Johannesburg")],
    [
        _city("Tokyo/Tokio", "Japan", 35.690, 139.700, "Asia/Tokyo"),
        _city("Kyoto", "Japan", 35.011, 135.768, "Asia/Tokyo"),
    ],
    [_city("Paris", "France/Frankreich", 48.857, 2.350, "Europe/Paris")],
    [_city("Palermo", "Italy/Italien", 38.116, 13.355, "Europe/Rome")],
    [_city("Lisbon/Lissabon", "Portugal", 38.722, -9.145, "Europe/Lisbon")],
    [_city("Hamburg", "Germany/Deutschland", 53.551, 9.993, "Europe/Berlin")],
    [_city("Sydney", "Australia/Australien", -33.873, 151.205, "Australia/Sydney")],
    [_city("Edinburgh", "UK/Großbritannien", 55.950, -3.195, "Europe/London")],
    [_city("Marseille", "France/Frankreich", 43.297, 5.385, "Europe/Paris")],
    [_city("Prague/Prag", "Czechia/Tschechien", 50.085, 14.421, "Europe/Prague")],
]
# Some names tell their kind and some do not, as people's own do.
TRIP_NAMES = [
    both(text)
    for text in (
        "Holiday {year}/Ferien {year}", "{country} {year}", "Trip to {city}/Reise nach {city}",
        "Road trip/Rundreise", "Honeymoon/Flitterwochen", "The big one/Die große Tour",
    )
]  # fmt: skip
PARTY_NAMES = [
    both(text)
    for text in (
        "Birthday {year}/Geburtstag {year}", "Wedding/Hochzeit", "Housewarming/Einweihung",
        "Barbecue {year}/Grillabend {year}", "Reunion/Klassentreffen", "Big Four-O/Runder",
    )
]  # fmt: skip
NOTES = [both(text) for text in ("to print/drucken", "for the calendar/für den Kalender", "v2")]
OWN_PLACE = both("Grandma's house/Bei Oma")
# Names that are also a flower and a town, on purpose.
PEOPLE = ["Jo", "Marie", "Rose", "Henrik", "Victoria", "Tom"]
CAPTIONS = [both(text) for text in ("{thing} in {city}", "A morning in {city}/Morgens in {city}")]
BRANCHES = {
    "thing": both("Subjects/Motive"),
    "person": both("People/Personen"),
    "place": both("Places/Orte"),
    "event": both("Events/Anlässe"),
    "note": both("Workflow/Ablauf"),
}
