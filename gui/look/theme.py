"""The colours. All greys are neutral, so that the ground never tints a photo."""

from dataclasses import dataclass, field, fields
from enum import Enum
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

import resources

# On a photo, so the same in every theme.
ON_PHOTO = QColor("white")
SHADE = QColor(0, 0, 0, 150)


class Theme(Enum):
    """The values are stored in window.ini."""

    DARK = "dark"
    LIGHT = "light"
    SYSTEM = "system"


@dataclass(frozen=True)
class Colours:
    ground: QColor  # behind photos
    chrome: QColor  # bars and side panels
    raised: QColor  # controls, cards and chips
    hover: QColor
    line: QColor
    text: QColor
    quiet: QColor  # secondary text
    disabled: QColor
    accent: QColor  # suggestions, the selection and the focus
    accent_fill: QColor  # behind white text
    accent_wash: QColor  # behind ordinary text
    warning: QColor
    on_photo: QColor = field(default_factory=lambda: ON_PHOTO)


# Text, quiet, accent and warning reach WCAG's contrast of 4.5 on ground, chrome and raised.
DARK = Colours(
    ground=QColor("#161616"),
    chrome=QColor("#212121"),
    raised=QColor("#303030"),
    hover=QColor("#3d3d3d"),
    line=QColor("#353535"),
    text=QColor("#e8e8e8"),
    quiet=QColor("#9e9e9e"),
    disabled=QColor("#666666"),
    accent=QColor("#56c2d6"),
    accent_fill=QColor("#15798c"),
    accent_wash=QColor("#243f45"),
    warning=QColor("#f0b35a"),
)
LIGHT = Colours(
    ground=QColor("#ffffff"),
    chrome=QColor("#f4f4f4"),
    raised=QColor("#e6e6e6"),
    hover=QColor("#d8d8d8"),
    line=QColor("#dcdcdc"),
    text=QColor("#1c1c1c"),
    quiet=QColor("#636363"),
    disabled=QColor("#a8a8a8"),
    accent=QColor("#0a6c7e"),
    accent_fill=QColor("#15798c"),
    accent_wash=QColor("#d2e8ec"),
    warning=QColor("#8f5400"),
)

_UNCHOSEN_FAMILY = "Sans Serif"
_LEAST_POINTS = 9.5

_applied: Colours | None = None


def colours() -> Colours:
    """Ask while painting, and keep no copy: the user may change the theme."""
    return _applied or DARK


def apply(theme: Theme) -> None:
    global _applied
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    hints, scheme = app.styleHints(), Qt.ColorScheme
    forced = {Theme.DARK: scheme.Dark, Theme.LIGHT: scheme.Light}.get(theme)
    hints.setColorScheme(forced or scheme.Unknown)  # for the title bar and the system's dialogs
    wanted = DARK if (forced or hints.colorScheme()) == scheme.Dark else LIGHT
    if wanted is not _applied:
        if _applied is None:
            app.setStyle("Fusion")
            _choose_font(app)
        _applied = wanted
        app.setPalette(_palette(wanted))
        app.setStyleSheet(_style_sheet(wanted))


def _choose_font(app: QApplication) -> None:
    """The desktop's font, or Inter where the desktop names none."""
    font = app.font()
    if font.family() == _UNCHOSEN_FAMILY:
        for file in sorted((resources.FOLDER / "fonts").glob("*.otf")):
            QFontDatabase.addApplicationFont(str(file))
        font.setFamilies(["Inter", font.family()])
        font.setPointSizeF(max(font.pointSizeF(), _LEAST_POINTS))
        app.setFont(font)


def _palette(colours: Colours) -> QPalette:
    palette, role = QPalette(colours.raised, colours.chrome), QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for one, colour in {
        **dict.fromkeys(texts, colours.text),
        role.Base: colours.ground,
        role.AlternateBase: colours.chrome,
        role.ToolTipBase: colours.raised,
        role.PlaceholderText: colours.quiet,
        role.Mid: colours.line,
        role.Highlight: colours.accent_fill,
        role.HighlightedText: ON_PHOTO,
        role.Accent: colours.accent,
        role.Link: colours.accent,
    }.items():
        palette.setColor(one, colour)
    for one in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, one, colours.disabled)
    return palette


def _style_sheet(colours: Colours) -> str:
    names = {one.name: getattr(colours, one.name).name() for one in fields(colours)}
    template = Template((resources.FOLDER / "window.qss").read_text(encoding="utf-8"))
    return template.substitute(names, icons=(resources.FOLDER / "icons").as_posix())
