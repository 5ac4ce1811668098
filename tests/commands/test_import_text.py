import pytest

from chronicle.refusal import Refusal
from commands.files.reading import as_text


@pytest.mark.parametrize("text", ["Sword 12 ✓", "£5", "½ Gwyn", "Gaël", "…", "Sir Aled\r\nSword 12"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_even_a_short_text_is_read_as_it_was_saved(text, encoding):
    assert as_text(text.encode(encoding), "file") == text


@pytest.mark.parametrize("text", ["é é", "Siân – “the Red”", "\x1b[1mGaël"])
def test_windows_text_is_read_as_it_was_saved(text):
    assert as_text(text.encode("cp1252"), "file") == text


@pytest.mark.parametrize("data", [b"\x81\x8d\xff", "Sir Aled".encode("utf-16-le")])
def test_other_bytes_are_refused(data):
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        as_text(data, "file")
