"""Random shots, and the same shots in pymunk."""

import random
from math import hypot

import pymunk

from engine.ascending.mat import distance, heading, mat_of
from engine.ascending.physics import slide
from tests.engine.ascending.table import PACK

MAT = mat_of(PACK.mat)
PHYSICS = MAT.physics
PLACES = [(n, x, y) for n, (x, y) in enumerate(MAT.centres)]


def random_shots(count, seed, ships=12, weakest=5):
    """Each is the resting ships, the flicked one, its heading and its way."""
    chance = random.Random(seed).random
    for _ in range(count):
        discs = []
        while len(discs) < ships:
            point = 15 + chance() * 870, 15 + chance() * 870
            if all(distance(point, centre) > 32 for centre in MAT.centres) and all(
                distance(point, disc[1:]) > 23 for disc in discs
            ):
                discs.append((100 + len(discs), *point))
        yield discs[1:], discs[0], heading(chance() * 360), MAT.way(weakest + chance() * (100 - weakest))


def solve(shot):
    return slide(PHYSICS, PLACES, *shot)


def _slow_down(body, dt):
    vx, vy = body.velocity
    speed = hypot(vx, vy)
    kept = max(speed - PHYSICS.friction * dt, 0) / speed if speed else 0
    body.velocity = vx * kept, vy * kept


class Space:
    """A shot set up in pymunk, which multiplies the elasticities of two shapes."""

    def __init__(self, shot):
        others, ship, (ux, uy), way = shot
        self.space, self.ids, self.bodies, self.touched = pymunk.Space(), {}, [], []
        for n, x, y in PLACES:
            shape = pymunk.Circle(self.space.static_body, PHYSICS.place_radius, (x, y))
            shape.elasticity = PHYSICS.place_bounce / PHYSICS.ship_bounce**0.5
            self._add(n, shape)
        for n, x, y in ship, *others:
            body = pymunk.Body(1, float("inf"))
            body.position = x, y
            shape = pymunk.Circle(body, PHYSICS.ship_radius)
            shape.elasticity = PHYSICS.ship_bounce**0.5
            self.bodies.append(body)
            self._add(n, shape, body)
        speed = (2 * PHYSICS.friction * way) ** 0.5
        self.bodies[0].velocity = ux * speed, uy * speed
        self.moving = {self.bodies[0]}
        self.space.on_collision(begin=self._touch)

    def _add(self, n, shape, *body):
        self.ids[shape] = n
        self.space.add(*body, shape)

    def _touch(self, arbiter, space, data):
        self.touched.append({self.ids[shape] for shape in arbiter.shapes})
        self.moving |= {shape.body for shape in arbiter.shapes} - {space.static_body}

    def run(self, hertz, until_contact=False):
        """Friction is applied only to the discs that move, which is pymunk's quickest way."""
        while self.moving and not (until_contact and self.touched):
            self.space.step(1 / hertz)
            for body in list(self.moving):
                _slow_down(body, 1 / hertz)
                if not MAT.holds(body.position):
                    body.velocity = 0, 0
                if body.velocity == (0, 0):
                    self.moving.remove(body)
        return self


def agreement(shots, hertz):
    """The share of shots in which both find the same first contact, or both find none."""
    agreed = [
        [{c.ship, c.other} for c in solve(shot).contacts[:1]] == Space(shot).run(hertz, True).touched[:1]
        for shot in shots
    ]
    return sum(agreed) / len(agreed)
