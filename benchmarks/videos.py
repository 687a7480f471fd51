"""What it costs to scan a clip and take its frames, by its length, as a ratio to the shortest."""

import tempfile
import time
from pathlib import Path

import av
import numpy as np
from PIL import Image

from engine.media.decode import frames
from engine.media.scan import Listing
from engine.workflows.files.reading import read

_SIZE, _RATE = (1920, 1080), 30
_SECONDS = (10, 60, 1800)
_SIDE, _RUNS = 256, 3


def write_second(path: Path) -> None:
    """One second of a pan in H.264, starting with a key frame, as phones record it."""
    colours = np.random.default_rng(0).integers(0, 256, (9, 17, 3), np.uint8)
    scene = Image.fromarray(colours).resize((_SIZE[0] + _RATE, _SIZE[1]))
    with av.open(path, "w") as container:
        options = {"preset": "veryfast", "bf": "0", "crf": "30"}
        stream = container.add_stream("h264", _RATE, options=options)
        stream.width, stream.height = _SIZE
        for left in range(_RATE):
            picture = scene.crop((left, 0, left + _SIZE[0], _SIZE[1]))
            container.mux(stream.encode(av.VideoFrame.from_image(picture)))
        container.mux(stream.encode())


def repeat(second: Path, path: Path, seconds: int) -> None:
    with av.open(second) as source, av.open(path, "w") as container:
        original = source.streams.video[0]
        stream = container.add_stream_from_template(original)
        packets = [bytes(packet) for packet in source.demux(original) if packet.size]
        for number, data in enumerate(packets * seconds):
            packet = av.Packet(data)
            packet.pts = packet.dts = number
            packet.stream, packet.time_base = stream, 1 / original.average_rate
            packet.is_keyframe = number % _RATE == 0
            container.mux(packet)


def cost(path: Path) -> tuple[float, int]:
    """Seconds of CPU, and how many frames they gave."""
    started = time.process_time()
    read(Listing.of(str(path.parent)), path.name)
    count = len(frames(path, _SIDE))
    return time.process_time() - started, count


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_second(second := Path(folder, "second.mp4"))
        for ending in ("mp4", "mts"):
            shortest = None
            for seconds in _SECONDS:
                repeat(second, path := Path(folder, f"clip.{ending}"), seconds)
                took, count = min(cost(path) for _ in range(_RUNS))
                shortest = shortest or took
                print(
                    f"{ending}, {seconds} s, {path.stat().st_size / 1e6:.0f} MB: {count} frames "
                    f"in {took:.2f} s of CPU, {took / shortest:.2f} of the shortest"
                )


if __name__ == "__main__":
    main()
