"""The reasons for a suggestion, as sentences."""

from PySide6.QtCore import QLocale, QObject

from engine.records.library import Kind
from engine.records.suggestions import Because, Ground, Reasons, Suggestion
from engine.text.keywords import leaf
from gui.look.text import long_date, number
from gui.tagging.facts import day_of

_OUTING_HOURS, _FEW_DAYS_HOURS = 12, 7 * 24


class Wording(QObject):
    def sentences(self, suggestion: Suggestion, reasons: Reasons) -> list[str]:
        if not reasons.is_habit:
            return self._because_there(suggestion, reasons)
        said = [self.tr("The picture shows it.")] if reasons.is_recognised else []
        said += map(self._ground, reasons.grounds)
        return said or [self.tr("It fits the way in which you have tagged other photos.")]

    def _ground(self, ground: Ground) -> str:
        """In each, {0} of {1} tagged photos have the keyword."""
        sentence = {
            Because.TIME: self._for_time(ground.hours),
            Because.PLACE: self.tr("It is on {0} of {1} tagged photos from this spot."),
            Because.FOLDER: self.tr("It is on {0} of {1} tagged photos in this folder."),
            Because.CAMERA: self.tr("You add it to photos from this camera: {0} of {1} have it."),
            Because.LOOKS: self.tr(
                "It is on {0} of the {1} tagged photos that look most like this."
            ),
        }.get(ground.because, self.tr("You add it often: {0} of your {1} tagged photos have it."))
        if ground.companion:
            sentence = self.tr("You add it together with “{2}”: {0} of {1} such photos have it.")
        elif ground.of == 1 and ground.because is Because.LOOKS:
            sentence = self.tr("It is on the tagged photo that looks most like this.")
        return sentence.format(number(ground.having), number(ground.of), leaf(ground.companion))

    def _for_time(self, hours: float) -> str:
        if hours <= _OUTING_HOURS:
            return self.tr("It is on {0} of {1} tagged photos from the same outing.")
        if hours <= _FEW_DAYS_HOURS:
            return self.tr("It is on {0} of {1} tagged photos from those days.")
        return self.tr("It is on {0} of {1} tagged photos from those weeks.")

    def _because_there(self, suggestion: Suggestion, reasons: Reasons) -> list[str]:
        said = []
        if suggestion.kind is Kind.PERSON:
            said.append(self.tr("The face is like the ones that you have given this name."))
        if reasons.dates:
            first, last = (long_date(day_of(one)) for one in reasons.dates)
            one_day = self.tr("Your photos with this keyword are from {0}, and this one fits in.")
            days = self.tr(
                "Your photos with this keyword are from {0} to {1}, and this one fits in."
            )
            said.append((one_day if first == last else days).format(first, last))
        if reasons.place:
            said.append(self.tr("The photo was taken in {}.").format(reasons.place))
        elif reasons.kilometres is not None:
            near = self.tr("It was taken {} from a photo that has this keyword.")
            said.append(near.format(_distance(reasons.kilometres)))
        if reasons.borrowed:
            said.append(
                self.tr("Its position is that of a photo taken minutes before or after it.")
            )
        if suggestion.kind is Kind.THING:
            taught = self.tr("The picture is like the photos below, which you gave this keyword.")
            said.append(
                taught
                if reasons.photos
                else self.tr("The model recognised this by itself, from the picture alone.")
            )
        return said


def _distance(kilometres: float) -> str:
    if kilometres < 1:
        return f"{max(10, round(kilometres * 1000, -1)):.0f} m"
    return f"{QLocale().toString(kilometres, 'f', 1 if kilometres < 10 else 0)} km"
