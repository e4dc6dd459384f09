"""The stated limits, and the error that any bad input raises."""

MAX_LETTERS = 40
MAX_STEPS = 100
MAX_VIA_WORDS = 10
MAX_CLUE_LENGTH = 500
MAX_JUMBLED_CLUES = 20
MAX_DROP_ROWS = 15
MAX_DROP_WORDS = 6
MAX_PASTED_BYTES = 100_000
MAX_PUZZLE_FILE_BYTES = 1_000_000
MAX_BACKUP_BYTES = 200_000_000
MAX_FILE_BYTES = 100_000_000
MAX_FILE_WORDS = 3_000_000
MAX_LINKS = 50_000_000


class BadInput(ValueError):
    """The input cannot be used. The message is a sentence for the user.

    `field` names the part at fault ("start", "end", "via"...) where there is one.
    """

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
