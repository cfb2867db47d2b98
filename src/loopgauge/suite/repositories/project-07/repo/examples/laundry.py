"""The washers of the laundry hall. One machine runs all of them."""

from transitions.extensions import HierarchicalMachine

STEP = ["log_step"]

# The soak and the main wash take their chemicals in the same way.
BATH = HierarchicalMachine(
    states=[{"name": "dose", "initial": "soap", "children": ["soap", "bleach"]}, "tumble"],
    transitions=[["step", "dose_soap", "dose_bleach"], ["step", "dose_bleach", "tumble"]],
    initial="dose",
    auto_transitions=False,
)

STATES = [
    "idle",
    "paused",
    {
        "name": "wash",
        "initial": "fill",
        "children": [
            {"name": "fill", "on_enter": STEP},
            {"name": "soak", "children": BATH},
            {"name": "main", "children": BATH},
            {"name": "rinse", "initial": "warm", "children": ["warm", "cold"], "on_enter": STEP},
            {"name": "drain", "on_enter": STEP},
            {"name": "done", "final": True},
        ],
    },
    {
        "name": "dry",
        "parallel": [
            {"name": "drum", "initial": "slow", "children": ["slow", "fast"]},
            {"name": "air", "initial": "hot", "children": ["hot", "cool"]},
        ],
    },
]

TRANSITIONS = [
    ["start", "idle", "wash"],
    ["step", "wash_fill", "wash_soak"],
    ["step", "wash_soak_tumble", "wash_main"],
    ["step", "wash_main_tumble", "wash_rinse"],
    ["step", "wash_rinse_warm", "wash_rinse_cold"],
    ["step", "wash_rinse_cold", "wash_drain"],
    ["step", "wash_drain", "wash_done"],
    ["rebalance", "wash", "wash"],
    ["unload", ["wash_done", "dry"], "idle"],
    ["start_drying", ["wash_done", "paused"], "dry"],
    ["speed_up", "dry_drum_slow", "dry_drum_fast"],
    ["cool_down", "dry_air_hot", "dry_air_cool"],
    ["pause", ["wash", "dry"], "paused"],
    ["carry_on", "paused", "wash"],
]


class Washer:
    def __init__(self):
        self.log = []

    def log_step(self):
        self.log.append(self.state)

    def on_enter_wash_drain(self):
        self.log.append("drain valve open")


def hall(*washers):
    machine = HierarchicalMachine(None, STATES, "idle", TRANSITIONS)
    for washer in washers:
        machine.add_model(washer)
    return machine


def emergency_stop(machine, washer):
    """The power is cut already, so no callback may run."""
    machine.set_state("idle", washer)
