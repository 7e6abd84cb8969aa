import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resourceAmount } from '../kube/quantity';
import type { Scenario } from '../kube/scenario';
import { type ClusterEvent, explainPlacement, type Simulation, startSimulation } from '.';
import { randomScenario } from './testing/random-scenarios';
import { NaiveCluster } from './testing/naive-cluster';

const RESOURCES = ['cpu', 'memory', 'pods'];

function forRandomScenarios(check: (scenario: Scenario, seed: number) => void, numRuns = 120) {
  fc.assert(fc.property(randomScenario, fc.nat(1000), check), { seed: 1, numRuns });
}

interface Checks {
  /** Sees the cluster as it was just before the event. */
  onEvent?: (event: ClusterEvent, replay: NaiveCluster, simulation: Simulation) => void;
  onSettled?: (simulation: Simulation, replay: NaiveCluster) => void;
}

function play(scenario: Scenario, seed: number, { onEvent, onSettled }: Checks = {}) {
  const simulation = startSimulation(scenario, { seed, startEvents: true });
  const replay = new NaiveCluster(scenario);
  expect(simulation.rejected).toEqual([]);
  for (const step of [null, ...scenario.steps]) {
    for (const event of (step ? simulation.play(step) : simulation.results[0]!).events) {
      onEvent?.(event, replay, simulation);
      replay.follow(event);
    }
    onSettled?.(simulation, replay);
  }
  return simulation;
}

function outcomeOf(simulation: Simulation) {
  return {
    pods: [...simulation.pods()].map(({ key, node, state }) => `${key} ${state} ${node?.name}`).sort(),
    last: simulation.results.at(-1),
  };
}

test('no node is ever overfilled', () => {
  forRandomScenarios((scenario, seed) => {
    play(scenario, seed, {
      onEvent(event, replay) {
        if (event.type !== 'podScheduled') return;
        replay.follow(event);
        const { allocatable } = replay.nodes.get(event.node!)!.object.status!;
        for (const name of RESOURCES) {
          expect(replay.requested(event.node!, name)).toBeLessThanOrEqual(
            resourceAmount(name, allocatable![name]),
          );
        }
      },
    });
  });
});

test('no placement breaks a hard rule', () => {
  forRandomScenarios((scenario, seed) => {
    play(scenario, seed, {
      onEvent(event, replay) {
        if (event.type === 'podScheduled')
          expect(replay.brokenRules(replay.podOf(event)), event.pod).toEqual([]);
      },
    });
  });
});

test('no eviction of a healthy pod takes its workload below its budget', () => {
  let guardedEvictions = 0;
  forRandomScenarios((scenario, seed) => {
    play(scenario, seed, {
      onEvent(event, replay, simulation) {
        if (
          event.type !== 'podTerminating' ||
          event.cause !== 'eviction' ||
          !replay.pods.get(event.podId)?.ready
        )
          return;
        const budget = simulation.budgets().find(({ name }) => event.workload.endsWith(`/${name}`));
        if (!budget) return;
        guardedEvictions++;
        expect(replay.healthy(event.workload)).toBeGreaterThan(budget.desiredHealthy);
      },
    });
  });
  expect(guardedEvictions).toBeGreaterThan(10);
});

test('the same seed gives the same run, also when it goes on in a fork', () => {
  forRandomScenarios((scenario, seed) => {
    const original = startSimulation(scenario, { seed });
    const start = outcomeOf(original);
    let fork = original;
    for (const step of scenario.steps) {
      fork = fork.fork();
      fork.play(step);
    }
    expect(outcomeOf(fork)).toEqual(outcomeOf(play(scenario, seed)));
    expect(outcomeOf(original)).toEqual(start);
  }, 60);
});

test('the counts that are kept up to date equal a recount', () => {
  forRandomScenarios((scenario, seed) => {
    play(scenario, seed, {
      onSettled(simulation, replay) {
        for (const node of simulation.nodes) {
          for (const name of RESOURCES)
            expect(node.requested(name) - (node.load[name] ?? 0)).toBe(replay.requested(node.name, name));
        }
        for (const { key, ready } of simulation.workloads) expect(ready).toBe(replay.healthy(key));
        for (const { name, currentHealthy, syncFailed } of simulation.budgets()) {
          const { key } = simulation.workloads.find((workload) => workload.name === name)!;
          if (!syncFailed) expect(currentHealthy).toBe(replay.healthy(key));
        }
        for (const pod of simulation.pods()) {
          const replayed = replay.podOf({ workload: pod.workload.key, node: null });
          if (pod.workload.kind === 'DaemonSet') continue;
          for (const [i, constraint] of replayed.spec.topologySpreadConstraints!.entries()) {
            const counted = simulation.spreadCounts(pod)[i]!.domains.filter((domain) => domain.counted);
            expect(new Map(counted.map(({ value, count }) => [value, count]))).toEqual(
              replay.spreadCounts(replayed, constraint),
            );
          }
        }
      },
    });
  });
});

