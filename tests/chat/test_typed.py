import pytest

from crowdwords.chat import RANK, request_in
from crowdwords.chat.twitch import channel_name
from crowdwords.words.language import ENGLISH, language


@pytest.mark.parametrize(
    "text",
    [
        "some_one1",
        " Some_One1\n",
        "@some_one1",
        "#some_one1",
        "twitch.tv/some_one1",
        "https://www.twitch.tv/Some_One1/",
        "https://m.twitch.tv/some_one1/home?tt_content=channel#top",
        "https://www.twitch.tv/some_one1/clip/FunnyClip",
        "https://www.twitch.tv/popout/some_one1/chat?popout=",
        "https://www.twitch.tv/popout/moderator/some_one1/chat",
        "https://www.twitch.tv/embed/some_one1/chat?parent=example.org",
        "https://dashboard.twitch.tv/u/some_one1/stream-manager",
        "https://player.twitch.tv/?channel=some_one1&parent=example.org",
    ],
)
def test_channel_name(text):
    assert channel_name(text) == "some_one1"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "two words",
        "one,#two",
        "name\r\nPART #other",
        "x" * 26,
        "twitch.tv",
        "https://www.twitch.tv/",
        "https://www.twitch.tv/videos/123",
        "https://clips.twitch.tv/FunnyClip",
        "https://twitch.tv.example.org/name",
        "https://[/name",
    ],
)
def test_anything_else_is_refused_with_advice(text):
    with pytest.raises(ValueError, match="Type its name"):
        channel_name(text)


def guess_in(text, command_only=False, spoken=ENGLISH):
    return request_in(text, spoken, command_only)


@pytest.mark.parametrize(
    "text",
    [
        *("crane", " CRANE ", "crâne", "crane \U000e0000", "crane \u034f"),
        *(
            "Crane!",
            "crane?",
            "crane...",
            '"crane"',
            "¡crane!",
            "crane 🎉",
            "crane🎉",
            "crane :)",
            "crane :face-blue-smiling::yt:",
            "[emote:37226:KEKW] crane",
        ),
    ],
)
def test_a_single_word_is_a_guess_unless_the_command_is_required(text):
    assert guess_in(text, command_only=False) == "crane"
    assert guess_in(text, command_only=True) is None
    assert guess_in(f"!Guess {text}", command_only=True) == "crane"
    assert guess_in(f"!guess {text}", command_only=False) == "crane"
    assert guess_in(f"@some_one !guess {text}", command_only=True) == "crane"
    assert guess_in(f"@some_one {text}", command_only=False) == "crane"


@pytest.mark.parametrize(
    "text",
    [
        *("", "try crane", "!crane", "!guess", "!guess a b", "cr4ne", "кран", "@crane", "rank it"),
        *("crane, maybe?", "it's crane", "crane/slate", "don't", "@someone is it crane", "!" * 500),
    ],
)
def test_other_messages_are_not_guesses(text):
    assert guess_in(text) is None


def test_a_guess_is_in_the_games_letters():
    assert guess_in("¡AÑOS!", spoken=language("es")) == "años"
    assert guess_in("Straße", spoken=language("de")) == "strasse"
    assert guess_in("Γάτα;", spoken=language("other", "αγτ")) == "γατα"


def test_a_viewer_asks_for_their_rank():
    assert guess_in("!rank") == guess_in("@someone !Rank?", command_only=True) == RANK
    assert guess_in("rank") == "rank"
