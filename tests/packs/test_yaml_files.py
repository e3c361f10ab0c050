import sys

import pytest

from highdie import Malformed
from highdie.engine import limits
from highdie.packs import yaml_parsing
from highdie.packs.yaml_files import read_yaml

LAUGHS = "a0: &a0 [ha]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "file.yaml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_yaml(file)

    return read


def test_what_looks_like_a_date_a_time_or_a_yes_stays_text(read):
    assert read("[no, on, 1:30, 2024-01-02, 007, 3/4, !!str 5]") == [
        "no",
        "on",
        "1:30",
        "2024-01-02",
        "007",
        "3/4",
        "5",
    ]
    assert read("[true, -3, 0.5, null]") == [True, -3, 0.5, None]


def test_aliases_and_merges_are_expanded(read):
    assert read("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}")["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    assert read("name: Zoë\r\nsize: 4\r\n".encode(encoding)) == {"name": "Zoë", "size": 4}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("a: 1\nb: 2\na: 3", ":3: “a” is given twice"),
        ("a: 1\nb: [1,\n", ":3: "),
        ("a:\n\tb: 1", ":2: "),
        ("[" * 51 + "]" * 51, "nested more than 50 deep"),
        ("[" * 100_000, "nest"),
        ("a: &a " + "[" * 30 + "]" * 30 + "\nb: " + "[" * 30 + "*a" + "]" * 30, "nested more than 50 deep"),
        (LAUGHS, "too large once its aliases are expanded"),
        ("&a [*a]", "inside what it names"),
        ("a: *gone", "undefined alias"),
        ("a: !!map [1]", "tag"),
        ("a: !!python/name:len ''", "tag"),
        ("? [1]\n: 2", "unhashable key"),
        ("name: Zoë".encode("latin-1"), "save it as UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_refused_in_one_line(read, content, words):
    with pytest.raises(Malformed, match=words) as caught:
        read(content)
    assert "file.yaml" in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_file_past_the_size_limit_is_not_read(tmp_path):
    file = tmp_path / "huge.yaml"
    with file.open("wb") as out:
        out.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(Malformed, match="larger than 50 MB"):
        read_yaml(file)


def test_an_installed_file_is_parsed_once_and_again_when_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.setattr(sys, "pycache_prefix", None)
    file = tmp_path / "numbers.yaml"
    file.write_text("numbers:\n  boxes: 1.10\n")
    first = read_yaml(file, installed=True)
    with monkeypatch.context() as without_a_parser:
        without_a_parser.delattr(yaml_parsing, "parsed")
        cached = read_yaml(file, installed=True)["numbers"]
    assert (cached, cached.lines, cached.spelt) == (first["numbers"], {"boxes": 2}, {"boxes": "1.10"})
    file.write_text("numbers:\n  boxes: 9\n  boxes: 9\n")
    with pytest.raises(Malformed, match=r"numbers.yaml:3: “boxes” is given twice"):
        read_yaml(file, installed=True)


def test_an_installed_file_is_read_where_no_cache_can_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.setattr(sys, "pycache_prefix", None)
    (tmp_path / "__pycache__").touch()
    (tmp_path / "numbers.yaml").write_text("boxes: 9\n")
    assert read_yaml(tmp_path / "numbers.yaml", installed=True) == {"boxes": 9}
