"""Loads libprovost at run time, and plays a game from standard input: host.py LIBRARY MODULE."""

import ctypes
import json
import sys
from typing import Any


class Game:
    """A new game of a module, judged move by move."""

    def __init__(self, library: str, module_path: str) -> None:
        self.api = ctypes.CDLL(library)  # which is dlopen
        for name in ("open_module", "start_game", "play", "actions", "report"):
            getattr(self.api, f"provost_{name}").restype = ctypes.c_void_p
        error = ctypes.c_void_p()
        module = ctypes.c_void_p(self.api.provost_open_module(module_path.encode(), None, ctypes.c_size_t(0), ctypes.byref(error)))
        self.handle = ctypes.c_void_p(module.value and self.api.provost_start_game(module, None, ctypes.byref(error)))
        self.api.provost_close_module(module)
        if not self.handle:
            raise ValueError(self.take(error.value or 0))

    def take(self, address: int) -> str:
        text = ctypes.string_at(address).decode()
        self.api.provost_free(ctypes.c_void_p(address))
        return text

    def ask(self, name: str, *args: object) -> Any:
        return json.loads(self.take(getattr(self.api, f"provost_{name}")(self.handle, *args)))


def main() -> None:
    game = Game(sys.argv[1], sys.argv[2])
    for line in sys.stdin:
        if line.strip() == "undo":
            print("undone" if game.api.provost_undo(game.handle) else "nothing to undo")
            continue
        answer = game.ask("play", line.encode(), 0)
        print(answer["verdict"], answer.get("error", ""), *(finding["message"] for finding in answer["findings"]))
    print("moves:", game.ask("report", 0)["moves"])
    print("next:", *sorted(entry["action"] for entry in game.ask("actions")["actions"]))
    game.api.provost_close_game(game.handle)


if __name__ == "__main__":
    main()
