"""Refusals and spreadsheets in the language that a request asks for."""

import pytest

from tests.wordle.rooms import Room


def ask(server, method, path, key=None, body=None, language="de-DE,de;q=0.9,en;q=0.8"):
    headers = {"Accept-Language": language} if language else {}
    headers |= {"Authorization": f"Bearer {key}"} if key else {}
    return server.http.request(method, path, headers=headers, json=body)


def test_a_refusal_keeps_its_code_in_every_language(server):
    replies = [
        ask(server, "GET", "/api/wordle/aaaaaaaaa", language=language).json()
        for language in ("de", None, "nl")
    ]
    english = {"error": "not_found", "message": "There is no room with that code."}
    assert (
        replies == [english | {"message": "Es gibt keinen Raum mit diesem Code."}] + [english] * 2
    )


def test_a_referees_refusal_is_in_the_language_of_each_caller(server):
    room = Room.create(server)
    path = f"/api/wordle/{room.id}/actions/close"
    replies = [ask(server, "POST", path, room.key, language=each) for each in ("de", "en")]
    assert [each.json()["message"] for each in replies] == [
        "Noch hat niemand abgestimmt.",
        "Nobody has voted yet.",
    ]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"title": "x" * 81}, "title: Der Text darf höchstens 80 Zeichen haben"),
        ({"vote_seconds": 0}, "vote_seconds: Der Wert muss mindestens"),
        ({"twitch_channel": "no such!"}, "twitch_channel: Das ist kein Twitch-Kanal."),
    ],
)
def test_a_forms_faults_are_translated(server, body, message):
    reply = ask(server, "POST", "/api/wordle", body=body).json()
    assert reply["error"] == "invalid"
    assert reply["message"].startswith(message)


def test_a_spreadsheets_headings_are_translated(server):
    room = Room.create(server)
    path = f"/api/wordle/{room.id}/history.csv"
    assert '"Spiel","Beendet am"' in ask(server, "GET", path, room.key).text
    assert '"game","ended_at"' in ask(server, "GET", path, room.key, language=None).text
