"""What is written for editing reads back the same."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fpviz.core.transactions import Dataset
from fpviz.data.examples import examples
from fpviz.data.reader import read
from fpviz.data.text import as_text, join_items, split_items
from tests.oracles import FAULTS

AWKWARD = sorted(
    {item for fault in FAULTS.values() for row in fault["transactions"] for item in row}
)
PIECES = [*" ,;:|\t\n\"'“”{}[]()#%=-a1", "T1", "TID", "Items", "data", "Table 1", "min_sup"]
names = (
    st.sampled_from(AWKWARD)
    | st.text()
    | st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
)
lists = st.lists(names, max_size=4).map(tuple)


@st.composite
def datasets(draw):
    rows = draw(st.lists(lists, min_size=1, max_size=5).filter(any))
    ids = st.lists(names, min_size=len(rows), max_size=len(rows)).map(tuple)
    return Dataset(rows, draw(st.just(()) | ids))


@settings(max_examples=400)
@given(datasets())
def test_any_data_reads_back(data):
    found = read(as_text(data)).data
    assert (found.raw, found.ids) == (data.raw, data.ids)


@pytest.mark.parametrize("name", examples())
def test_the_examples_read_back_with_no_quote_or_note(name):
    data = examples()[name].problem.data
    reading = read(text := as_text(data))
    assert (reading.data.raw, reading.data.ids, reading.notes) == (data.raw, data.ids, ())
    assert '"' not in text


def test_the_text_is_what_a_user_would_type():
    rows = [("I1", "whole milk"), ("size:L", "a, b"), ()]
    assert (
        as_text(Dataset(rows, ("T100", "2", "ann")))
        == 'T100: I1, whole milk\n2: size:L, "a, b"\nann:'
    )
    assert as_text(Dataset(rows[:1])) == "{I1, whole milk}"


@pytest.mark.parametrize(
    ("text", "known", "expected"),
    [
        ("d,b,f", (), ("d", "b", "f")),
        (" d b  f", (), ("d", "b", "f")),
        ("{d, b, d}", (), ("d", "b", "d")),
        ("d b, f", "bdf", ("d", "b", "f")),
        ("whole milk, yogurt", (), ("whole milk", "yogurt")),
        ("\"whole milk\" 'a, b'", (), ("whole milk", "a, b")),
        ("whole milk", {"whole milk"}, ("whole milk",)),
        ("", (), ()),
    ],
)
def test_typed_lists(text, known, expected):
    assert split_items(text, set(known)) == expected


@settings(max_examples=300)
@given(lists)
def test_any_list_reads_back(items):
    assert split_items(join_items(items)) == split_items(join_items(items), items) == items
