"""One installed copy of the build, for a class of tests."""
import os
import re
import subprocess
import tempfile
from pathlib import Path

from harness import BUILD, CommandTest, environment


def shell(*command, cwd=None, **settings):
    """The standard output of a command that must succeed."""
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=environment(**settings),
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise AssertionError(f"{command}: status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


class InstalledTest(CommandTest):
    @classmethod
    def setUpClass(cls):
        holder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(holder.cleanup)
        first, cls.prefix = Path(holder.name, "first"), Path(holder.name, "moved")
        # Naming the one component spares install_manifest.txt, the record of a real installation.
        shell("cmake", "--install", BUILD, "--prefix", first, "--component", "Unspecified")
        os.rename(first, cls.prefix)  # nothing may depend on where it was installed
        cls.topple = cls.prefix / "bin/topple"

    def commands(self):
        """As --help names them."""
        names = set(re.findall(r"^  topple ([a-z]+)\b", shell(self.topple, "--help"), re.M))
        self.assertLessEqual({"list", "solve", "export"}, names)
        return names

    def options(self, *command):
        """The long options that --help gives for a command, or for none."""
        text = shell(self.topple, *command, "--help")
        return set(re.findall(r"^  (?:-\w, |    )(--[\w-]+)", text, re.M))
