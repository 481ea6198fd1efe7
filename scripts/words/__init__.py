"""The parts of `build_words.py`."""
