"""The window's language. `packaging/translate.py` makes the catalogues."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources
from engine.text.languages import SYSTEM, chosen_language

FOLDER = resources.FOLDER / "translations"


def install(setting: str) -> None:
    """Call before any widget is made."""
    app, system = QCoreApplication.instance(), QLocale.system()
    assert app is not None
    language = chosen_language(setting, system.name())
    # The system's own formats are the user's choice, such as British dates or Swiss numbers.
    keeps_formats = system.name().startswith(language) or (
        setting == SYSTEM and system.language() != QLocale.Language.C
    )
    QLocale.setDefault(system if keeps_formats else QLocale(language))

    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qts_own), ("tagloom", str(FOLDER))):
        translator = QTranslator(app)
        if translator.load(QLocale(language), name, "_", folder):  # Qt calls its Chinese zh_CN
            app.installTranslator(translator)
