"""A made-up plan, with figures that can be told apart."""

from racetui.engine.prompts import Gauge, Offer, Prompt, Prospect

MOVES = {
    "Hold": [""],
    "Pass": ["Inside", "Outside"],
    "Wide": [""],
    "Fire": ["Twin 50s", "Rockets"],
    "Slingshot": [""],
    "Bash": [""],
}


def plan_prompt():
    """Hold spends no dice, Bash is folded away, and each die adds ten points to the others."""
    offers = []
    for move, variants in MOVES.items():
        for variant in variants:
            for stake in [0] if move == "Hold" else [0, 2, 4, 6]:
                gain = 0 if move == "Hold" else 0.1 + stake / 10
                headline, chance = ("Take 2nd", gain) if gain else ("Stay 3rd", 0.8)
                offer = Offer(" ".join(filter(None, [move, variant, str(stake)])), move)
                offer.parts, offer.is_folded = (move, variant, str(stake)), move == "Bash"
                offer.prospect = Prospect(headline, chance, gain, 0.8 - gain, 0.2, "rammed", 0.2)
                offer.gauge, offer.note = Gauge(stake, 7, 4, "30% to skid"), f"About {move}"
                offers.append(offer)
    return Prompt("Your plan?", offers, "Hold 0", "R17", parts=("Move", "Variant", "Dice"))
