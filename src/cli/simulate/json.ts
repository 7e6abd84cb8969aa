import { osRefusalFor } from '../../analysis/pods';
import type { PodState } from '../../engine/api';
import type {
  DrainView,
  NodesWithReason,
  ScalingReport,
  StepDescription,
  StepView,
  Verdict,
} from '../../analysis';
import type { Simulation } from '../../engine/api';
import { costOf } from '../../kube/cost';
import type { ScalingDecision } from '../../kube/reasons/scaling';
import {
  causeSentence,
  drainBlockSentence,
  eventRow,
  headlineText,
  notCreatedSentence,
  verdictLines,
  osRefusalSentence,
  volumeWaitSentence,
} from '../../render/sentences';
import { scalingSentence } from '../../render/sentences/scaling';

/** One entry of `steps`. Its fields are a stable interface, so each is named here and no view is passed on whole. */
export function stepJson(simulation: Simulation, view: StepView, description: StepDescription): object {
  return {
    title: description.summary.title,
    headline: headlineText(view.headline),
    duration: description.summary.duration,
    settled: simulation.results.at(-1)!.settled,
    errors: simulation.results.at(-1)!.errors,
    nodes: view.nodes.map(({ name, zone, pool, instanceType, cordoned, failed, ready, addedFor }) => ({
      name,
      zone,
      pool,
      instanceType,
      cordoned,
      failed,
      ready,
      added: addedFor && decisionJson(addedFor),
    })),
    scaling: scalingJson(description.verdict.scaling),
    cost: costOf(view.nodes),
    pods: podsJson(simulation, view),
    workloads: view.workloads.map(({ namespace, kind, name, desired, ready, rolloutStuck, notCreated }) => ({
      namespace,
      workload: `${kind}/${name}`,
      desired,
      ready,
      rolloutStuck,
      notCreated: notCreated && { message: notCreated.message, cause: notCreatedSentence(notCreated) },
    })),
    budgets: view.budgets.map(
      ({ namespace, name, currentHealthy, desiredHealthy, expectedPods, disruptionsAllowed }) => ({
        namespace,
        name,
        currentHealthy,
        desiredHealthy,
        expectedPods,
        disruptionsAllowed,
      }),
    ),
    quorum: view.quorum,
    drain: view.drain ? drainJson(view.drain, description) : undefined,
    memoryPressure: description.pressure.length > 0 ? description.pressure : undefined,
    events: description.events.map(eventRow),
    verdict: verdictJson(description.verdict),
  };
}

function decisionJson({ by, pods, reasons }: ScalingDecision): object {
  return { by, pods: pods.first, reasons: reasons.map(scalingSentence) };
}

/** Absent for a step in which no autoscaler acted or was asked. */
function scalingJson({ wait, added, removed, kept }: ScalingReport): object | undefined {
  if (added.length + removed.length + kept.length === 0) return undefined;
  const json = ({ nodes, decision }: NodesWithReason): object => ({ nodes, ...decisionJson(decision) });
  return {
    readySeconds: wait?.seconds ?? null,
    added: added.map(json),
    removed: removed.map(json),
    kept: kept.map(json),
  };
}

function podsJson(simulation: Simulation, { pending }: StepView): object[] {
  const causes = new Map<string, string | null>();
  const noNode = new Map<string, string[] | undefined>();
  for (const { pods, cause } of pending) {
    const sentence = cause && causeSentence(cause);
    const reasons = cause?.noNode?.map(scalingSentence);
    for (const { key } of pods) {
      causes.set(key, sentence);
      noNode.set(key, reasons);
    }
  }
  return Array.from(simulation.pods(), (pod) => ({
    namespace: pod.namespace,
    name: pod.name,
    workload: `${pod.workload.kind}/${pod.workload.name}`,
    node: pod.node?.name ?? null,
    state: pod.state,
    message: pod.state === 'Pending' ? simulation.pendingMessage(pod) : null,
    cause: whyNotStarted(pod) ?? causes.get(pod.key),
    autoscaler: noNode.get(pod.key),
  }));
}

function whyNotStarted(pod: PodState): string | undefined {
  const refusal = osRefusalFor(pod);
  if (refusal) return osRefusalSentence(refusal);
  return pod.volumeWait ? volumeWaitSentence(pod.volumeWait) : undefined;
}

function drainJson({ completed, nodes, blocks }: DrainView, { output }: StepDescription): object {
  return {
    completed,
    nodes,
    blocks: blocks.map((block) => ({
      node: block.node,
      pods: block.pods,
      reason: block.reason,
      budgets: block.reason === 'budget' ? [block.budget] : 'budgets' in block ? block.budgets : [],
      message: drainBlockSentence(block),
    })),
    output,
  };
}

function verdictJson(verdict: Verdict): object {
  const { impacts, preemptions, skews } = verdict;
  const statements = verdictLines(verdict).map(({ tone, lead, detail }) => ({ tone, lead, detail }));
  return { statements, impacts, preemptions, skews };
}
