import unittest

import cardmatch
from support import BOARD, python

try:
    import numpy as np
except ImportError:
    raise unittest.SkipTest("numpy is not installed") from None


class Arrays(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        positions = cardmatch.sample(10_000, seed=3)
        cls.expected = cardmatch.min_keys_many(positions)
        cls.rows = np.array([[*np.ravel(board), r, c] for board, r, c in positions])

    def test_every_type_and_layout_gives_the_answers_of_tuples(self):
        for dtype in "u1", "i1", ">i4", "i8", "f4", "f8", object:
            with self.subTest(dtype):
                answers = cardmatch.min_keys_many(self.rows.astype(dtype))
                self.assertEqual((answers.dtype, answers.tolist()), (np.int64, self.expected))
        self.assertEqual(cardmatch.min_keys_many(np.asfortranarray(self.rows)).tolist(), self.expected)
        self.assertEqual(cardmatch.min_keys_many(self.rows[::-3]).tolist(), self.expected[::-3])
        self.assertEqual(cardmatch.min_keys_many(self.rows[:0]).tolist(), [])

    def test_pictures_go_up_to_255(self):
        rows = self.rows.copy()
        rows[:, :16] = -rows[:, :16] % 256
        self.assertEqual(cardmatch.min_keys_many(rows).tolist(), self.expected)

    def test_a_number_that_no_byte_holds_is_refused_not_wrapped(self):
        for change in 256, -256, 0.5, np.nan, np.inf, 20:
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

    def test_numpy_is_imported_only_for_an_array(self):
        self.assertEqual(
            python("print(cardmatch.min_keys_many([(BOARD, 1, 0)]), 'numpy' in sys.modules)"), "[14] False\n"
        )
