import contextlib
import io
import re
import tracemalloc
import unittest
from pathlib import Path

import cardmatch
from support import BOARD, as_row, python, states_along_games

try:
    import numpy as np
except ImportError:
    raise unittest.SkipTest("numpy is not installed") from None


class Arrays(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.positions = positions = cardmatch.sample(20_000, seed=3)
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
            (cardmatch.sample_array(20_000, seed=3), self.rows.tolist()),
            (cardmatch.min_keys_after_many(self.rows), cardmatch.min_keys_after_many(self.positions)),
            (cardmatch.canonical_many(self.rows), forms),
        ]:
            self.assertEqual((array.dtype, array.tolist()), (np.int64, expected))
        self.assertEqual(cardmatch.min_keys_after_many(self.rows[:0]).shape, (0, 9))
        self.assertEqual(cardmatch.sample_array(0).shape, (0, 18))

    def test_a_masked_number_is_refused(self):
        rows = np.ma.array(self.rows, mask=False)
        self.assertEqual(cardmatch.min_keys_many(rows).tolist(), self.expected)
        rows[19000, 6] = np.ma.masked
        with self.assertRaisesRegex(ValueError, r"^positions\[19000\]: board\[1\]\[2\] .* masked"):
            cardmatch.min_keys_many(rows)
        self.assertRaisesRegex(ValueError, "masked", cardmatch.min_keys, rows[19000, :16].reshape(4, 4), 0, 0)
        self.assertRaisesRegex(ValueError, "masked", cardmatch.min_keys, BOARD, np.ma.masked, 0)

    def test_pictures_go_up_to_255(self):
        rows = self.rows.copy()
        rows[:, :16] = -rows[:, :16] % 256
        self.assertEqual(cardmatch.min_keys_many(rows).tolist(), self.expected)

    def test_a_number_that_no_byte_holds_is_refused_not_wrapped(self):
        for change in 256, -256, 0.5, np.nan, np.inf, 20, np.longdouble(0.5):
            for column in 0, 17:
                rows = self.rows.astype(type(change))
                rows[19000, column] += change
                with self.subTest(change), self.assertRaisesRegex(ValueError, r"^positions\[19000\]: "):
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


