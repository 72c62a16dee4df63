"""topple play, with mock openers. tests/web follows its links in a real browser."""
import html
import re
import shutil
from urllib.parse import unquote

from harness import BUILD, EMULATOR, CommandTest, topple

OPENER = '#!/bin/sh\nprintf %s "$1" >"{record}"\necho noise; echo noise >&2\n{ending}\n'


class PlayTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.folder = self.folder.resolve()
        self.program = self.folder / "my #1 설치" / "bin" / "topple"
        self.program.parent.mkdir(parents=True)
        shutil.copy(BUILD / "topple", self.program)
        self.page = self.write("my #1 설치/share/topple/topple.html", "")

    def play(self, *arguments, stdin=b"", **settings):
        env = {"BROWSER": "", "DISPLAY": "", "WAYLAND_DISPLAY": "", "XDG_CACHE_HOME": "",
               "HOME": str(self.folder), "PATH": f"{self.folder}/openers:/usr/bin:/bin", **settings}
        return topple("play", *arguments, stdin=stdin, env=env, program=[*EMULATOR, self.program])

    def opener(self, name, ending="exit 0"):
        """Makes a mock opener, and returns the file in which it notes its argument."""
        record = self.folder / f"{name}.record"
        self.write(f"openers/{name}", OPENER.format(record=record, ending=ending)).chmod(0o755)
        return record

    def destination(self, record):
        """Where a browser ends up that is given the recorded address without its fragment."""
        path = unquote(record.read_text().partition("#")[0].removeprefix("file://"))
        with open(path) as redirect:
            return html.unescape(re.search(r'content="0; url=([^"]*)"', redirect.read())[1])

    def test_prints_the_address_where_there_is_no_browser(self):
        record = self.opener("xdg-open")
        done = self.play()
        self.assertEqual((done.returncode, done.stdout), (0, self.page.as_uri() + "\n"))
        self.assertIn("open this address", done.stderr)
        self.assertFalse(record.exists())

    def test_fragments(self):
        wide = self.write("wide.txt", "Input\r\n2\r\n1, -1\r\n".encode("utf-16"))
        for arguments, fragment in [
            (["838"], "v=1&puzzle=dominoes"),
            (["--locale", "ko"], "v=1&lang=ko"),
            (["balloons", wide], "v=1&puzzle=balloons&input=2%0A1%20-1%0A"),
            (["flipshift", "-e", "010"], "v=1&puzzle=flipshift&input=1%0A3%200%201%200%0A"),
            (["dominoes", "-"], "v=1&puzzle=dominoes&input=R.L%0A%22%22%0A"),
        ]:
            with self.subTest(arguments):
                done = self.play(*arguments, stdin='r.l\n""\n')
                self.assertEqual(done.stdout, f"{self.page.as_uri()}#{fragment}\n")

    def test_prefers_the_page_beside_the_program(self):
        beside = self.program.with_name("topple.html")
        beside.touch()
        self.assertEqual(self.play().stdout, beside.as_uri() + "\n")

    def test_says_how_to_get_a_missing_page(self):
        self.page.unlink()
        done = self.play("balloons")
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assertIn("make web", done.stderr)

    def test_opens_the_page_itself_when_there_is_no_fragment(self):
        record = self.opener("xdg-open")
        done = self.play(DISPLAY=":99")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))
        self.assertEqual(record.read_text(), self.page.as_uri())

    def test_survives_an_opener_that_drops_fragments(self):
        record = self.opener("mine")
        row = "R" + "." * 200000  # longer than one argument may be
        done = self.play("dominoes", "-", stdin=row, BROWSER="mine")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))
        self.assertEqual(self.destination(record),
                         f"{self.page.as_uri()}#v=1&puzzle=dominoes&input={row}%0A")
        self.assertEqual((self.folder / ".cache/topple").stat().st_mode & 0o777, 0o700)

    def test_falls_back_on_the_desktop_and_then_on_printing(self):
        record = self.opener("xdg-open")
        self.play("balloons", BROWSER="no-such-browser", WAYLAND_DISPLAY="mock",
                  XDG_CACHE_HOME=str(self.folder / "elsewhere"))
        self.assertEqual(record.read_text(), (self.folder / "elsewhere/topple/play.html").as_uri())
        self.opener("xdg-open", "exit 4")
        done = self.play("balloons", DISPLAY=":99")
        self.assertEqual(done.stdout, f"{self.page.as_uri()}#v=1&puzzle=balloons\n")

    def test_does_not_wait_for_the_browser_to_close(self):
        # The mock stays for as long as the command does, so waiting for it would never end.
        self.opener("mine", "while kill -0 $PPID; do sleep 0.1; done")
        done = self.play(BROWSER="mine")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    def test_opens_nothing_on_bad_input(self):
        record = self.opener("mine")
        for arguments, stdin, message in [
            (["balloons", "-"], "2\n1 0\n", "<stdin>:2:3:"),
            (["dominoes", "-"], "." * 1000001, "too long for a link"),
            (["-e", "R.L"], "", "-e needs a puzzle"),
        ]:
            with self.subTest(message):
                done = self.play(*arguments, stdin=stdin, BROWSER="mine")
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(message, done.stderr)
                self.assertFalse(record.exists())
