import unittest

import cardmatch
from support import BOARD, as_row, command, states_along_games

try:
    import numpy as np
    import pandas as pd
    import polars as pl
except ImportError:
    raise unittest.SkipTest("pandas or polars is not installed") from None

CELLS = [f"cell{i}" for i in range(16)]
EXAMPLE = dict(zip(CELLS, sum(BOARD, [])))


def frames(columns):
    """Return the same columns in each kind of frame."""
    labelled = pd.DataFrame(columns)
    labelled.index = labelled.index[::-1] + 0.5  # rows count by order, whatever their labels
    return [labelled, labelled.convert_dtypes(), labelled.to_records(index=False), pl.DataFrame(columns)]


def one_row(**fields):
    return frames({name: [value] for name, value in fields.items()})


class Frames(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.states = states_along_games(500) * 34  # more than a batch
        cls.rows = np.array([as_row(state) for state in cls.states])
        cls.numbers = dict(zip([*CELLS, "r", "c", "face_up_row", "face_up_col"], cls.rows.T.tolist()))
        cls.whole = dict(zip(cardmatch.State._fields, map(list, zip(*cls.states))))

    def assert_read_as(self, frame, rows):
        with self.subTest(type(frame)):
            np.testing.assert_array_equal(cardmatch.press_many(frame, [-1] * len(rows))[:, : rows.shape[1]], rows)
            np.testing.assert_array_equal(cardmatch.canonical_many(frame), cardmatch.canonical_many(rows))

    def test_the_example_with_its_column_before_its_row(self):
        for frame in one_row(**EXAMPLE, c=0, r=1):
            self.assertEqual(cardmatch.min_keys_many(frame).tolist(), [14])
            self.assertEqual(cardmatch.solve_many(frame).shape, (1, 14))

    def test_columns_may_come_in_any_order_and_among_others(self):
        columns = {"player": ["a,\n#"] * len(self.rows), **dict(sorted(self.numbers.items()))}
        for frame in frames(columns):
            self.assert_read_as(frame, self.rows)

    def test_a_blank_card_is_none(self):
        blank = {name: [None if n < 0 else n for n in column] for name, column in self.numbers.items()}
        for frame in frames(blank):
            self.assert_read_as(frame, self.rows)

    def test_a_column_may_hold_a_whole_board(self):
        for frame in frames({"# note": ["a,\n#"] * len(self.rows), **self.whole}):
            self.assert_read_as(frame, self.rows)
        texts = {"c": self.whole["c"][:50], "r": self.whole["r"][:50], "Grid": list(map(str, self.whole["board"][:50]))}
        for frame in frames(texts):
            self.assert_read_as(frame, self.rows[:50, :18])
        nested = np.array([(0, 1, BOARD)], [("c", "u1"), ("r", "u1"), ("board", "f4", (4, 4))])
        self.assertEqual(cardmatch.min_keys_many(nested).tolist(), [14])

    def test_numbered_columns_count_by_order(self):
        unnamed = np.rec.fromarrays(self.rows.T)
        for frame in pd.DataFrame(self.rows), pl.DataFrame(self.rows, orient="row"), unnamed:
            self.assert_read_as(frame, self.rows)
        self.assert_read_as(pd.DataFrame(self.rows[:, :18], columns=range(1, 19)), self.rows[:, :18])
        for width in 0, 19:
            self.assertRaisesRegex(ValueError, "18 or 20", cardmatch.min_keys_many, pd.DataFrame(self.rows[:, :width]))
        shuffled = pd.DataFrame(self.rows).rename(columns=str).sort_index(axis=1)
        self.assertRaisesRegex(ValueError, "out of order", cardmatch.min_keys_many, shuffled)

    def test_names_are_taken_or_refused_as_by_the_command(self):
        statuses = set()
        for names in ["Col", "Row"], ["start_c", "start_r"], ["x", "y"], ["r", "r"], ["c", "r", "flipped"], ["a", "b"]:
            frame = pd.DataFrame([[*EXAMPLE.values(), 0, 1, 1][: 16 + len(names)]], columns=CELLS + names)
            said = command("query", stdin=frame.to_csv(index=False))
            statuses.add(said.returncode)
            with self.subTest(names):
                if said.returncode == 0:
                    self.assertEqual(cardmatch.min_keys_many(frame).tolist(), [int(said.stdout)])
                else:
                    self.assertRaises(ValueError, cardmatch.min_keys_many, frame)
        self.assertEqual(statuses, {0, 2})

    def test_a_bad_row_is_named_by_its_index(self):
        for columns, name, value in [
            (self.numbers, "cell3", None),
            (self.numbers, "r", 4),
            (self.numbers, "face_up_row", 255),
            (self.whole, "board", None),
            (self.whole, "c", 4),
        ]:
            column = columns[name].copy()
            column[16_900] = value
            for frame in frames({**columns, name: column}):
                with self.subTest(name), self.assertRaisesRegex(ValueError, r"^positions\[16900\]: "):
                    cardmatch.min_keys_many(frame)
        for frame in one_row(**EXAMPLE, r=True, c=0):
            self.assertRaisesRegex(ValueError, "not a number", cardmatch.min_keys_many, frame)

    def test_keys_may_be_a_column(self):
        for frame in frames({"board": [BOARD] * 2, "r": [1, 1], "c": [0, 0], "keys": ["left enter", "enter"]}):
            self.assertEqual(cardmatch.losses_many(frame, frame["keys"]), [[1, 0], [0]])
            self.assertEqual(cardmatch.press_many(frame, frame["r"])[:, 16].tolist(), [2, 2])
