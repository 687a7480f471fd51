"""Islands and counties, which people search for though they are no level of a place."""

import re
from collections.abc import Iterator
from pathlib import Path

import shapely

from benchmarks.gazetteer.sources import Sources
from engine.geography.names import NAME_ENDS, TRANSLATED, name_key
from engine.workflows.words.built_in import built_in
from engine.workflows.words.cues import cues

_MORE_ISLANDS = Path(__file__).with_name("islands.tsv")
_SHORE_DEGREES = 0.03  # Natural Earth's coast is rough, so a beach may lie in its sea
_LARGEST_LISTED = 2  # square degrees. On more land, Natural Earth has joined it to the mainland.
_UNDRAWN_DEGREES = 0.04
_LARGE_TOWN = 15_000
_EVERYDAY_ISLANDS = {
    "Mallorca": "Majorca", "Menorca": "Minorca", "Ibiza": "Eivissa", "Crete": "Kriti",
    "Rhodes": "Rodos", "Lesbos": "Lesvos", "Hawaii": "Big Island", "Sardinia": "Sardegna",
    "Zanzibar Archipelago": "Zanzibar|Sansibar", "Canary Islands": "Canaries|Kanaren|Canarias",
}  # fmt: skip
_ISLAND_RANK = re.compile(r" Islands?$|(?<=..)[岛島]$")
_COUNTY_RANK = re.compile(
    r"(?i)^((royal |metropolitan )?borough|city( and borough)?|county|province|provincia"
    r"|città metropolitana|département|departement|landkreis|kreis|politischer bezirk|bezirk"
    r"|gemeente|okres|powiat|nomós|district|provincie|distrito|amphoe)"
    r" (of |de l'|de la |des |de |du |dell'|della |del |di |da |d'|autonoma di )?"
    r"| (county|district|municipality|kommune?|council|region|regency|province|shi|gun)$"
)
_PART_OF = re.compile(
    r"^(East|West|North|South|Greater|Central|East Riding of) (?=\w+(shire|ssex)$)"
)
# The counties and the boroughs that people name, by the divisions that they have become.
# The list is model-written.
_TRADITIONAL = {
    "GB": {
        "Sussex|East Sussex": "Brighton and Hove",
        "Devon": "Plymouth|Torbay",
        "Dorset": "Bournemouth, Christchurch and Poole",
        "Hampshire": "Portsmouth|Southampton",
        "Kent": "Medway",
        "Essex": "Southend-on-Sea|Thurrock",
        "Somerset": "Bath and North East Somerset|North Somerset",
        "Wiltshire": "Swindon",
        "Berkshire": "Reading|Slough|Windsor and Maidenhead|Wokingham|Bracknell Forest",
        "Buckinghamshire": "Milton Keynes",
        "Bedfordshire": "Bedford|Luton",
        "Cambridgeshire": "Peterborough",
        "Derbyshire": "Derby",
        "Leicestershire": "Leicester",
        "Nottinghamshire": "Nottingham",
        "Staffordshire": "Stoke-on-Trent",
        "Shropshire": "Telford and Wrekin",
        "Cheshire": "Cheshire East|Cheshire West and Chester|Warrington|Halton",
        "Lancashire": "Blackpool|Blackburn with Darwen",
        "Cumbria": "Cumberland|Westmorland and Furness",
        "Merseyside": "Liverpool|Wirral|Sefton|Knowsley|St. Helens",
        "Greater Manchester": "Manchester|Salford|Stockport|Trafford|Bolton|Bury|Oldham|Wigan"
        "|Rochdale|Tameside",
        "Yorkshire": "York|Leeds|Sheffield|Bradford|Kingston upon Hull|Wakefield|Kirklees"
        "|Calderdale|Doncaster|Rotherham|Barnsley",
        "Highlands|Scottish Highlands": "Highland",
    },
    "US": {
        "Manhattan": "New York County",
        "Queens": "Queens County",
        "Bronx|The Bronx": "Bronx County",
        "Cape Cod": "Barnstable County",
    },
}
_BOROUGHS = {"US.NY.047": "Brooklyn", "US.NY.085": "Staten Island"}  # other states share the names


