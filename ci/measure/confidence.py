"""What a sample of mutants says of the share that the tests catch among all of them."""

import math


def at_most(caught: int, drawn: int, share: float) -> float:
    """Pr[Bin(drawn, share) ≤ caught], for 0 < share < 1."""
    return math.fsum(
        math.exp(
            math.lgamma(drawn + 1)
            - math.lgamma(count + 1)
            - math.lgamma(drawn - count + 1)
            + count * math.log(share)
            + (drawn - count) * math.log1p(-share)
        )
        for count in range(caught + 1)
    )


def upper_bound(caught: int, drawn: int, confidence: float) -> float:
    """The exact one-sided bound of Clopper and Pearson, from above and to nine digits.

    It is the share at which so few catches have the probability 1 − confidence. Drawing without
    replacement, as here, only makes them rarer.
    """
    low, high = 0.0, 1.0
    while high - low > 1e-9:
        middle = (low + high) / 2
        if at_most(caught, drawn, middle) > 1 - confidence:
            low = middle
        else:
            high = middle
    return high
