"""The rules of marking, as plainly as they can be written."""

from collections import Counter


def plain_marks(guess, answer):
    unmatched = [theirs for ours, theirs in zip(guess, answer, strict=True) if ours != theirs]
    marks = ""
    for ours, theirs in zip(guess, answer, strict=True):
        if ours == theirs:
            marks += "c"
        elif ours in unmatched:
            unmatched.remove(ours)
            marks += "p"
        else:
            marks += "a"
    return marks


def plain_points(answer, played, rounds):
    """Each voter's points for each of their votes. `rounds` map voters to words, in order."""

    def knowledge(words):
        found, placed = Counter(), set()
        for word in words:
            marks = plain_marks(word, answer)
            found |= Counter(word[at] for at, mark in enumerate(marks) if mark != "a")
            placed |= {at for at, mark in enumerate(marks) if mark == "c"}
        return 10 * found.total() + 20 * len(placed)

    earned = {}
    for row, votes in enumerate(rounds):
        for position, (voter, word) in enumerate(votes.items()):
            known = [*played[:row], *(each[voter] for each in rounds[:row] if voter in each)]
            points = knowledge([*known, word]) - knowledge(known)
            points += 20 * (6 - row) * (word == answer and answer not in known)
            backing = word in list(votes.values())[:position]
            earned.setdefault(voter, []).append(points // 2 if backing else points)
    return earned
