from babel.messages import Catalog

from scripts.server_messages import faults, messages_in

SOURCE = """
t("Fine, {name}.", name=name)
t("Renamed {name}.", name=name)
t("Open {name}.", name=name)
t("Empty.")
t("New.")
plural("{count} word", "{count} words", 2)
"""


def test_the_check_finds_each_kind_of_fault(tmp_path):
    (tmp_path / "source.py").write_text(SOURCE)
    catalogue = Catalog(locale="de")
    catalogue.add("Fine, {name}.", "Gut, {name}.")
    catalogue.add("Renamed {name}.", "Umbenannt: {Name}.")
    catalogue.add("Open {name}.", "Offen: {name.")
    catalogue.add("Empty.", "")
    catalogue.add("Old.", "Alt.")
    catalogue.add(("{count} word", "{count} words"), ("Ein Wort", "{count} Wörter"))
    assert sorted(faults(catalogue, messages_in(tmp_path))) == [
        "missing: 'Empty.'",
        "missing: 'New.'",
        "placeholders differ: 'Open {name}.'",
        "placeholders differ: 'Renamed {name}.'",
        "unused: 'Old.'",
    ]
