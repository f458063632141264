import json
import subprocess
import sys
import unittest
from importlib import metadata

import cardmatch
from support import BOARD, LONE_CARD, OTHER, command, states_along_games

EMPTY = [[0] * 4] * 4


class Answers(unittest.TestCase):
    def test_the_published_examples(self):
        self.assertEqual(cardmatch.min_keys(BOARD, 1, 0), 14)
        self.assertEqual(cardmatch.min_keys(c=1, r=0, board=tuple(map(tuple, OTHER))), 16)

    def test_an_empty_board_takes_no_keys(self):
        self.assertEqual(cardmatch.min_keys(EMPTY, 0, 0), 0)
        self.assertEqual(cardmatch.solve(EMPTY, 0, 0), [])

    def test_solve_gives_the_keys_of_explain(self):
        for p in cardmatch.sample(5, seed=1):
            explained = json.loads(command("explain", "--json", json.dumps(p._asdict())).stdout)
            self.assertEqual(cardmatch.solve(*p), explained["keys"])

    def test_each_state_of_a_game_has_the_answers_of_hint(self):
        state = cardmatch.State(BOARD, 1, 0)
        keys = ["enter", "up", "enter", "enter", "left", "ctrl+right"]  # with a mismatch
        for key, lost in zip(keys, cardmatch.losses(*state, keys=keys)):
            before, state = cardmatch.min_keys(*state), cardmatch.press(*state, key=key)
            text = f"{state.board},{state.r},{state.c}" + (" face_up={},{}".format(*state[3]) if state[3] else "")
            hint = json.loads(command("hint", "--json", text).stdout)
            self.assertEqual(tuple(move["key"] for move in hint["moves"]), cardmatch.KEYS)
            self.assertEqual([cardmatch.min_keys(*state), len(cardmatch.solve(*state))], [hint["min_keys"]] * 2)
            self.assertEqual(lost, 1 + hint["min_keys"] - before)
            after = [int(keys) for keys in command("query", "--after", text).stdout.split()]
            self.assertEqual([cardmatch.min_keys_after(*state), *cardmatch.min_keys_after_many([state])], [after] * 2)
        self.assertEqual(state, (BOARD, 0, 3, (0, 0)))

    def test_a_solution_loses_nothing_and_clears_the_board(self):
        state, keys = (BOARD, 1, 0), cardmatch.solve(BOARD, 1, 0)
        for form in keys, iter(keys), ", ".join(keys).upper():
            self.assertEqual(cardmatch.losses(*state, keys=form), [0] * 14)
        for key in keys:
            state = cardmatch.press(*state, key=key)
        self.assertEqual((state.board, state.face_up), (EMPTY, None))

    def test_canonical_turns_and_numbers_the_board(self):
        board, turned = [[0, 0, 7, 7], *EMPTY[1:]], [[1, 1, 0, 0], *EMPTY[1:]]
        self.assertEqual(cardmatch.canonical(board, 0, 3), (turned, 0, 0))
        many = cardmatch.canonical_many([(board, 0, 3), (board, 0, 3, (0, 2))])
        self.assertEqual(many, [(turned, 0, 0), (turned, 0, 0, (0, 1))])
        self.assertEqual(cardmatch.canonical(*cardmatch.State(board, 0, 3, (0, 2))), many[1])

    def test_a_key_is_a_name_or_an_index(self):
        for key in "ctrl+right", "Control+ArrowRight", 7:
            self.assertEqual(cardmatch.press(BOARD, 1, 0, key=key), (BOARD, 1, 3, None))
        self.assertEqual(cardmatch.losses(BOARD, 1, 0, keys=[2, "ENTER"]), [1, 0])

    def test_many_play_as_single_calls_do(self):
        states = [*states_along_games(300), cardmatch.State(EMPTY, 0, 0)]
        keys = [i % 9 for i in range(len(states))]
        games = [[cardmatch.KEYS[key] for key in keys[i : i + i % 20]] for i in range(len(states))]
        games[1:4] = "Ctrl + Up, enter", "enter down", [8, 0] * 5000
        self.assertEqual(cardmatch.solve_many(iter(states)), [cardmatch.solve(*s) for s in states])
        pressed = [cardmatch.press(*s, key=key) for s, key in zip(states, keys)]
        self.assertEqual(cardmatch.press_many(iter(states), iter(keys)), pressed)
        losses = [cardmatch.losses(*s, keys=game) for s, game in zip(states, games)]
        self.assertEqual(cardmatch.losses_many(iter(states), iter(games)), losses)

    def test_many_with_nothing_to_do(self):
        self.assertEqual(cardmatch.solve_many([(EMPTY, 0, 0)] * 2), [[], []])
        self.assertEqual(cardmatch.losses_many([(BOARD, 1, 0)] * 2, ["", []]), [[], []])
        self.assertEqual(cardmatch.solve_many([]) + cardmatch.press_many([], []) + cardmatch.losses_many([], []), [])

    def test_the_module_shows_only_its_public_names(self):
        self.assertEqual([name for name in dir(cardmatch) if not name.startswith("_")], sorted(cardmatch.__all__))

    def test_histogram_has_the_counts_of_stats(self):
        stats = json.loads(command("stats", "--json").stdout)["histogram"]
        counts = {keys: count for keys, count in enumerate(cardmatch.histogram(5)) if count}
        self.assertEqual(counts, {row["keys"]: row["positions"] for row in stats if row["pairs"] == 5})

    def test_many_agree_with_query_over_several_batches(self):
        positions = cardmatch.sample(20_000, seed=2)
        lines = "".join(f"{board},{r},{c}\n" for board, r, c in positions)
        expected = [int(keys) for keys in command("query", stdin=lines).stdout.split()]
        self.assertEqual(len(expected), 20_000)
        self.assertEqual(cardmatch.min_keys_many(iter(positions)), expected)
        self.assertEqual(cardmatch.min_keys_many([]), [])

    def test_positions_may_come_from_a_generator_that_calls_the_module(self):
        positions = (cardmatch.sample(pairs=3, keys=keys)[0] for keys in (12, 15))
        self.assertEqual(cardmatch.min_keys_many(positions), [12, 15])

    def test_sample_draws_what_the_command_does(self):
        for options, flags in [
            ({}, []),
            ({"pairs": 3, "keys": (15, 17)}, ["--pairs=3", "--keys=15-17"]),
            ({"pairs": (1, 2), "keys": "max", "distinct": True}, ["--pairs=1-2", "--keys=max", "--distinct"]),
            ({"pairs": 0}, ["--pairs=0"]),
        ]:
            lines = command("sample", "--json", "--count=4", "--seed=0", *flags).stdout.splitlines()
            expected = [(p["board"], p["r"], p["c"]) for p in map(json.loads, lines)]
            self.assertEqual(len(expected), 4)
            self.assertEqual(cardmatch.sample(4, seed=0, **options), expected)

    def test_sample_without_a_seed_varies(self):
        self.assertNotEqual(cardmatch.sample(3), cardmatch.sample(3))
        self.assertEqual(cardmatch.sample(0), [])


