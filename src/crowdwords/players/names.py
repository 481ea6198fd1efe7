"""Friendly names. A name follows from a player's id, so changing these lists renames everyone."""

from unicodedata import category, normalize

from crowdwords.players.tokens import is_bot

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
    """The same for any two names that differ only in letter case or invisible characters."""
    visible = "".join(each for each in normalize("NFKC", name) if category(each) != "Cf")
    return " ".join(visible.casefold().split())
