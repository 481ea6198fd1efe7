"""Players of the daily puzzle over plain HTTP, who know the starter lists as a person might."""

from crowdwords.words.language import language
from tests.daily.visitors import Visitor
from tests.search.finding import Letters

PATH = "/api/daily/search"


def solution(game):
    """A path for each hidden word, found from the theme and the letters alone."""
    [theme] = [s for s in language(game["language"]).starters.values() if s.title == game["theme"]]
    paths = Letters(game["rows"]).find(*(entry.word for entry in theme.entries))
    return list({path["word"]: path for path in paths}.values())


class Solver(Visitor):
    def game(self, **query):
        return self.read(PATH, **query)

    def send(self, call, body=None, server=None, **more):
        body = {"language": self.language, **(body or {}), **more}
        return (server or self.server).http.post(PATH + call, json=body, headers=self.headers)

    def move(self, call, body=None, **more):
        return self.send(call, body, **more).raise_for_status().json()

    def solve(self, **date):
        """Starts if need be, and returns the finished game."""
        for path in solution(self.move("/start", **date)):
            self.send("/finds", path, **date)
        game = self.game(**date)
        assert game["finished"]
        return game
