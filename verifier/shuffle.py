"""The specification's "Shuffles": Terelius and Wikström's proof, and the derived shuffle."""

from functools import reduce

from .encoding import little, u32
from .primitives import D, Ds, H, Hp, Hs
from .shapes import CARDS, POINTS, Card
from .sodium import ORDER, add, subtract, times, weighted_sum


def pile_digest(ctx, K, before):
    return H("pile", ctx, K, CARDS.write(before))


def proof_holds(ctx, K, before, p):
    """Whether `p`, whose lists are all as long as `before`, proves a shuffle of those cards."""
    indices = [u32(i) for i in range(len(before))]
    generators = [Hp("generator", i) for i in indices]
    chain = [Hp("chain generator"), *p.chain]
    statement = H("shuffle", pile_digest(ctx, K, before), CARDS.write(p.cards), POINTS.write(p.c))
    u = [Hs("shuffle u", statement, i) for i in indices]
    u_product = reduce(lambda a, b: a * b % ORDER, u)
    t = (p.t1, p.t2, p.t3, p.t4a, p.t4b)
    e = Hs("shuffle challenge", statement, POINTS.write(p.chain), *t, POINTS.write(p.t_hat))

    def less_e(response, claim):
        return subtract(response, times(e, claim))

    def permuted(mask, outputs, inputs):
        return less_e(add(mask, weighted_sum(p.s_prime, outputs)), weighted_sum(u, inputs))

    return t == (
        less_e(times(p.s1), subtract(add(*p.c), add(*generators))),
        less_e(times(p.s2), subtract(chain[-1], times(u_product, chain[0]))),
        permuted(times(p.s3), generators, p.c),
        permuted(times(-p.s4), [card.a for card in p.cards], [card.a for card in before]),
        permuted(times(-p.s4, K), [card.b for card in p.cards], [card.b for card in before]),
    ) and all(
        t_hat == less_e(add(times(s_hat), times(s_prime, earlier)), later)
        for t_hat, s_hat, s_prime, earlier, later in zip(
            p.t_hat, p.s_hat, p.s_prime, chain, p.chain
        )
    )


def derived(x, ctx, K, before):
    """The one shuffle that the seat with the secret `x` may make."""
    pile = pile_digest(ctx, K, before)
    order = sorted(
        range(len(before)), key=lambda i: little(D(x, 16, "shuffle order", pile, u32(i)))
    )

    def masked(i, card):
        rho = Ds(x, "shuffle mask", pile, u32(i))
        return Card(add(card.a, times(rho)), add(card.b, times(rho, K)))

    return tuple(masked(i, before[source]) for i, source in enumerate(order))
