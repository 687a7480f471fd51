"""From the engine's pixels to the screen."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QStyle

from engine.records.library import Photo, Pixels
from gui.look.theme import colours

CORNER_RADIUS = 3


def to_image(pixels: Pixels) -> QImage:
    """Any thread may call this."""
    stride = 3 * pixels.width
    image = QImage(pixels.rgb, pixels.width, pixels.height, stride, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)  # a copy, which owns its memory


def picture_key(photo: Photo) -> object:
    """Changes whenever loading the photo's picture again could give another result."""
    return photo.id, photo.identity, photo.facts.orientation, photo.offline, photo.error


def paint_filling(painter: QPainter, picture: QPixmap, area: QRect) -> None:
    """On the ground, with round corners. What does not fit the area's shape is cut off."""
    ratio = painter.device().devicePixelRatio()
    size, smooth = area.size() * ratio, Qt.TransformationMode.SmoothTransformation
    fitted = picture.scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding, smooth)
    centre = Qt.AlignmentFlag.AlignCenter
    middle = QStyle.alignedRect(painter.layoutDirection(), centre, size, fitted.rect())
    painter.drawPixmap(area, fitted, middle)
    corners = QPainterPath()
    corners.addRect(QRectF(area))
    corners.addRoundedRect(QRectF(area), CORNER_RADIUS, CORNER_RADIUS)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(corners, colours().ground)
