from transitions.extensions import HierarchicalMachine


def washer():
    wash = {"name": "wash", "history": True, "initial": "fill", "children": ["fill", "soak"]}
    transitions = [
        ["start", "idle", "wash"],
        ["step", "wash_fill", "wash_soak"],
        ["stop", "wash", "idle"],
    ]
    return HierarchicalMachine(states=["idle", wash], transitions=transitions, initial="idle")


def test_a_state_is_entered_where_it_was_left():
    machine = washer()
    machine.start()
    assert machine.state == "wash_fill"
    machine.step()
    machine.stop()
    machine.start()
    assert machine.state == "wash_soak"
