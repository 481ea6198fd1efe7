"""Friendly names. A name follows from a player's id, so changing these lists renames everyone."""

import re
from functools import cache

from crowdwords.players.tokens import is_bot
from crowdwords.words.decency import is_decent
from crowdwords.words.look_alikes import as_latin, prototype, visible

UNNAMED_VIEWER = "Someone in chat"

_ADJECTIVES = """
    Amber Azure Bold Bouncy Brave Breezy Bright Brisk Calm Cheery Clever Cosmic Cosy Crafty Curious
    Dapper Daring Dreamy Eager Early Fancy Fleet Fluffy Frosty Gentle Glad Golden Grand Happy Hardy
    Hazel Honest Jaunty Jazzy Jolly Keen Kind Lively Lucky Lunar Mellow Merry Mighty Minty Misty
    Nifty Nimble Noble Peppy Plucky Polar Polite Quick Quiet Rapid Rosy Silver Snappy Solar Sunny
    Swift Tidy Witty Zesty
""".split()  # noqa: SIM905

_ANIMALS = """
    Alpaca Badger Bison Bobcat Camel Condor Crane Cricket Dingo Dolphin Eagle Egret Elk Emu Falcon
    Ferret Finch Fox Gazelle Gecko Goose Heron Ibex Ibis Iguana Jaguar Koala Lark Lemur Lion Llama
    Lynx Magpie Marmot Moose Narwhal Newt Ocelot Orca Osprey Otter Owl Panda Parrot Pelican Penguin
    Puffin Puma Quail Quokka Rabbit Raven Robin Salmon Seal Stork Swan Tapir Tiger Toucan Turtle
    Walrus Wombat Zebra
""".split()  # noqa: SIM905

# Some numbers read as a joke or a slogan beside a name.
_NUMBERS = [number for number in range(2, 100) if number not in (14, 18, 69, 88)]


def generated_name(player: int) -> str:
    rest, adjective = divmod(player >> 1, len(_ADJECTIVES))
    rest, animal = divmod(rest, len(_ANIMALS))
    ending = "Bot" if is_bot(player) else _NUMBERS[rest % len(_NUMBERS)]
    return f"{_ADJECTIVES[adjective]} {_ANIMALS[animal]} {ending}"


def comparable_name(name: str) -> str:
    """The same for names that differ only in letter case, invisible characters or look-alikes.

    It is stored, so a change to it needs a migration. Since "I" passes for "l", so does "i".
    """
    latin = as_latin(name)
    if any(each.isalpha() and not each.isascii() for each in latin):
        # A Greek capital and its small letter can pass for different Latin ones.
        latin = as_latin(visible(name).casefold())
    shapes = "".join(map(prototype, latin.casefold().replace("i", "l"))).casefold()
    return " ".join(shapes.replace("l\N{COMBINING DOT ABOVE}", "l").split())


def may_be_shown(name: str) -> bool:
    """False for a rude name, and for one that passes for a name that the server gives."""
    return is_decent(name) and not _given_names().fullmatch(comparable_name(name))


@cache
def _given_names() -> re.Pattern[str]:
    def any_of(*names: object) -> str:
        return f"(?:{'|'.join(comparable_name(str(name)) for name in names)})"

    generated = f"{any_of(*_ADJECTIVES)} {any_of(*_ANIMALS)} {any_of('Bot', *range(100))}"
    return re.compile(rf"\W*(?:{generated}|{any_of(UNNAMED_VIEWER)})\W*")