class Play(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.states = states_along_games(500) * 40  # more than a batch
        cls.rows = np.array([as_row(state) for state in cls.states])
        cls.keys = np.random.default_rng(1).integers(-1, 9, (len(cls.rows), 70))

    def test_twenty_columns_hold_a_face_up_card(self):
        self.assertTrue((self.rows[:, 18] >= 0).any())
        forms = [as_row(cardmatch.State(*form)) for form in cardmatch.canonical_many(self.states)]
        for dtype in "i1", "i8", "f4", object:
            rows = self.rows.astype(dtype)
            self.assertEqual(cardmatch.canonical_many(rows).tolist(), forms)
            for call in cardmatch.min_keys_many, cardmatch.min_keys_after_many:
                self.assertEqual(call(rows).tolist(), call(self.states))

    def test_lines_are_filled_up_to_the_longest(self):
        expected = [[cardmatch.KEYS.index(key) for key in line] for line in cardmatch.solve_many(self.states)]
        order = np.argsort([len(line) for line in expected])  # so that the first batch lacks the longest
        lines = cardmatch.solve_many(self.rows[order])
        width = max(map(len, expected))
        self.assertEqual(lines.tolist(), [expected[i] + [-1] * (width - len(expected[i])) for i in order])
        self.assertFalse(cardmatch.losses_many(self.rows[order], lines).any())

    def test_a_key_is_pressed_in_each_row(self):
        keys = self.keys[:, 0]
        expected = [as_row(s if k < 0 else cardmatch.press(*s, key=k)) for s, k in zip(self.states[:500], keys)]
        pressed = cardmatch.press_many(self.rows, keys)
        self.assertEqual((pressed.dtype, pressed[:500].tolist()), (np.int64, expected))
        self.assertEqual([as_row(s) for s in cardmatch.press_many(self.states, keys)], pressed.tolist())
        named = np.array([*cardmatch.KEYS, -1], object)[keys]
        for form in keys.tolist(), keys.astype("f4"), named, named.tolist():
            np.testing.assert_array_equal(cardmatch.press_many(self.rows, form), pressed)

    def test_picture_255_is_not_taken_for_none(self):
        row = [255, 255] + [0] * 16
        self.assertEqual(cardmatch.press_many(np.array([row], "u1"), ["enter"]).tolist(), [[*row, 0, 0]])
        self.assertEqual(cardmatch.press_many(np.array([[*row, -1, -1]]), [-1]).tolist(), [[*row, -1, -1]])

    def test_losses_have_the_shape_of_the_keys(self):
        losses = cardmatch.losses_many(self.rows, self.keys)
        self.assertEqual((losses.dtype, losses.shape), (np.int64, self.keys.shape))
        self.assertFalse(losses[self.keys < 0].any())
        listed = cardmatch.losses_many(self.rows, [game[game >= 0].tolist() for game in self.keys])
        self.assertEqual(losses[self.keys >= 0].tolist(), [loss for game in listed for loss in game])
        self.assertEqual(cardmatch.losses(*self.states[-1], keys=self.keys[-1]), losses[-1].tolist())
        np.testing.assert_array_equal(cardmatch.losses_many(self.states, self.keys), losses)
        np.testing.assert_array_equal(cardmatch.losses_many(self.rows, self.keys[:, 0]), losses[:, 0])

    def test_nothing_to_do_keeps_its_shape(self):
        self.assertEqual(cardmatch.solve_many(self.rows[:0]).shape, (0, 0))
        self.assertEqual(cardmatch.solve_many(np.zeros((3, 18))).shape, (3, 0))
        self.assertEqual(cardmatch.press_many(self.rows[:0, :18], []).shape, (0, 20))
        self.assertEqual(cardmatch.losses_many(self.rows[:3], self.keys[:3, :0]).shape, (3, 0))

    def test_a_bad_card_is_refused_not_wrapped(self):
        for card in (255, 255), (256, 256), (-257, -257), (-1, 0), (-2, -2), (4, 0), (np.nan, np.nan):
            rows = self.rows.astype(type(card[0]))
            rows[19000] = [1, 1] + [0] * 16 + list(card)
            with self.subTest(card), self.assertRaisesRegex(ValueError, r"^positions\[19000\]: .*face.up"):
                cardmatch.min_keys_many(rows)
        self.assertRaisesRegex(ValueError, "-1", cardmatch.min_keys_many, np.array([[-1, -1] + [0] * 16 + [-1, -1]]))
        self.assertRaisesRegex(ValueError, "255", cardmatch.min_keys_many, self.rows.astype("u1"))

    def test_a_bad_key_is_refused_not_wrapped(self):
        for key in 9, 255, 256, -2, 0.5, np.nan:
            keys = self.keys.astype(type(key))
            keys[19000, 3] = key
            with self.subTest(key):
                self.assertRaisesRegex(ValueError, r"^keys\[19000\] is", cardmatch.press_many, self.rows, keys[:, 3])
                self.assertRaisesRegex(ValueError, r"^keys\[19000\]\[3\] is", cardmatch.losses_many, self.rows, keys)
        for keys in self.keys, self.keys[1:, 0], self.keys[:, 0] > 0, np.ma.masked_less(self.keys[:, 0], 0), 3:
            self.assertRaisesRegex(ValueError, "keys", cardmatch.press_many, self.rows, keys)
        self.assertRaisesRegex(ValueError, "has no position", cardmatch.losses_many, self.rows[1:], self.keys)

    def test_memory_beside_the_result_does_not_grow(self):
        def spare(call, length):
            rows, keys = np.resize(self.rows, (length, 20)), np.resize(self.keys, (length, 8))
            tracemalloc.start()
            try:
                size = call(rows, keys).nbytes
                return tracemalloc.get_traced_memory()[1] - size
            finally:
                tracemalloc.stop()

        for call in [
            lambda rows, keys: cardmatch.min_keys_many(rows),
            lambda rows, keys: cardmatch.solve_many(rows),
            lambda rows, keys: cardmatch.press_many(rows, keys[:, 0]),
            lambda rows, keys: cardmatch.sample_array(len(rows), pairs=2),
            cardmatch.losses_many,
        ]:
            self.assertLess(spare(call, 300_000) - spare(call, 50_000), 200_000)  # not a byte for each row


def images(board):
    """Return a board's rotations and mirror images, each with a card's first cell for its picture."""
    turned = [np.rot90(side, turns).ravel().tolist() for side in (board, board.T) for turns in range(4)]
    return {tuple(cells.index(picture) if picture else -1 for picture in cells) for cells in turned}


class Recipe(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
        (cls.code,) = [block for block in re.findall("```python\n(.*?)```", manual, re.DOTALL) if "def agent" in block]
        cls.made = {}
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(cls.code, cls.made)
        cls.printed = printed.getvalue()

    def test_it_prints_what_the_manual_says(self):
        self.assertTrue(self.code.endswith(f"\n# {self.printed}"), self.printed)

    def test_no_test_board_is_trained_on(self):
        train, test = ({min(images(p[:16].reshape(4, 4))) for p in self.made[part]} for part in ("train", "test"))
        self.assertTrue(train and test and train.isdisjoint(test))

    def test_only_the_best_agent_has_a_perfect_score(self):
        score, games = self.made["score"], self.made["test"]
        lost, cleared = score(lambda states: cardmatch.min_keys_after_many(states).argmin(axis=1), games)
        self.assertEqual((set(lost), set(cleared)), ({0}, {True}))
        lost, cleared = score(lambda states: np.full(len(states), -1), games)
        self.assertEqual((set(lost), set(cleared)), ({100}, {False}))
