import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from .desktop import RunningApp, x_server

ROOT = Path(__file__).resolve().parents[2]
FROZEN_COMMAND = {
    "linux": "WordLadder/WordLadder",
    "win32": "WordLadder/wordladder-cli.exe",
    "darwin": "Word Ladder.app/Contents/MacOS/WordLadder",
}


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def call(*command):
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL)


def install(requirement, folder):
    """Installs into a new environment, so that only the declared dependencies are there."""
    call(sys.executable, "-m", "venv", "--without-pip", folder)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
    python = shutil.which("python", path=scripts)
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", requirement)
    return shutil.which("wordladder", path=scripts)


@pytest.fixture(scope="session")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return install(next(folder.glob("*.whl")), folder / "environment")


@pytest.fixture(scope="session")
def from_git(tmp_path_factory):
    """From a repository of the files as they are now, committed or not."""
    require("git")
    folder = tmp_path_factory.mktemp("git")
    repository = folder / "source.git"
    call("git", "init", "--bare", repository)
    git = ["git", "-C", ROOT, f"--git-dir={repository}", f"--work-tree={ROOT}"]
    for setting in "user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false":
        git += ["-c", setting]
    call(*git, "add", "--all")
    call(*git, "commit", "--no-verify", "--message", "Snapshot")
    return install(f"git+{repository.as_uri()}", folder / "environment")


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    """The built archive, unpacked far from the checkout in a folder with an awkward name."""
    archives = sorted((ROOT / "dist").glob("WordLadder-*"), key=os.path.getmtime)
    assert archives, "Run `make app` first."
    folder = tmp_path_factory.mktemp("frozen") / "mes jeux é"
    if sys.platform == "darwin":
        call("ditto", "-xk", archives[-1], folder)
    else:
        shutil.unpack_archive(archives[-1], folder)
    return folder


@pytest.fixture(scope="session")
def frozen(unpacked):
    return str(unpacked / FROZEN_COMMAND[sys.platform])


@pytest.fixture(params=["from_wheel", "from_git", pytest.param("frozen", marks=pytest.mark.frozen)])
def any_program(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["from_wheel", pytest.param("frozen", marks=pytest.mark.frozen)])
def program(request):
    """Leaves out the git install, which holds the same files as the wheel."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def launch(tmp_path):
    """launch(program) opens its window. All that a test opens share a home folder."""
    if sys.platform != "linux":
        pytest.skip("needs X11")
    require("Xvfb", "xdotool", "xclip")
    opened = []

    def open_one(*command, **variables):
        opened.append(RunningApp(command, display, tmp_path, **variables))
        opened[-1].focus()
        return opened[-1]

    with x_server() as display:
        yield open_one
        for app in opened:
            app.kill()


@pytest.fixture
def run(tmp_path):
    """run(program, *arguments) runs it to its end, with no display, in an empty folder."""

    def run_one(*command, **variables):
        environment = {"HOME": str(tmp_path), **variables}
        if sys.platform == "win32":
            environment = {**os.environ, "PATH": os.environ["SYSTEMROOT"]}
            environment.pop("QT_QPA_PLATFORM", None)
        return subprocess.run(
            command,
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run_one
