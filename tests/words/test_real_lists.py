import tomllib
from pathlib import Path

import pytest

from crowdwords.words.reader import read_list

LISTS = tomllib.loads(Path(__file__).with_name("lists.toml").read_text("utf-8"))


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_read_as_its_writer_meant(name):
    case = LISTS[name]
    read = read_list(case["text"], 3, 12, code=case.get("given"), recognise=True)
    shown = [(read.spellings.get(word, word), read.clues.get(word)) for word in read.words]
    assert " | ".join("=".join(filter(None, pair)) for pair in shown) == case["reads"]
    assert read.language == case.get("given", case.get("language", "en"))
    assert bool(read.question) == case.get("asks", False)
