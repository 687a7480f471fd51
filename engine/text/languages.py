"""The languages of the built-in words."""

ENGLISH = "en"
SYSTEM = "system"
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "it": "Italiano",
    "zh": "中文",
}


def chosen_language(setting: str, system: str) -> str:
    """`system` is a locale's name such as `de_AT`. One that Tagloom lacks gives English."""
    code = (system if setting == SYSTEM else setting)[:2].lower()
    return code if code in LANGUAGES else ENGLISH
