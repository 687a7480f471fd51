import pytest

from engine.media.gpx import read_track


@pytest.mark.parametrize("start", ["", "\r\n", "\n    ", "\ufeff"])
def test_what_stands_before_a_tracks_declaration_is_passed_over(tmp_path, start):
    point = '<trkpt lat="60" lon="10"><time>2019-07-14T08:00:00Z</time></trkpt>'
    text = f'{start}<?xml version="1.0"?><gpx><trk><trkseg>{point}</trkseg></trk></gpx>'
    (tmp_path / "a.gpx").write_bytes(text.encode())
    assert read_track([tmp_path / "a.gpx"]).positions.tolist() == [[60, 10]]
