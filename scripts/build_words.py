"""Builds the word lists that ship with the package, by the recipe in wordlists/README.md.

Its arguments are the codes of the languages to build. Without any, it builds them all.
"""

import sys
from itertools import islice

from wordfreq import iter_wordlist
from words import english, inflected, wordnet
from words.files import CURATED, curated, write

from crowdwords.words.language import ENGLISH, Language, language, language_codes


def measure(built: Language) -> None:
    """Saves the 1,000 commonest five-letter words for the tests, and says which are refused."""
    aside = built.blocked | curated(built.code, "names")
    words = dict.fromkeys(map(built.fold, iter_wordlist(built.code)))
    fives = (word for word in words if len(word) == 5 and built.can_spell(word))
    commonest = sorted(islice((word for word in fives if word not in aside), 1000))
    write(CURATED / built.code / "commonest.txt", commonest)
    refused = [word for word in commonest if word not in built.dictionary]
    print(f"{built.name} refuses {len(refused)} of them: {' '.join(refused)}")


def main() -> None:
    for each in map(language, sys.argv[1:] or language_codes()):
        if each is ENGLISH:
            english.build()
            wordnet.build()
        else:
            inflected.build(each)
        measure(each)


if __name__ == "__main__":
    main()
