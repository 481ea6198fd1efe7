import re

from hypothesis import given
from hypothesis import strategies as st

from crowdwords.players.names import generated_name
from crowdwords.players.tokens import Tokens, new_player
from crowdwords.words.decency import is_decent

TOKENS = Tokens("a secret")


def test_a_token_names_its_player_to_its_own_server_only():
    player = new_player()
    token = TOKENS.issue(player)
    assert re.fullmatch(r"[A-Za-z0-9._-]{1,256}", token)
    assert TOKENS.player_of(token) == player < 2**53
    assert Tokens("another secret").player_of(token) is None
    assert TOKENS.player_of("2" + token) is None


@given(st.text())
def test_other_text_is_no_token(text):
    assert TOKENS.player_of(text) is None


def test_names_never_change():
    assert generated_name(6597719003201712) == "Gentle Badger 8"
    assert generated_name(new_player(bot=True)).endswith(" Bot")


def test_every_pair_of_words_in_a_name_is_decent():
    names = {generated_name(player).rpartition(" ")[0] for player in range(0, 2 * 64 * 64, 2)}
    assert len(names) == 64 * 64
    assert [name for name in names if not is_decent(name)] == []
