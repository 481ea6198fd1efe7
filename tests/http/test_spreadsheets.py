import csv
import io

from crowdwords.http.spreadsheets import csv_lines, csv_times, defused


def test_any_text_is_read_back_as_one_cell_and_never_as_a_formula():
    plain = ["", 'a "b", c; d', "two\r\nlines", '",=1', "año"]
    formulas = ["=1+1", "+1", "-1", "@A1", "\t=1", "\r=1"]
    line = csv_lines([[*map(defused, plain + formulas)]]).decode()
    read = list(csv.reader(io.StringIO(line, newline="")))
    assert read == [plain + [f"'{each}" for each in formulas]]


def test_times_keep_their_order_and_are_rounded_to_the_second():
    day, start = "1970-01-02T00:00:01+00:00", "1970-01-01T00:00:00+00:00"
    assert csv_times([86_400.6, 0, 86_401]) == [day, start, day]
    assert csv_times([]) == []
