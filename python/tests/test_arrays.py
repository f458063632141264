import contextlib
import io
import re
import unittest
from pathlib import Path

import cardmatch
from support import BOARD, python

try:
    import numpy as np
except ImportError:
    raise unittest.SkipTest("numpy is not installed") from None


class Arrays(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.positions = positions = cardmatch.sample(10_000, seed=3)
        cls.expected = cardmatch.min_keys_many(positions)
        cls.rows = np.array([[*np.ravel(board), r, c] for board, r, c in positions])

    def test_every_type_and_layout_gives_the_answers_of_tuples(self):
        for dtype in "u1", "i1", ">i4", "i8", "f4", "f8", np.longdouble, object:
            with self.subTest(dtype):
                answers = cardmatch.min_keys_many(self.rows.astype(dtype))
                self.assertEqual((answers.dtype, answers.tolist()), (np.int64, self.expected))
        self.assertEqual(cardmatch.min_keys_many(np.asfortranarray(self.rows)).tolist(), self.expected)
        self.assertEqual(cardmatch.min_keys_many(self.rows[::-3]).tolist(), self.expected[::-3])
        self.assertEqual(cardmatch.min_keys_many(self.rows[:0]).tolist(), [])

    def test_each_array_holds_what_the_list_does(self):
        forms = [[*np.ravel(board), r, c] for board, r, c in cardmatch.canonical_many(self.positions)]
        for array, expected in [
            (cardmatch.sample_array(10_000, seed=3), self.rows.tolist()),
            (cardmatch.min_keys_after_many(self.rows), cardmatch.min_keys_after_many(self.positions)),
            (cardmatch.canonical_many(self.rows), forms),
        ]:
            self.assertEqual((array.dtype, array.tolist()), (np.int64, expected))
        self.assertEqual(cardmatch.min_keys_after_many(self.rows[:0]).shape, (0, 9))
        self.assertEqual(cardmatch.sample_array(0).shape, (0, 18))

    def test_a_masked_number_is_refused(self):
        rows = np.ma.array(self.rows, mask=False)
        self.assertEqual(cardmatch.min_keys_many(rows).tolist(), self.expected)
        rows[9000, 6] = np.ma.masked
        with self.assertRaisesRegex(ValueError, r"^positions\[9000\]: board\[1\]\[2\] .* masked"):
            cardmatch.min_keys_many(rows)
        self.assertRaisesRegex(ValueError, "masked", cardmatch.min_keys, rows[9000, :16].reshape(4, 4), 0, 0)
        self.assertRaisesRegex(ValueError, "masked", cardmatch.min_keys, BOARD, np.ma.masked, 0)

    def test_pictures_go_up_to_255(self):
        rows = self.rows.copy()
        rows[:, :16] = -rows[:, :16] % 256
        self.assertEqual(cardmatch.min_keys_many(rows).tolist(), self.expected)

    def test_a_number_that_no_byte_holds_is_refused_not_wrapped(self):
        for change in 256, -256, 0.5, np.nan, np.inf, 20, np.longdouble(0.5):
            for column in 0, 17:
                rows = self.rows.astype(type(change))
                rows[9000, column] += change
                with self.subTest(change), self.assertRaisesRegex(ValueError, r"^positions\[9000\]: "):
                    cardmatch.min_keys_many(rows)

    def test_another_shape_is_refused(self):
        for array in self.rows[0], self.rows[:, :16], self.rows.T, self.rows.astype(bool):
            with self.assertRaisesRegex(ValueError, "N x 18"):
                cardmatch.min_keys_many(array)

    def test_one_position_may_be_made_of_arrays(self):
        self.assertEqual(cardmatch.min_keys(np.array(BOARD), np.int8(1), np.int64(0)), 14)
        self.assertEqual(cardmatch.min_keys(np.array(BOARD, np.longdouble), np.longdouble(1), 0.0), 14)

    def test_numpy_is_imported_only_for_an_array(self):
        self.assertEqual(
            python("print(cardmatch.min_keys_many([(BOARD, 1, 0)]), 'numpy' in sys.modules)"), "[14] False\n"
        )


def images(board):
    """Return a board's rotations and mirror images, each with a card's first cell for its picture."""
    turned = [np.rot90(side, turns).ravel().tolist() for side in (board, board.T) for turns in range(4)]
    return {tuple(cells.index(picture) if picture else -1 for picture in cells) for cells in turned}


class Recipe(unittest.TestCase):
    def test_the_manual_keeps_test_boards_out_of_training_and_scores_its_agent(self):
        manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
        (code,) = [block for block in re.findall("```python\n(.*?)```", manual, re.DOTALL) if "def agent" in block]
        made = {}
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, made)
        self.assertIn(f"  # {printed.getvalue()}", code)
        train, test = ({min(images(p[:16].reshape(4, 4))) for p in made[part]} for part in ("train", "test"))
        self.assertTrue(train and test and train.isdisjoint(test))
        spare = [len(made["agent"](*game)) - cardmatch.min_keys(*game) for game in made["games"]]
        self.assertEqual(made["lost"], spare)
