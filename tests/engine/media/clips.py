"""Small videos for tests."""

import av
import numpy as np

CONTAINERS = {".mts": "mpegts", ".mod": "vob"}  # where the name does not tell FFmpeg


def make_video(path, colours, codec="h264", *, tags=None, rate=10, rotation=0, **settings):
    """A frame for each colour or array. `settings` are the encoder's, such as `gop_size`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    has_own_keys = any("." in name for name in tags or ())
    options = {"movflags": "use_metadata_tags"} if has_own_keys else {}
    with av.open(path, "w", CONTAINERS.get(path.suffix), options=options) as container:
        container.metadata.update(tags or {})
        quietly = {"x265-params": "log-level=none"} if codec == "hevc" else {}
        stream = container.add_stream(codec, rate, options=quietly)
        settings = {"width": 96, "height": 64, "gop_size": 10, "thread_count": 1} | settings
        for name, value in settings.items():
            setattr(stream.codec_context, name, value)
        if rotation:
            stream.set_display_rotation(rotation)
        for colour in colours:
            pixels = np.empty((stream.height, stream.width, 3), np.uint8)
            pixels[...] = colour
            frame = av.VideoFrame.from_ndarray(pixels).reformat(
                format=stream.pix_fmt,
                dst_colorspace="ITU709" if settings.get("colorspace") == 1 else "ITU601",
                dst_color_range=settings.get("color_range", 1 + (codec == "mjpeg")),
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def append_box(path, kind, content):
    with path.open("ab") as file:
        file.write((8 + len(content)).to_bytes(4) + kind + content)
    return path


def overwrite(path, kind, offset, content):
    """Change a part of the first box of a kind."""
    data = bytearray(path.read_bytes())
    start = data.index(kind) + len(kind) + offset
    data[start : start + len(content)] = content
    path.write_bytes(data)
    return path
