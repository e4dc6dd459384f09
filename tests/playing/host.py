"""A stand-in for the window: one copy of the program, with jobs that run when told to."""

from datetime import date

from wordladder_gui.engine import BadInput, Budget
from wordladder_gui.library.library import Library
from wordladder_gui.playing.desk import Desk
from wordladder_gui.playing.ladder_setup import LadderSetup


class Copy:
    list_id, wants_help = "test", True

    def __init__(self, folder, lexicon, today=None):
        self.lexicon, self.today = lexicon, today or date.today()
        self.jobs, self.told, self.troubles = {}, [], []
        self.library = Library(folder, self.troubles.append)
        self.library.open()
        self.desk = Desk(self, lambda _: None)
        self.setup = LadderSetup(self.desk)

    def run(self, key, work, on_done, *, label="", on_failed=None):
        self.jobs.pop(key, None)
        self.jobs[key] = work, on_done, on_failed

    def cancel(self, *keys):
        for key in keys:
            self.jobs.pop(key, None)

    def tell(self, news):
        self.told.append(news)

    def finish_jobs(self, order=lambda keys: keys[0]):
        while self.jobs:
            work, on_done, on_failed = self.jobs.pop(order([*self.jobs]))
            try:
                result = work(self.lexicon, Budget())
            except BadInput as error:
                on_failed(str(error))
            else:
                on_done(result)

    def use_list(self, lexicon):
        self.lexicon = lexicon
        for play in self.desk.plays.values():
            play.judge_anew()

    def quit(self):
        for play in self.desk.plays.values():
            play.close()
        self.library.save()
