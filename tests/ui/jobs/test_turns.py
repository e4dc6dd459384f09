import threading

from wordladder_gui.ui.jobs.turns import Turns


def test_a_worker_blocked_on_anothers_lock_does_not_stop_it():
    turns, lock, order = Turns(), threading.Lock(), []
    second_has_its_turn = threading.Event()

    def second():
        with turns.taking_part():
            second_has_its_turn.set()
            with lock:
                order.append("second")

    other = threading.Thread(target=second)
    with turns.taking_part() as give_way, lock:
        other.start()
        while not second_has_its_turn.is_set():
            give_way()
        order.append("first")
    other.join()
    assert order == ["first", "second"]


def test_a_worker_waits_until_the_one_before_it_gives_way(monkeypatch):
    monkeypatch.setattr("wordladder_gui.ui.jobs.turns._LONGEST_WAIT_SECONDS", 60)
    turns, second_has_run = Turns(), threading.Event()

    def second():
        with turns.taking_part():
            second_has_run.set()

    other = threading.Thread(target=second)
    with turns.taking_part() as give_way:
        other.start()
        assert not second_has_run.wait(0.1)
        give_way()
        assert second_has_run.is_set()
    other.join()
