"""Drives a real window on a private X server, seeing only what any other program could."""

import json
import os
import subprocess
import time
from contextlib import contextmanager

PATIENCE = 60
MAIN_WINDOW = "^Word Ladder$"


@contextmanager
def x_server():
    """Yields the name of a new display."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-screen", "0", "1280x800x24"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class RunningApp:
    """The program, started in `home`. Its environment is that, the display and `variables`."""

    def __init__(self, command, display, home, **variables):
        self.folder = home / ".local/share/WordLadder"
        self._display = display
        self._output = home / "output.txt"
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                command,
                cwd=home,
                env={"DISPLAY": display, "HOME": str(home), **variables},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    def focus(self, title=MAIN_WINDOW):
        """Waits for a window and gives it the keyboard, as a window manager would."""
        window = self.wait_for(lambda: self.windows(title))[0]
        self._tool("xdotool", "windowfocus", "--sync", window, check=True)

    def windows(self, title):
        return self._tool("xdotool", "search", "--onlyvisible", "--name", title).split()

    def press(self, *keys):
        self._tool("xdotool", "key", *keys, check=True)

    def type(self, text):
        self._tool("xdotool", "type", text, check=True)

    def copy_result(self, wanted):
        """Copies the current tab's result, again and again until `wanted` accepts it."""

        def copy():
            self.press("ctrl+shift+c")
            return self._tool("xclip", "-out", "-selection", "clipboard").strip()

        return self.wait_for(copy, wanted)

    def saved(self):
        """What `wordladder saved` prints about the puzzles."""
        command = [*self.process.args, "saved", "--json"]
        output = subprocess.check_output(command, env={"HOME": str(self._output.parent)})
        return json.loads(output)["puzzles"]

    def paste(self, text):
        xclip = ["xclip", "-selection", "clipboard"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(
            xclip,
            input=text.encode(),
            env={**os.environ, "DISPLAY": self._display},
            check=True,
            **quiet,
        )
        self.wait_for(lambda: self._tool(*xclip, "-out") == text)
        self.press("ctrl+v")

    def wait_for(self, look, wanted=bool):
        deadline = time.monotonic() + PATIENCE
        while not wanted(seen := look()):
            assert self.process.poll() is None, f"The program ended: {self.output()}"
            assert time.monotonic() < deadline, f"Still {seen!r}. Output: {self.output()}"
            time.sleep(0.05)
        return seen

    def output(self):
        return self._output.read_text()

    def quit(self):
        self.press("ctrl+q")
        self.expect_clean_exit()

    def wait_for_exit(self):
        return self.process.wait(PATIENCE)

    def expect_clean_exit(self):
        assert (code := self.wait_for_exit()) == 0, f"Exit code {code}. {self.output()}"
        assert "Traceback" not in self.output(), self.output()
        assert not (self.folder / "errors.log").exists()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _tool(self, *command, check=False):
        environment = {**os.environ, "DISPLAY": self._display}
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=PATIENCE, check=check
        ).stdout
