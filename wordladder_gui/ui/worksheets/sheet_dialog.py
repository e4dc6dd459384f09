"""What printing one puzzle and printing a worksheet share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from ...engine.budget import Budget
from ...engine.ladder.par import is_fit
from ...engine.limits import BadInput
from ...engine.sheets.directions import doubts
from ...engine.sheets.printout import Printout, missing_clues
from ...engine.sheets.worksheet import Sheet, usual_title
from ...engine.words.letters import as_texts, capitals
from ...engine.words.lexicon import Lexicon
from ...printing.marks import Page
from ...printing.sheet import lay_out, picture_of
from ..shell.saving import copy_picture, file_name, picture_writers, save_as
from ..shell.workspace import Workspace
from ..widgets.controls import button
from ..widgets.fields import Field
from .options_form import OptionsForm
from .print_dialog import NO_NEWS, News, PrintDialog, Proof
from .sheet_list import list_opener


class SheetDialog(PrintDialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None, heading: str) -> None:
        super().__init__(workspace, parent, heading)
        self.title, self.form = Field("Title", "Title"), OptionsForm(workspace.settings)
        self.picture_button = button(
            "Picture", role="menu", name="Copy or save a picture, for a slide or a newsletter"
        )
        self.picture_button.setMenu(menu := QMenu(self))
        for what, is_answer in ("puzzle", False), ("answer", True):
            menu.addAction(f"Copy the {what}", partial(self._picture, is_answer, saves=False))
            menu.addAction(
                f"Save the {what} as PNG or SVG…", partial(self._picture, is_answer, saves=True)
            )
        self.extras.addWidget(self.picture_button)
        self._shown = Sheet()

    def pictured(self, *, is_answer: bool = False) -> Printout | None:
        """Return the puzzle that Picture would draw."""
        raise NotImplementedError

    def note_look(self, printouts: Sequence[Printout]) -> None:
        """Record that the answers of these puzzles are being shown."""
        raise NotImplementedError

    def list_for(self, sheet: Sheet) -> Callable[[Lexicon, Budget], tuple[Lexicon, str]]:
        """Return a function that gives the sheet's list, or else its own words and the reason."""
        open_list = list_opener(self.workspace, sheet.list_id)

        def or_own_words(chosen: Lexicon, budget: Budget) -> tuple[Lexicon, str]:
            try:
                return open_list(chosen, budget), ""
            except BadInput as error:
                words = [word for each in sheet.printouts for word in as_texts(each.answer)]
                return Lexicon.from_words(words) if words else chosen, str(error)

        return or_own_words

    def show_sheet(self, sheet: Sheet, news: News = NO_NEWS) -> None:
        self._shown, open_list = sheet, self.list_for(sheet)

        def work(chosen: Lexicon, budget: Budget) -> Proof:
            lexicon, trouble = open_list(chosen, budget)
            ready, options = sheet.ready(lexicon), sheet.options
            warnings = [trouble, missing_clues(ready.printouts) if sheet.gives_clues else ""]
            warnings.append(sheet.too_old() if lexicon.is_english else "")
            warnings.append(ready.unmet_options())
            own = options.instructions if options.has_instructions else ""
            warnings += doubts(ready.printouts, own, from_bottom=options.from_bottom)
            warnings += [
                f"{each.heading} has no answer to print. {each.remark}"
                for each in ready.printouts
                if not each.answer
            ]
            warnings += [
                f"{each.heading}: a family paper would avoid {capitals(word)}, in the answer."
                for each in ready.printouts
                for word in each.answer
                if not is_fit(lexicon, each.puzzle, (word,))
            ]
            usual = "", usual_title(1, *ready.printouts[:1])
            is_alone = len(sheet.printouts) == 1 and file_name(sheet.title) in usual
            title = ready.printouts[0].heading if is_alone else sheet.title
            return Proof(
                lay_out(ready) if ready.printouts else (),
                title,
                sheet.options.paper,
                " ".join(filter(None, warnings)),
            )

        if sheet.options.shows_answers:
            self.note_look(sheet.printouts)
        self.picture_button.setEnabled(bool(sheet.printouts))
        self.prove(work, news)

    def _picture(self, is_answer: bool, *, saves: bool) -> None:
        printout, lexicon = self.pictured(is_answer=is_answer), self.workspace.lexicon
        if not (printout and lexicon is not None):
            return
        if is_answer and not printout.answer:
            self.tell(f"{printout.heading} has no answer. {printout.remark}", False)
            return
        if is_answer:
            self.note_look([printout])

        alone, open_list = replace(self._shown, printouts=(printout,)), self.list_for(self._shown)

        def draw() -> Page:
            sheet = alone.ready(open_list(lexicon, Budget())[0])
            (ready,) = sheet.printouts
            return picture_of(ready.filled_in() if is_answer else ready, sheet.options)

        if saves:
            name = file_name(printout.puzzle.title or printout.heading) + (
                " answer" if is_answer else ""
            )
            save_as(self.workspace, self, name, picture_writers(draw), self.tell)
        else:
            copy_picture(self.workspace, draw, lambda: self.tell("Copied as a picture.", True))
