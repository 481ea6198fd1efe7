import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdwords.players.names import comparable_name, generated_name, may_be_shown


@pytest.mark.parametrize(
    ("name", "alike"),
    [
        *(("Mina", f"Mina{each}") for each in "\ufe0f\u200b\u034f\u2800\u180b\U000e0100"),
        ("Mina", "M\u0456na"),
        ("Mina", "\u039c\u0399\u039d\u0391"),
        ("Mina", "\u041cin\u0430"),
        ("Mina", "\uff2d\U0001d422na"),
        ("Mina", "Mi\u0307na"),
        ("Mina", "M\u0131na"),
        ("Mina", "rnina"),
        ("Alice", "AIice"),
        ("Tom", "T0M"),
        ("Tom", "\u0422\u043e\u043c"),
        ("Zoë", "Zo\u0451"),
        ("José", "Jose\u0301"),
        ("Борис", "БОРИС"),
        ("Ελένη", "ΕΛΈΝΗ"),
        ("Strauß", "STRAUSS"),
    ],
)
def test_names_that_look_alike_are_one_name(name, alike):
    assert comparable_name(name) == comparable_name(alike)


def test_different_names_stay_apart():
    names = [
        "Mina",
        "Nina",
        "Mína",
        "Mina B",
        "Mina 2",
        "Мина",
        "Маша",
        "李明",
        "李朋",
        "علي",
        "عمر",
    ]
    assert len(set(map(comparable_name, names))) == len(names)


@given(st.integers(0, 2**53))
def test_nobody_can_take_a_generated_name(player):
    name = generated_name(player)
    for form in name, name.upper(), name.replace("a", "\u0430") + "\ufe0f", f"{name}.":
        assert not may_be_shown(form)


def test_only_the_servers_own_forms_are_kept_back():
    assert not may_be_shown("someone in ch\u0430t")
    assert all(map(may_be_shown, ["Brisk Otter", "Hazel Fox", "Robin 7", "Someone"]))