class Refusals(unittest.TestCase):
    def tearDown(self):
        self.assertEqual(cardmatch.min_keys(OTHER, 0, 1), 16)

    def test_a_bad_position_raises_the_message_of_the_command(self):
        for position in [(LONE_CARD, 1, 0), (BOARD, 4, 0)]:
            said = command("query", json.dumps(dict(zip(("board", "r", "c"), position)))).stderr
            for call in cardmatch.min_keys, cardmatch.solve:
                with self.assertRaises(ValueError) as raised:
                    call(*position)
                self.assertEqual(f"cardmatch: {raised.exception}\n", said)

    def test_what_is_no_position_at_all_is_refused(self):
        for board in None, "", "a title", f"{BOARD},1,0\n{BOARD}", {1, 2}, [], [[[]]], object(), [[0] * 10**5]:
            with self.subTest(board=repr(board)[:40]), self.assertRaises(ValueError):
                cardmatch.min_keys(board, 1, 0)
        for r in None, True, float("nan"), 2**64, [1, 0]:
            with self.subTest(r=r), self.assertRaises(ValueError):
                cardmatch.min_keys(BOARD, r, 0)

    def test_a_refusal_names_what_is_wrong(self):
        for position, cause in [
            ((BOARD[:3], 1, 0), "a board is four rows"),
            (([[1, 1, 0], [0] * 5, *EMPTY[2:]], 1, 0), r"a row of a board is four numbers, not \[1, 1, 0\]"),
            (([{1, 2, 3, 4}] * 2 + EMPTY[2:], 1, 0), "a row of a board"),
            (([[0, 256, 256, 0], *EMPTY[1:]], 1, 0), r"board\[0\]\[1\] is 256"),
            ((BOARD, -1, 0), "r is -1"),
            ((BOARD, 1, 0.5), "c is 0.5"),
            ((BOARD, 1, 0, 14), r"face_up is \(row, col\)"),
            ((BOARD, 1, 0, (0, 1)), "row 0, column 1 is empty"),
            ((BOARD, 1, 0, (255, 255)), "off the board"),
            ((BOARD, 1, 0, (200, 0)), "off the board, at row 200"),
            ((BOARD, 1, 0, (256, 256)), r"face_up\[0\] is 256"),
            ((BOARD, 1, 0, (-1, -1)), r"face_up\[0\] is -1"),
        ]:
            self.assertRaisesRegex(ValueError, cause, cardmatch.min_keys, *position)

    def test_each_name_must_be_one_key(self):
        for key in "jump", "", "up up", None, True, 9, -1, 255, 256, 1.5, ["up"]:
            self.assertRaisesRegex(ValueError, "name of a key", cardmatch.press, BOARD, 1, 0, key=key)
            self.assertRaisesRegex(ValueError, "name of a key", cardmatch.losses, BOARD, 1, 0, keys=["up", key])

    def test_a_histogram_needs_a_number_of_pairs(self):
        for pairs in -1, 9, None, (1, 2):
            self.assertRaisesRegex(ValueError, "pairs", cardmatch.histogram, pairs)

    def test_many_name_the_first_bad_position(self):
        with self.assertRaisesRegex(ValueError, r"^positions\[20000\]: picture 3 is on one card"):
            cardmatch.min_keys_many([(BOARD, 1, 0)] * 20_000 + [(LONE_CARD, 1, 0), (BOARD, 9, 9), (BOARD, 0.5, 0)])
        with self.assertRaisesRegex(ValueError, r"^positions\[1\] is not \(board, r, c\)"):
            cardmatch.min_keys_many([(BOARD, 1, 0), (BOARD, 1)])

    def test_many_name_a_bad_key(self):
        positions = [(BOARD, 1, 0)] * 20_001
        for call, keys, cause in [
            (cardmatch.press_many, ["up"] * 20_000 + ["jump"], r"^keys\[20000\] is 'jump'"),
            (cardmatch.press_many, [0] * 20_000 + [255], r"^keys\[20000\] is 255"),
            (cardmatch.press_many, [0] * 20_000, r"^positions\[20000\] has no key"),
            (cardmatch.press_many, [0] * 20_002, r"^keys\[20001\] has no position"),
            (cardmatch.press_many, "up", "one key for each position"),
            (cardmatch.losses_many, [[]] * 20_000 + [[0, 256]], r"^keys\[20000\]\[1\] is 256"),
            (cardmatch.losses_many, [[]] * 20_000 + ["up jump"], r"^keys\[20000\]: .*jump"),
            (cardmatch.losses_many, [0] * 20_001, r"^keys\[0\] is 0, which is not a list"),
        ]:
            self.assertRaisesRegex(ValueError, cause, call, positions, keys)

    def test_a_sample_that_cannot_be_drawn_says_why(self):
        for options, cause in [
            ({"pairs": 1, "keys": 30}, "30 keys"),
            ({"pairs": (5, 3)}, "5-3"),
            ({"count": -1}, "count"),
            ({"count": 1.5}, "count"),
            ({"seed": -1}, "seed"),
        ]:
            with self.subTest(options), self.assertRaisesRegex(ValueError, cause):
                cardmatch.sample(**options)


class Command(unittest.TestCase):
    def test_it_has_the_version_of_the_wheel_and_a_commit(self):
        version, commit = command("--version").stdout.split(" (commit ")
        self.assertEqual(version, "cardmatch version " + metadata.version("cardmatch"))
        self.assertRegex(commit, r"^[0-9a-f]{7,}(-dirty)?\)$")

    def test_it_runs_as_a_module(self):
        run = [sys.executable, "-m", "cardmatch", "query"]
        self.assertEqual(subprocess.check_output([*run, f"{BOARD},1,0"], text=True), "14\n")
        self.assertEqual(subprocess.call([*run, f"{BOARD},9,0"], stderr=subprocess.DEVNULL), 2)