test('a placed pod can reach its volumes, and a bound claim keeps its volume', () => {
  let pinned = 0;
  forRandomScenarios((scenario, seed) => {
    const volumes = new Map<string, unknown>();
    play(scenario, seed, {
      onSettled(simulation) {
        for (const { name, volume } of simulation.claims()) {
          expect(volume).toBe(volumes.get(name) ?? volume);
          volumes.set(name, volume);
        }
        for (const { node, namespace, claims } of simulation.pods()) {
          for (const claim of node ? claims : []) {
            const { volume, pinnedTo } = simulation.claim(namespace, claim)!;
            expect(volume).not.toBeNull();
            if (pinnedTo) expect(pinnedTo.values).toContain(node!.labels[pinnedTo.key]);
            pinned += Number(pinnedTo !== null);
          }
        }
      },
    });
  });
  expect(pinned).toBeGreaterThan(50);
});

test('a pod is left Pending only if its explanation finds no node', () => {
  forRandomScenarios((scenario, seed) => {
    play(scenario, seed, {
      onSettled(simulation) {
        for (const pod of simulation.pods()) {
          if (pod.state !== 'Pending') continue;
          expect(simulation.explain(pod)).toMatchObject({
            feasible: [],
            message: simulation.pendingMessage(pod),
          });
        }
      },
    });
  });
});

test("a placed pod's explanation names its node, and no node that scored higher", () => {
  forRandomScenarios((scenario, seed) => {
    for (const pod of play(scenario, seed).pods()) {
      if (!pod.node) continue;
      const { node, feasible, nodes, decidedBy } = explainPlacement(scenario, pod.id, { seed })!;
      expect(node).toBe(pod.node.name);
      expect(feasible).toContain(node);
      const best = Math.max(...nodes.map(({ total }) => total));
      if (decidedBy !== 'nomination')
        expect(nodes.find((verdict) => verdict.node === node)!.total).toBe(best);
    }
  }, 30);
});

test('a fork that is made from a spent one plays as a new one does', () => {
  const wholeOf = (simulation: Simulation) => ({
    pods: [...simulation.pods()].map(({ key, node, state }) => `${key} ${state} ${node?.name}`),
    nodes: simulation.nodes.map(({ name, taints, pods }) => [name, taints, [...pods].map(({ key }) => key)]),
    budgets: simulation.budgets().map(({ key, disruptionsAllowed }) => [key, disruptionsAllowed]),
    changed: [...simulation.results.at(-1)!.availability.keys()],
    last: simulation.results.at(-1),
  });
  let reused = 0;
  forRandomScenarios((scenario, seed) => {
    const start = startSimulation(scenario, { seed });
    for (const played of scenario.steps.slice(0, 2)) {
      let spent = start.fork();
      for (const step of [...scenario.steps, ...scenario.steps]) {
        const [fresh, over] = [start.fork(), start.forkOver(spent)];
        reused += Number(over.nodes[0] === spent.nodes[0]);
        for (const each of [fresh, over]) each.play(step);
        expect(wholeOf(over)).toEqual(wholeOf(fresh));
        spent = over;
      }
      start.play(played);
    }
  }, 60);
  expect(reused).toBeGreaterThan(200);
});

test('a cached answer lasts for as long as the cluster stays as it is', () => {
  const podStates = (simulation: Simulation) =>
    Array.from(simulation.pods(), ({ key, state }) => [key, state]);
  forRandomScenarios((scenario, seed) => {
    const simulation = startSimulation(scenario, { seed });
    const check = () => {
      expect(simulation.cached(podStates)).toEqual(podStates(simulation));
      expect(simulation.cached(podStates)).toBe(simulation.cached(podStates));
    };
    for (const step of scenario.steps) {
      check();
      simulation.play(step, check);
    }
    check();
  }, 20);
});
