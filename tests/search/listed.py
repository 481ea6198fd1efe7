"""Worlds with known words to trace."""

from crowdwords.search.paths import Box
from tests.search.finding import apart
from tests.search.worlds import World

# Three words of the dictionary, and one that only its host knows.
LISTED = ["otter", "badger", "heron", "zqxjv"]


class ListedWorld(World):
    """A world of the test's own. Its host's words lie near the origin, and recur further out."""

    @classmethod
    def planted(cls, server, words=LISTED, **body):
        return cls.create(server, words="\n".join(words), **body)

    def link(self, x=None, y=None, scale=44, base=None):
        view = "" if x is None else f"#{x},{y},{scale}"
        return f"{base or self.server.url}{self.path}{view}"

    def find(self, *words, box=(-16, -16, 32, 32)):
        """One path for each word, no two of which overlap."""
        found = []
        for word in words:
            paths = self.words(*box, among=[word])
            found.append(next(path for path in paths if path in apart([*found, path])))
        return found

    def rival_claims(self, *finds):
        """Returns the rival."""
        rival = self.server.player()
        for find in finds:
            body = {key: find[key] for key in ("x", "y", "steps")}
            self.call("POST", "/claims", rival["token"], body).raise_for_status()
        return rival

    def claimed(self, x=-128, y=-128):
        claims = self.get("/claims", x=x, y=y, width=256, height=256)["claims"]
        return sorted(claim["word"] for claim in claims)

    def erase(self, find):
        return self.host.erase(Box(find["x"], find["y"], 1, 1))
