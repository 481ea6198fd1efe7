"""The games that everyone plays alone, once a day, and then compares with the day's crowd."""
