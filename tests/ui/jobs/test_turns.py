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
