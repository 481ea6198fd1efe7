"""Everything that an operator can set. Each is an option and a CROWDWORDS_* variable."""

from pathlib import Path
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import AnyHttpUrl, Field, IPvAnyNetwork, SecretStr, TypeAdapter, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from crowdwords.errors import SetupError


def _own_folder() -> Path:
    try:
        return user_data_path("crowdwords")
    except RuntimeError:
        raise SetupError("This account has no home folder. Set CROWDWORDS_DATA.") from None


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CROWDWORDS_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    host: str = Field("127.0.0.1", description="Address to listen on; 0.0.0.0 lets others in.")
    port: int = Field(8000, ge=0, le=65535, description="Port to listen on; 0 picks a free one.")
    data: Path = Field(
        default_factory=_own_folder,
        description="Folder for the SQLite database. Default: your account's data folder",
    )
    public_url: str | None = Field(None, description="The address in join links and QR codes.")
    language: str = Field("en", description="Language of the public games, for a new installation.")
    site_name: str = Field(
        "Crowdwords", min_length=1, max_length=40, description="The home page's heading."
    )
    welcome: str | None = Field(None, max_length=200, description="A line under that heading.")
    time_zone: str | None = Field(
        None,
        description="Where midnight starts a new day, as in Europe/Paris. Default: the system's",
    )
    vote_seconds: float = Field(10, ge=0.1, le=300, description="Voting time in the room main.")
    cooldown_seconds: float = Field(10, ge=0, le=300, description="Time between games in main.")
    no_creation: bool = Field(False, description="Only the operator creates rooms and worlds.")

    database: str | None = Field(None, repr=False, description="A postgresql:// URL.")
    nats: str | None = Field(None, repr=False, description="nats:// URLs, separated by commas.")
    workers: int = Field(1, ge=1, description="Processes; more than one needs both of the above.")
    metrics_port: int | None = Field(
        None, ge=1, le=65535, description="Serve Prometheus metrics here; one port a worker."
    )
    metrics_host: str = Field("127.0.0.1", description="Address for the metrics port.")
    trusted_proxies: str = Field(
        "127.0.0.0/8,::1", description="Networks whose X-Forwarded-For counts, separated by commas."
    )

    twitch_url: str = Field("wss://irc-ws.chat.twitch.tv:443", description="Twitch's chat server.")
    twitch_login: str | None = Field(None, description="Account that reads chat, if not anonymous.")
    twitch_token: SecretStr | None = Field(None, description="That account's chat:read token.")

    no_rate_limits: bool = Field(False, description="Lift player and address limits, to benchmark.")
    message_bytes: int = Field(1024, ge=1024, description="Largest socket message from a client.")
    # 5,000 words with clues of 200 characters need about 1,060 kB.
    body_bytes: int = Field(1280 * 1024, ge=1024, description="Largest HTTP body.")
    request_seconds: float = Field(20, gt=0, description="Time allowed for sending a request.")
    list_words: int = Field(5000, ge=1, description="Most words in a host's list.")
    votes_per_second: float = Field(5, gt=0, description="One player's votes.")
    vote_burst: int = Field(10, ge=1, description="One player's votes at once.")
    claims_per_second: float = Field(1, gt=0, description="One player's claims.")
    claim_burst: int = Field(20, ge=1, description="One player's claims at once.")
    address_sockets: int = Field(2000, ge=1, description="One address's open sockets.")
    address_chunks: int = Field(
        10_000, ge=256, description="Word search chunks that one address may keep in memory."
    )
    address_tokens_per_second: float = Field(1, gt=0, description="One address's new tokens.")
    address_token_burst: int = Field(1500, ge=1, description="One address's new tokens at once.")
    address_claims_per_second: float = Field(10, gt=0, description="One address's claims in main.")
    address_creations_per_hour: int = Field(
        120, ge=1, description="One address's new rooms and worlds."
    )
    address_daily_games: int = Field(
        5000, ge=1, description="Daily games that one address starts in a day."
    )
    address_stored_megabytes: int = Field(200, ge=1, description="What one address stores a day.")
    address_memory_megabytes: int = Field(
        150, ge=1, description="One address's open games and uploads."
    )
    address_wrong_guesses: int = Field(
        5000, ge=1, description="One address's non-words an hour, in a game with a host's list."
    )
    address_voters: int = Field(25, ge=1, description="One address's voters in a round of main.")

    @field_validator("public_url")
    @classmethod
    def _site_root(cls, text: str | None) -> str | None:
        if text is None:
            return None
        url = AnyHttpUrl(text) if "://" in text else None
        if not url or url.path != "/" or url.query or url.fragment or url.username:
            raise ValueError("give only the scheme and host, as in https://words.example.org")
        return str(url).rstrip("/")

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        try:
            return name and ZoneInfo(name).key
        except (LookupError, ValueError, OSError):
            raise ValueError("give a zone's name, as in America/New_York or UTC") from None

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, text: str) -> str:
        networks = TypeAdapter(list[IPvAnyNetwork]).validate_python(text.replace(",", " ").split())
        return ",".join(map(str, networks))
