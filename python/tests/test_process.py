import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
import time
import unittest
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cardmatch
from support import BOARD, COMMAND, OTHER, python, start_python


def status(pid):
    """Return the state and the parent of a process. One that is gone counts as a zombie."""
    try:
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return "Z", 0
    return state, int(parent)


def children(parent):
    return [int(pid) for pid in os.listdir("/proc") if pid.isdigit() and status(pid)[1] == parent]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


class Sharing(unittest.TestCase):
    def test_each_thread_gets_its_own_answers(self):
        positions = cardmatch.sample(2000, seed=4)
        with ThreadPoolExecutor(8) as pool:
            lengths = pool.map(lambda p: len(cardmatch.solve(*p)), positions)
            answers = pool.map(lambda p: cardmatch.min_keys(*p), positions)
            expected = cardmatch.min_keys_many(positions)
            self.assertEqual((list(lengths), list(answers)), (expected, expected))

    def test_a_table_that_cannot_be_opened_is_a_runtime_error(self):
        script = """
            for many in 1, 8000:  # the second is more than a pipe holds
                try:
                    cardmatch.min_keys_many([(BOARD, 1, 0)] * many)
                except RuntimeError as error:
                    print("there is no table at missing.db" in str(error))
        """
        self.assertEqual(python(script, CARDMATCH_TABLE="missing.db"), "True\nTrue\n")


class Starting(unittest.TestCase):
    CALL = "try: print(cardmatch.min_keys(BOARD, 1, 0))\nexcept RuntimeError as error: print('refused:', error)"

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def test_a_zipped_module_is_told_where_the_command_is(self):
        package = Path(cardmatch.__file__).parent
        zipped = shutil.make_archive(str(self.folder / "app"), "zip", package.parent, package.name)
        self.assertRegex(python(self.CALL, PYTHONPATH=zipped), "^refused: .*set CARDMATCH_COMMAND")
        self.assertEqual(python(self.CALL, PYTHONPATH=zipped, CARDMATCH_COMMAND=COMMAND), "14\n")

    def test_a_command_that_cannot_run_is_a_runtime_error(self):
        (self.folder / "no-run-bit").touch()
        for command in self.folder / "no-run-bit", self.folder / "missing", self.folder:
            self.assertIn(f"refused: cannot run {command}", python(self.CALL, CARDMATCH_COMMAND=str(command)))

    def test_a_command_of_another_release_is_a_runtime_error(self):
        self.assertIn("different releases", python("cardmatch._process._PROTOCOL += 1\n" + self.CALL))

    @unittest.skipIf(sys.platform == "win32", "it has no faulthandler.register")
    def test_a_signal_handler_that_c_code_set_stays(self):
        script = """
            import faulthandler
            signal.signal(signal.SIGINT, signal.default_int_handler)
            faulthandler.register(signal.SIGINT)
            cardmatch.min_keys(BOARD, 1, 0)
            signal.raise_signal(signal.SIGINT)
            print("went on")
        """
        self.assertRegex(python(script), "went on\n$")

    @unittest.skipIf(sys.version_info < (3, 14), "subinterpreters have no public module")
    def test_a_subinterpreter_can_start_it(self):
        script = """
            from concurrent import interpreters
            other = interpreters.create()
            other.exec(f"import cardmatch; print(cardmatch.min_keys({BOARD}, 1, 0))")
            other.close()
        """
        self.assertEqual(python(script), "14\n")


@unittest.skipUnless(sys.platform == "linux", "processes are found through /proc")
class Lifetime(unittest.TestCase):
    def start(self, script):
        """Start a script after one call, and return it and the process that answered."""
        host = start_python(f"print(cardmatch.min_keys(BOARD, 1, 0), flush=True); input()\n{script}")
        self.addCleanup(host.__exit__, None, None, None)
        self.addCleanup(host.kill)
        self.assertEqual(host.stdout.readline(), "14\n")
        (answerer,) = children(host.pid)
        return host, answerer

    def finish(self, host):
        return host.communicate("\n", timeout=120)[0]

    def test_one_process_serves_every_call(self):
        cardmatch.min_keys(BOARD, 1, 0)
        (first,) = children(os.getpid())
        cardmatch.solve(BOARD, 1, 0)
        cardmatch.min_keys_many(cardmatch.sample(2))
        self.assertRaises(ValueError, cardmatch.min_keys, BOARD, 7, 7)
        self.assertEqual(children(os.getpid()), [first])

    def test_the_process_is_gone_when_python_exits(self):
        host, answerer = self.start("")
        self.assertEqual(self.finish(host), "")
        self.assertFalse(os.path.exists(f"/proc/{answerer}"))

    def test_the_process_ends_with_a_killed_python_though_a_fork_lives_on(self):
        host, answerer = self.start("if os.fork(): os.kill(os.getpid(), signal.SIGKILL)\nsys.stdin.read()")
        print(file=host.stdin, flush=True)
        self.assertTrue(eventually(lambda: status(answerer)[0] == "Z"))

    def test_a_process_that_was_killed_is_replaced(self):
        host, answerer = self.start("print(cardmatch.min_keys(OTHER, 0, 1))")
        os.kill(answerer, signal.SIGKILL)
        self.assertTrue(eventually(lambda: os.listdir(f"/proc/{answerer}/task") == [str(answerer)]))
        self.assertTrue(eventually(lambda: status(answerer)[0] == "Z"))
        self.assertEqual(self.finish(host), "16\n")

    def test_the_call_after_ctrl_c_gets_its_own_answer(self):
        host, answerer = self.start(
            "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
            "try: print(flush=True); cardmatch.min_keys(BOARD, 1, 0)\n"
            "except KeyboardInterrupt: print(cardmatch.min_keys(OTHER, 0, 1))"
        )
        os.kill(answerer, signal.SIGSTOP)  # so that the call waits for its reply
        self.assertTrue(eventually(lambda: status(answerer)[0] == "T"))
        print(file=host.stdin, flush=True)
        host.stdout.readline()
        self.assertTrue(eventually(lambda: status(host.pid)[0] == "S"))
        os.killpg(host.pid, signal.SIGINT)
        self.assertEqual(self.finish(host), "16\n")
        self.assertFalse(os.path.exists(f"/proc/{answerer}"))

    def test_a_fork_that_exits_leaves_the_process_of_its_parent_alone(self):
        host, answerer = self.start(
            "if not os.fork(): print(cardmatch.min_keys(OTHER, 0, 1)); sys.exit()\n"
            "os.wait(); print(cardmatch.min_keys(BOARD, 1, 0), flush=True); input()"
        )
        print(file=host.stdin, flush=True)
        self.assertEqual([host.stdout.readline(), host.stdout.readline()], ["16\n", "14\n"])
        self.assertEqual(children(host.pid), [answerer])
        self.assertEqual(self.finish(host), "")

    def test_forks_made_while_a_thread_is_in_a_call_get_their_own_answers(self):
        positions = cardmatch.sample(2000, seed=5)
        done = threading.Event()

        def keep_calling():
            while not done.is_set():
                self.assertEqual(cardmatch.min_keys(OTHER, 0, 1), 16)

        with ThreadPoolExecutor(1) as thread, warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # Python's own, about forking beside a thread
            calls = thread.submit(keep_calling)
            try:
                with multiprocessing.get_context("fork").Pool(3) as pool:
                    answers = pool.starmap_async(cardmatch.min_keys, positions).get(120)
            finally:
                done.set()
            calls.result()
        self.assertEqual(answers, cardmatch.min_keys_many(positions))