def islands(sources: Sources) -> list[tuple[list[str], shapely.Geometry]]:
    """Each with its names, the English one first, and its outline with the sea just around it."""
    land = shapely.get_parts([shape for _, shape in sources.natural_earth("land")])
    tree = shapely.STRtree(shapely.get_parts(land))

    def with_shore(shape: shapely.Geometry) -> shapely.Geometry:
        wider = shapely.buffer(shape, _SHORE_DEGREES, quad_segs=2)
        for piece in tree.geometries[tree.query(wider, "intersects")]:
            near = shapely.make_valid(shapely.clip_by_rect(piece, *wider.bounds))
            if (near & shape).area < min(piece.area, shape.area) / 2:  # other land
                wider -= near
        return shapely.multipolygons([p for p in shapely.get_parts(wider) if p.area])

    found = [*_named_islands(sources), *_listed_islands(tree)]
    return [(_distinct(names), with_shore(shape)) for names, shape in found]


def _named_islands(sources: Sources) -> Iterator[tuple[list[str], shapely.Geometry]]:
    countries = {country["name"] for country in sources.countries.values()}
    for row, shape in sources.natural_earth("geography_regions_polys"):
        if row["FEATURECLA"].startswith("Island") and row["NAME_EN"] not in countries:
            names = [row[f"NAME_{language.upper()}"] for language in ("en", *TRANSLATED)]
            names = [re.sub(r" \(.*", "", name) for name in names if name]
            names += _EVERYDAY_ISLANDS.get(row["NAME_EN"], "").split(NAME_ENDS)
            short = (_ISLAND_RANK.sub("", name) for name in names)
            yield names + [name for name in short if not _is_ordinary(name)], shape


def _listed_islands(land: shapely.STRtree) -> Iterator[tuple[list[str], shapely.Geometry]]:
    for line in _MORE_ISLANDS.read_text(encoding="utf-8").splitlines()[1:]:
        names, latitude, longitude = line.split("\t")
        point = shapely.Point(float(longitude), float(latitude))
        piece = land.geometries[land.nearest(point)]
        if piece.area > _LARGEST_LISTED or piece.distance(point) > _SHORE_DEGREES:
            print(f"{names} has no outline of its own")
            piece = point.buffer(_UNDRAWN_DEGREES)
        yield names.split(NAME_ENDS), piece


def county_names(sources: Sources) -> dict[str, list[str]]:
    """By GeoNames' code. `Provincia di Siena` is not `Siena`, since that is its town."""
    towns = {
        (f"{town.region}.{town.divisions[0]}", name_key(name))
        for town in sources.towns
        for name in [town.name, *(town.spellings if town.population > _LARGE_TOWN else ())]
    }
    found = {}
    for code, name in sources.counties.items():
        country, bare = code[:2], _COUNTY_RANK.sub("", name)
        names = [name, _PART_OF.sub("", bare), bare, _BOROUGHS.get(code, "")]
        if country == "US":  # a county is hardly ever named without its rank
            names = [name, names[-1]]
        names[:-1] = (
            one
            for one in names[:-1]
            if (code, name_key(one)) not in towns and not (country != "GB" and _is_ordinary(one))
        )
        for whole, parts in _TRADITIONAL.get(country, {}).items():
            names += whole.split(NAME_ENDS) if {name, bare} & {*parts.split(NAME_ENDS)} else []
        found[code] = _distinct(names)
    return found


def _is_ordinary(name: str) -> bool:
    """A search for `lake` or `Victoria` is hardly for a county or an island."""
    is_word = name.lower() in built_in().by_name or name in ("North", "South", "Long", "Bear")
    return is_word or (" " not in name and cues(name).is_given_name)


def _distinct(names: list[str]) -> list[str]:
    first = {name_key(name): name for name in reversed(names) if NAME_ENDS not in name}
    return [name for name in dict.fromkeys(names) if name and first.get(name_key(name)) == name]
