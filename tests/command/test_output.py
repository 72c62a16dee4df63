"""-o replaces a file whole or not at all, and failed writes are reported."""
import os
import resource
import signal
import stat
import subprocess
import time

from harness import TOPPLE, CommandTest, environment, topple


class Output(CommandTest):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_the_output_may_replace_the_input(self):
        path = self.write("row.txt", "R" + "." * 500000 + "\n")
        path.chmod(0o640)
        self.assertEqual(self.output("solve", "dominoes", path, "-o", path), "")
        self.assertEqual(path.read_text(), "R" * 500001 + "\n")
        self.assertEqual((stat.S_IMODE(path.stat().st_mode), self.names()), (0o640, ["row.txt"]))

    def test_a_link_stays_a_link(self):
        (self.folder / "link").symlink_to("real.txt")
        for row in ("R", "L"):
            self.output("solve", "dominoes", "-e", row, "-o", self.folder / "link", umask=0o027)
            self.assertEqual((self.folder / "real.txt").read_text(), row + "\n")
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual(stat.S_IMODE((self.folder / "real.txt").stat().st_mode), 0o640)

    def test_bad_input_leaves_the_old_file(self):
        path = self.write("answer.txt", "old")
        done = topple("solve", "dominoes", "-o", path, stdin="R.\n" * 100000 + "x")
        self.assertEqual((done.returncode, path.read_text(), self.names()),
                         (2, "old", ["answer.txt"]))

    def test_a_failed_write_leaves_the_old_file(self):
        path = self.write("answer.txt", "old")
        done = topple("solve", "dominoes", "-o", path, stdin="R" * 100000,
                      preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertEqual(done.stderr, f"topple: cannot write {path}: the file would be too large\n")
        self.assertEqual((done.returncode, path.read_text(), self.names()),
                         (3, "old", ["answer.txt"]))

    def test_an_interruption_leaves_the_old_file(self):
        path = self.write("answer.txt", "old")
        with subprocess.Popen([*TOPPLE, "solve", "dominoes", "-o", path], stdin=subprocess.PIPE,
                              env=environment()) as child:
            deadline = time.monotonic() + 60
            while len(self.names()) < 2 and time.monotonic() < deadline:
                time.sleep(0.01)
            child.send_signal(signal.SIGTERM)
            self.assertEqual(child.wait(), -signal.SIGTERM)
        self.assertEqual((path.read_text(), self.names()), ("old", ["answer.txt"]))

    def test_a_full_disk_or_missing_folder_is_status_3(self):
        with open("/dev/full", "w") as full:
            done = topple("solve", "dominoes", "-e", "R", stdout=full)
        self.assertEqual((done.returncode, done.stderr), (
            3, "topple: cannot write standard output: no space left on the device\n"))
        for path in ("/dev/full", self.folder, self.folder / "gone" / "answer.txt"):
            done = topple("solve", "dominoes", "-e", "R", "-o", path)
            self.assertEqual(done.returncode, 3)
            self.assertIn(f"cannot write {path}: ", done.stderr)

    def test_a_closed_pipe_ends_endless_work_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        with subprocess.Popen(["yes", "R.L"], stdout=subprocess.PIPE) as rows:
            done = subprocess.run([*TOPPLE, "solve", "dominoes"], stdin=rows.stdout, stdout=writer,
                                  stderr=subprocess.PIPE, env=environment(), timeout=60)
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
