"""The environment: a `Game`, stepped an action at a time."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from spades.env.actions import ACTIONS, CARDS, MOVES, legal_actions
from spades.env.observation import LIMIT, SIZE, observation
from spades.rules import Card, Deal, Game, IllegalMove, Move, Pass, Rules, View

MOST_HANDS = 100
"""Poor players never reach the target, so their game is truncated."""
POINTS_A_REWARD = 100


def env(rules: Rules | None = None, render_mode: str | None = None) -> Any:
    """An `AECEnv` in which an episode is one game, under the standard rules unless given others.

    >>> spades = env(Rules(hands=1))
    >>> spades.reset(seed=1)
    >>> for agent in spades.agent_iter():
    ...     seen, reward, terminated, truncated, _ = spades.last()
    ...     done = terminated or truncated
    ...     spades.step(None if done else spades.action_space(agent).sample(seen["action_mask"]))
    >>> spades.agents
    []
    """
    return OrderEnforcingWrapper(SpadesEnv(Rules() if rules is None else rules, render_mode))


class SpadesEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "spades_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if not isinstance(rules, Rules):
            raise TypeError(f'rules cannot be {rules!r:.40}: give Rules.preset("standard"), say.')
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode cannot be {render_mode!r:.40}. Allowed: None, "ansi".')
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in rules.seats]
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LIMIT, LIMIT, (SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.game = Game(rules)
        self._random = Random()
        self._picked: tuple[Card, ...] = ()

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection, self._picked = None, ()
        self._go_on(Game(self.rules, dealer=self._random.choice(self.rules.seats)))

    def view(self, agent: str) -> View:
        """What the agent knows, for a `Bot` or for features of your own."""
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        view, mask = self.view(agent), np.zeros(ACTIONS, np.int8)
        picked = self._picked if view.on_turn else ()
        mask[legal_actions(view, picked)] = 1
        return {"observation": observation(view, picked), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent, before = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move = self._move_for(self.view(agent), action)
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        if move:
            game = before.apply(move)
            if len(game.history) > len(before.history):
                self._end_hand(game)
            self._go_on(game)
        self._accumulate_rewards()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        game = self.game
        lines = [f"Hand {game.hand_number}, scores {game.scores}, bags {game.bags}"]
        lines += [
            f"{agent}: bid {game.bids[seat]}, took {game.tricks_won[seat]}, "
            f"holds {' '.join(game.held[seat])}"
            for seat, agent in enumerate(self.possible_agents)
        ]
        return "\n".join([*lines, f"Trick: {' '.join(game.trick.cards if game.trick else ())}"])

    def close(self) -> None:
        pass

    def _move_for(self, view: View, action: int | None) -> Move | None:
        """None while a pass has more cards to come."""
        legal = legal_actions(view, self._picked)
        if action is None or action not in legal:
            raise IllegalMove(f"The action cannot be {action} now. The mask allows {legal}.")
        if not view.must_pass:
            return MOVES[view.seat][int(action)]
        self._picked += (CARDS[int(action)],)
        if len(self._picked) < view.must_pass:
            return None
        cards, self._picked = self._picked, ()
        return Pass(view.seat, cards)

    def _end_hand(self, game: Game) -> None:
        points = [side.points for side in game.history[-1].sides]
        for seat, agent in enumerate(self.possible_agents):
            side = self.rules.side_of(seat)
            others = (sum(points) - points[side]) / (len(points) - 1)
            self.rewards[agent] = (points[side] - others) / POINTS_A_REWARD
            if game.winner is not None:
                self.terminations[agent], self.infos[agent] = True, {"won": game.winner == side}
            elif len(game.history) >= MOST_HANDS:
                self.truncations[agent] = True

    def _go_on(self, game: Game) -> None:
        if game.phase == "dealing" and not any(self.truncations.values()):
            game = game.apply(Deal.shuffled(self.rules, seed=self._random.getrandbits(64)))
        self.game = game
        self.agent_selection: str = self.possible_agents[game.turn or 0]
