"""What clients are shown as JSON. docs/protocol-search.md explains the fields."""

from dataclasses import dataclass

from crowdwords.chat import ChatStatus
from crowdwords.places.match import MatchPhase
from crowdwords.search.grid import GridSpec
from crowdwords.search.puzzles import Difficulty


@dataclass
class Claimed:
    x: int
    y: int
    steps: str
    word: str


@dataclass
class Drawn(Claimed):
    ink: int | None
    serial: int


@dataclass
class Find(Drawn):
    player: int
    name: str
    at: int
    points: int
    first: bool
    hinted: bool


@dataclass
class FindInDetail(Find):
    times: int


@dataclass
class Totals:
    words: int
    letters: int
    distinct: int
    finders: int


@dataclass
class Progress:
    found: int
    total: int
    version: int


@dataclass
class MatchClock:
    number: int
    phase: MatchPhase
    seconds: int
    ms_left: int | None


@dataclass
class ChatPlay:
    twitch_channel: str
    chat_relay: bool
    chat_command: bool
    stream_delay_seconds: float
    level: int
    best_level: int
    target: int
    points: int
    is_overtime: bool


@dataclass
class BoardFind(Claimed):
    name: str
    team: int | None
    points: int


@dataclass
class BoardPlayer:
    name: str
    team: int | None
    points: int | None


@dataclass
class FirstLetter:
    x: int
    y: int
    letter: str


@dataclass
class PuzzleWord:
    word: str | None
    spelling: str | None
    clue: str | None
    length: int
    found: bool
    hinted: bool
    first: FirstLetter | None


@dataclass
class PuzzleWords:
    words: list[PuzzleWord]
    difficulty: Difficulty
    clues_only: bool
    part: int
    parts: int
    found: int
    total: int
    points: int
    hint_cost: int
    outdated: bool


@dataclass
class PuzzleSettings:
    difficulty: Difficulty
    clues_only: bool
    homework: bool
    answers_shown: bool


@dataclass
class Ribbon:
    x: int
    y: int
    steps: str


@dataclass
class PupilProgress:
    id: int
    name: str
    team: int | None
    present: bool
    found: int
    total: int
    points: int
    outdated: bool
    width: int
    height: int
    ribbons: list[Ribbon]


@dataclass
class MatchBoard:
    number: int
    match: int
    group: int
    x: int
    y: int
    rows: list[str]
    done: bool
    finds: list[BoardFind]
    players: list[BoardPlayer]
    listed: list[str]
    puzzle: PuzzleWords | None


@dataclass
class MissedWord(Claimed):
    points: int
    board: int


@dataclass
class WorldStatus:
    id: str
    title: str
    language: str
    epoch: str
    frozen: bool
    locked: bool
    nicknames: bool
    hide_code: bool
    strict_words: bool
    teams: int
    match: MatchClock | None
    chat: ChatPlay | None
    puzzle: PuzzleSettings | None
    names_version: int
    players: int
    moderated: int
    bonuses_moved: int
    reports: int
    reports_version: int
    totals: Totals
    checklist: Progress | None
    recent: list[Find]


@dataclass
class Description(WorldStatus):
    grid: GridSpec
    spellings: dict[str, str]
    planets: list[str]


@dataclass
class HostStatus(WorldStatus):
    chat_status: ChatStatus
    words: list[str]
    clues: dict[str, str]
    spellings: dict[str, str]


@dataclass
class Leader:
    rank: int | None
    player: int
    name: str
    score: int
    words: int
    firsts: int


@dataclass
class Leaderboard:
    leaders: list[Leader]
    totals: Totals


@dataclass
class Badge:
    id: str
    title: str | None
    description: str | None
    hidden: bool
    earned: bool


@dataclass
class Scorecard(Leader):
    planets: list[str]
    achievements: list[Badge]


@dataclass
class ListedWord:
    word: str
    clue: str | None
    has_clue: bool
    revealed: bool
    times: int
    find: Find | None


@dataclass
class FinderTotal:
    player: int
    name: str
    words: int


@dataclass
class Summary:
    started_at: int
    finished_at: int
    finders: list[FinderTotal]


@dataclass
class Checklist(Progress):
    words: list[ListedWord]
    summary: Summary | None
    since: int
    finders: list[FinderTotal] | None


@dataclass
class Area:
    x: int
    y: int
    width: int
    height: int


@dataclass
class Erasure:
    id: int
    at: int
    box: Area | None
    player: int | None
    name: str | None
    erased: int
    undone: bool
    restored: int


@dataclass
class SpotReport:
    id: int
    x: int
    y: int
    note: str
    rude_note: str | None
    player: int
    name: str
    at: int
