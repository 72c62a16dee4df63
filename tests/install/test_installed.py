"""The installed files, the packages, and programs built against the library."""
import json
import re
import shutil
import subprocess

from harness import BUILD, ROOT, environment, topple
from installation import InstalledTest, shell

ORDER = "1 4 5 3 2\n"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]

CONSUMER = """\
cmake_minimum_required(VERSION 3.21)
project(consumer C)
{}
add_executable(with_static example.c)
target_link_libraries(with_static PRIVATE topple::topple)
add_executable(with_shared example.c)
target_link_libraries(with_shared PRIVATE topple::shared)
"""


def block(page, kind, word):
    """The one fenced block of a page that has that word."""
    blocks = re.findall(rf"^```{kind}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)
    found, = (text for text in blocks if word in text)
    return found


EXAMPLE = block("README.md", "c", "main")


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


class Installed(InstalledTest):
    def assert_command_works(self, program):
        def run(*arguments):
            return self.output(*arguments, program=[program], cwd=self.folder)

        self.assertEqual(run("solve", "balloons", "-e", "3 2 1 -3 -1"), ORDER)
        self.assertIn("RRLL", run("explain", "dominoes", "-e", "R..L"))
        run("export", "balloons", "package", "--format", "kattis-legacy")
        report = run("check", "balloons", "package/submissions/accepted/array.c", "--json")
        self.assertEqual(json.loads(report)["verdict"], "AC")
        run("lesson", "flipshift", "post")
        self.assertIn("```python\n", (self.folder / "post/index.md").read_text("utf-8"))
        problem = self.prefix / "share/doc/topple/examples/josephus"
        done = topple("check", problem, problem / "rejected_last_comma.py", "--json",
                      program=[program], cwd=self.folder)
        self.assertEqual(json.loads(done.stdout)["steps"][-1]["printed"], "<, 1>\n")

    def test_the_command_needs_no_other_file(self):
        self.assert_command_works(shutil.copy(self.topple, self.folder))

    def test_the_page_is_installed_where_play_finds_it(self):
        page = self.prefix / "share/topple/topple.html"
        self.assertEqual(page.exists(), (BUILD / "topple.html").exists())
        self.assertEqual(sorted(path.name for path in page.parent.glob("topple-python/*")),
                         sorted(path.name for path in BUILD.glob("topple-python/*")))
        if page.exists():
            self.assertIn(str(page.resolve()), shell(self.topple, "play", PATH=""))

    def test_c_and_cpp_build_through_pkg_config(self):
        settings, = self.prefix.glob("lib*/**/pkgconfig/topple.pc")
        flags = shell("pkg-config", "--cflags", "--libs", "topple",
                      PKG_CONFIG_PATH=str(settings.parent)).split()
        for compiler, standard, name in (("cc", "c99", "example.c"), ("c++", "c++11", "x.cpp")):
            source = self.write(name, EXAMPLE)
            shell(compiler, f"-std={standard}", *STRICT, source, *flags, cwd=self.folder)
            self.assertEqual(shell(self.folder / "a.out",
                                   LD_LIBRARY_PATH=str(settings.parents[1])), ORDER)

    def build_consumer(self, finding, *options):
        self.write("consumer/example.c", EXAMPLE)
        self.write("consumer/CMakeLists.txt", CONSUMER.format(finding))
        build = self.folder / "build"
        shell("cmake", "-S", self.folder / "consumer", "-B", build, *options)
        shell("cmake", "--build", build, "--parallel", 2)
        self.assertEqual([shell(build / "with_static"), shell(build / "with_shared")], [ORDER] * 2)
        return build

    def test_find_package(self):
        self.build_consumer(block("docs/library.md", "cmake", "find_package"),
                            f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_fetch_content_builds_the_library_alone(self):
        # A repository of the files as they are now, since the checkout may not be one.
        source = self.folder / "topple"
        for name in ("cmake", "include", "src"):
            shutil.copytree(ROOT / name, source / name)
        shutil.copy(ROOT / "CMakeLists.txt", source)
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost",
               "-c", "commit.gpgsign=false"]
        for words in (["init"], ["add", "."], ["commit", "-m", "All"], ["branch", "-M", "main"]):
            shell(*git, *words, cwd=source)
        fetching = block("docs/library.md", "cmake", "FetchContent")
        build = self.build_consumer(fetching.replace("URL_OF_THIS_REPOSITORY", source.as_uri()))
        built = files_under(build / "_deps/topple-build")
        self.assertIn("libtopple.a", built)
        self.assertEqual([name for name in built if re.search("^topple$|/cli/|/judge/", name)], [])
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", (build / "CMakeCache.txt").read_text())

    def test_the_libraries_export_the_header_and_no_foreign_name(self):
        def symbols(pattern, *options):
            library, = self.prefix.glob(f"lib*/**/{pattern}")
            listing = shell("nm", "--defined-only", "--extern-only", *options, library)
            return set(re.findall(r"^\w+ \w (\S+)$", listing, re.M))

        header = (self.prefix / "include/topple/topple.h").read_text()
        declared = set(re.findall(r"^TOPPLE_API [^(]*?(\w+)\(", header, re.M))
        self.assertIn("topple_balloons_order", declared)
        self.assertEqual(symbols("libtopple.so", "--dynamic"), declared)
        for name in symbols("libtopple.a"):
            self.assertRegex(name, "^topple_")

    def test_the_manual_has_every_command_and_option(self):
        for locale, heading in (("", "EXIT STATUS"), ("ko", "종료 코드")):
            done = subprocess.run(
                ["man", "--warnings", "-M", self.prefix / "share/man" / locale, "topple"],
                env=environment(MANWIDTH="200"), capture_output=True, encoding="utf-8")
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertIn(heading, done.stdout)
            self.assertIn("topple solve balloons -e '3 2 1 -3 -1'", done.stdout)
            for name in self.commands():
                section = re.search(rf"^   {name}\n(?:\n|    .*\n)+", done.stdout, re.M).group()
                self.assertEqual(set(re.findall(r"^ {7}(?:-\w, )?(--[\w-]+)", section, re.M)),
                                 self.options(name) - self.options(), name)

    def test_the_packages_hold_the_installation(self):
        shell("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, cwd=BUILD)
        tarball, = self.folder.glob("topple-*.tar.gz")
        shutil.unpack_archive(tarball, self.folder / "tar")
        unpacked, = (self.folder / "tar").iterdir()
        self.assertEqual(files_under(unpacked), files_under(self.prefix))
        if not shutil.which("dpkg-shlibdeps"):
            return
        deb, = self.folder.glob("topple_*.deb")
        self.assertRegex(shell("dpkg-deb", "--field", deb, "Depends"),
                         r"\Alibc6 [^,]*, libgumbo[^,]*, libyaml[^,]*\Z")
        shell("dpkg-deb", "--extract", deb, self.folder / "deb")
        self.assertLessEqual({"share/zsh/vendor-completions/_topple", "share/man/man1/topple.1.gz",
                              "share/doc/topple/copyright", "include/topple/topple.h"},
                             files_under(self.folder / "deb/usr"))
        self.assert_command_works(self.folder / "deb/usr/bin/topple")
