import pytest

from crowdwords.chat import guess_in
from crowdwords.chat.twitch import channel_name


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


@pytest.mark.parametrize("text", ["crane", " CRANE ", "crâne", "crane \U000e0000", "crane \u034f"])
def test_a_single_word_is_a_guess_unless_the_command_is_required(text):
    assert guess_in(text, command_only=False) == "crane"
    assert guess_in(text, command_only=True) is None
    assert guess_in(f"!Guess {text}", command_only=True) == "crane"
    assert guess_in(f"!guess {text}", command_only=False) == "crane"


@pytest.mark.parametrize(
    "text", ["", "try crane", "!crane", "!guess", "!guess a b", "cr4ne", "кран"]
)
def test_other_messages_are_not_guesses(text):
    assert guess_in(text, command_only=False) is None
