"""When one of these fails, run `python packaging/translate.py`, as docs/translating.md says."""

import ast
import re
from string import Formatter

import pytest
from lxml import etree
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QDialogButtonBox

from engine.text.languages import LANGUAGES
from gui import translation
from gui.look.menus import submenu
from tests.helpers import ROOT


def calls_in(node, context=None):
    """(context, text, has a number) for each text to translate.

    This reads the code itself, because Qt's lupdate overlooks some calls, as in an f-string.
    """
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        if node.func.attr == "tr":
            yield context, ast.literal_eval(node.args[0]), len(node.args) == 3
        elif ast.unparse(node.func) == "QCoreApplication.translate":
            yield *map(ast.literal_eval, node.args[:2]), len(node.args) == 4
    for child in ast.iter_child_nodes(node):
        yield from calls_in(child, node.name if isinstance(node, ast.ClassDef) else context)


@pytest.fixture(scope="module")
def texts():
    files = (ROOT / "gui").rglob("*.py")
    return {call for file in files for call in calls_in(ast.parse(file.read_bytes()))}


@pytest.fixture
def install(qapp):
    yield translation.install
    translation.install("en")


def catalogue(language):
    """The finished translations: one form, or a singular and a plural."""
    tree = etree.parse(translation.FOLDER / f"tagloom_{language}.ts")
    return {
        (message.getparent().findtext("name"), message.findtext("source")): [
            form.text for form in list(translated) or [translated]
        ]
        for message in tree.iterfind(".//message")
        if (translated := message.find("translation")).get("type") is None
    }


def placeholders(text):
    fields = [field for _, field, _, _ in Formatter().parse(text) if field is not None]
    return sorted(field or str(number) for number, field in enumerate(fields))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_has_its_translation(language, texts):
    wanted = {(context, text) for context, text, plural in texts if plural or language != "en"}
    assert wanted
    assert sorted(wanted - catalogue(language).keys()) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_its_placeholders_and_spells_out_its_plural(language):
    for (_, source), forms in catalogue(language).items():
        for form in forms:
            assert placeholders(form) == placeholders(source), form
            assert not re.search(r"\(e?s\)", form)
            assert ("%Ln" in form) == ("%Ln" in source), form


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_is_up_to_date(language, install):
    install(language)
    for (context, source), forms in catalogue(language).items():
        for count, form in enumerate(forms, 1):
            shown = QCoreApplication.translate(context, source, "", count)
            assert shown == re.sub("%L?n", str(count), form)


@pytest.mark.parametrize(
    ("language", "count", "shown"),
    [
        ("de", 1, "1 Foto"),
        ("de", 1200, "1.200 Fotos"),
        ("en", 1, "1 photo"),
        ("en", 1200, "1,200 photos"),
        ("es", 2, "2 fotos"),
        ("fr", 0, "0 photo"),
        ("it", 12000, "12.000 foto"),
        ("zh", 1200, "1,200 张照片"),
        ("ja", 2, "2 photos"),  # a language that Tagloom lacks
    ],
)
def test_plurals_and_numbers_follow_the_language(language, count, shown, install, monkeypatch):
    monkeypatch.setattr(QLocale, "system", QLocale.c)
    install(language)
    assert QCoreApplication.translate("ExplorePage", "%Ln photo(s)", "", count) == shown


@pytest.mark.parametrize("language", LANGUAGES)
def test_qts_own_buttons_follow_the_language(language, install):
    install(language)
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert ("Cancel" in re.findall(r"\w+", box.buttons()[0].text())) == (language == "en")


def shared_keys(menu):
    keys = [key for one in menu.actions() for key in re.findall("&([^&])", one.text().lower())]
    twice = [(key, menu.actions()[0].text()) for key in set(keys) if keys.count(key) > 1]
    inner = filter(None, (submenu(menu, one) for one in menu.actions()))
    return twice + [key for one in inner for key in shared_keys(one)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_entries_of_a_menu_share_a_key(language, install, library, start):
    library.change_settings(language=language)
    bar = start().window.menuBar()
    assert (bar.actions()[0].text() == "&File") == (language in ("en", "it"))
    assert shared_keys(bar) == []
