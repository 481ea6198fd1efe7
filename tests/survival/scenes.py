"""A game of each kind in mid-play, and values that its calls accept."""

from dataclasses import dataclass, field

from tests.hosted import Hosted
from tests.search.routes.test_matches import free_words
from tests.search.worlds import World, paths_on
from tests.servers import bearer
from tests.wordle.rooms import Room

DATE = "2027-03-26"
ANIMALS = ["badger", "weasel", "otter"]
SAID = {"source": "youtube", "user": "7", "name": "Viewer", "text": "melon"}
_ANYWHERE = {
    "words": "lemon\tA fruit\npeach",
    "word": "crane",
    "steps": "rr",
    "action": "end",
    "game": "wordle",
    "nickname": "Mina",
    "team": 1,
    "messages": [SAID],
    "bans": [{"source": "youtube", "user": "8"}],
    "date": DATE,
    "starter": "farm",
    "width": 3,
    "height": 3,
    "x": 0,
    "y": 0,
    **dict.fromkeys(["lesson", "erasure", "report", "level", "hints", "ink"], 1),
    **dict.fromkeys(["tx", "ty", "board"], 0),
}


@dataclass
class Scene:
    place: Hosted
    player: dict
    values: dict = field(default_factory=dict)
    """A value that suits each parameter or field of this name."""

    def __post_init__(self):
        place = self.place
        ids = dict.fromkeys(["room", "world", "place", "code"], place.id)
        # The player whom the host bans or erases is another, so that this one can go on calling.
        self.values = _ANYWHERE | ids | {"game": self.game, "player": 12345} | self.values
        self.chat_key = place.call("POST", "/chat-key", place.key).json()["key"]

    @property
    def game(self):
        return self.place.host_class.game


def scenes_on(server):
    player, operator = server.player(), server.operator_key()
    token, people = player["token"], {"nicknames": True, "teams": 2}

    def room(action, **settings):
        return Scene(Room.create(server, **settings), player, {"action": action})

    def on_boards(action="end", **settings):
        world = World.create(server, **settings)
        board = world.get("/board", token)
        path = free_words(board)[0] if not board["puzzle"] else paths_on(board, ANIMALS)["otter"]
        return Scene(world, player, path | {"board": board["number"], "word": 0, "action": action})

    def endless(world, among=None):
        erased, held, *_ = world.free_words(among=among)
        world.claim_all(token, [erased])
        erasure = world.host.erase_player(player["id"])["id"]
        world.claim_all(token, [held])
        return Scene(world, player, held | {"erasure": erasure})

    stream = room("skip", words="lemon peach", chat_relay=True, instant=True, match_games=2)
    stream.place.host.act("skip")
    podium = on_boards("rematch", mode="match", words="lemon peach", **people)
    podium.place.host.act("end")
    return [
        Scene(Room(server, key=operator), player, {"action": "pause"}),
        room("start", words="lemon\nextraordinary\nowl", preset="classroom", **people),
        room("clue", words="яблоко груша", language="other", match_games=1),
        stream,
        endless(World(server, key=operator)),
        endless(World.create(server, words="años piña", language="es"), ["años", "piña"]),
        on_boards(chat_relay=True, **people),
        on_boards("homework", mode="puzzle", words=" ".join(ANIMALS), clues_only=True, seconds=600),
        podium,
    ]


def daily_values(server, token):
    """Starts the daily puzzle, and returns a path that it hides."""
    path, headers = "/api/daily/search", bearer(token)
    server.http.post(f"{path}/start", headers=headers)
    game = server.http.post(f"{path}/hints", json={"word": 0, "hints": 2}, headers=headers).json()
    word = game["words"][0]["word"]
    return paths_on({"x": 0, "y": 0, "rows": game["rows"]}, [word])[word]
