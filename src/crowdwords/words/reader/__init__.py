"""Reads a host's own word list, in two steps.

First `files`, `lines` and `tables` turn any file or paste into a table. Then `columns` chooses its
words and clues by `evidence`, and `wordlist` judges each word. Whatever is set aside is named.
"""

from crowdwords.words.reader.files import text_of
from crowdwords.words.reader.tables import Role
from crowdwords.words.reader.wordlist import Reading, Skipped, WordList, read_list

__all__ = ["Reading", "Role", "Skipped", "WordList", "read_list", "text_of"]
