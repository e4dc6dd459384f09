from wordladder_gui.engine import Puzzle

from .host import Copy


def test_asking_again_for_a_hint_that_is_on_its_way_does_not_start_it_again(tmp_path, british):
    copy = Copy(tmp_path, british)
    copy.desk.open_puzzle(Puzzle("cold", "warm").with_steps(4))
    copy.finish_jobs()
    play = copy.desk.plays["ladder"]
    for count in 1, 2:
        play.hint(copy.tell)
        first = copy.jobs["ladder hint"]
        play.hint(copy.tell)
        assert copy.jobs["ladder hint"] is first
        copy.finish_jobs()
        assert len(play.attempt.hints) == count
    play.hint(copy.tell)
    copy.use_list(british)
    play.hint(copy.tell)
    assert "ladder hint" in copy.jobs
