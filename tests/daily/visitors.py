"""Players of the daily word over plain HTTP, and a look into their server's database."""

from datetime import date

from sqlalchemy import func, select

from crowdwords.daily.tables import days
from crowdwords.settings import Settings
from crowdwords.storage.database import attach_database
from crowdwords.words.language import language
from tests.servers import bearer

PATH = "/api/daily/wordle"


class Visitor:
    def __init__(self, server, language="en", address=None):
        self.server = server
        self.language = language
        self.token = server.token()
        self.headers = bearer(self.token) | ({"X-Forwarded-For": address} if address else {})

    def get(self, path=PATH, **query):
        query = {"language": self.language, **query}
        return self.server.http.get(path, params=query, headers=self.headers)

    def post(self, word, **more):
        body = {"word": word, "language": self.language, **more}
        return self.server.http.post(PATH, json=body, headers=self.headers)

    def read(self, path=PATH, **query):
        return self.get(path, **query).raise_for_status().json()

    def play(self, *words, **more):
        """Returns the game after the last of the words."""
        return [self.post(word, **more).raise_for_status().json() for word in words][-1]


def refusal(response):
    return response.status_code, response.json()["error"]


def stored(server, query):
    settings = Settings(data=server.data, database=server.options.get("database"))
    with attach_database(settings) as database, database.engines.reading.begin() as link:
        return link.execute(query).all()


def rows_in(server, table):
    return stored(server, select(func.count()).select_from(table))[0][0]


def todays_words(server, code="en"):
    """Today's answer, and seven everyday words that are not the answer."""
    today = date.fromisoformat(Visitor(server, code).read()["date"]).toordinal()
    query = select(days.c.content).filter_by(game="wordle", language=code, day=today)
    spoken = language(code)
    answer = spoken.fold(stored(server, query)[0].content)
    return answer, [word for word in spoken.answers[::97] if word != answer][:7]
