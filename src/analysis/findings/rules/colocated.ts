import type { NodeState, WorkloadState } from '../../../engine/api';
import { HOSTNAME, ZONE } from '../../../kube/labels';
import { matchesNodeAffinity } from '../../../kube/selectors';
import { capitalize, domainNoun, domainPlace } from '../../../kube/words';
import { addDomain } from '../../fixes/candidates/add-nodes';
import { spreadForKarpenter } from '../../fixes/candidates/karpenter';
import { manualSteps } from '../../fixes/candidates/manual-steps';
import { removeNodeSelection } from '../../fixes/candidates/node-selection';
import { sharedVolume } from '../../fixes/candidates/shared-volume';
import { spreadOver } from '../../fixes/candidates/spread-out';
import { isPlaced, isScalable, podsWhere } from '../../pods';
import { isAutoscaled } from '../../scaling/growth';
import type { RuleContext } from '../context';
import { hasHostPort, isHard, ownAntiAffinity } from '../placement-rules';
import { sharedDomain } from '../allowed-nodes';
import { eachWorkload, inPodSpec, type Detection, type HeadlineWording, type Rule } from '../rule';
import { exclusiveClaimOf, sharedClaimGroup, volumePath } from '../shared-claims';

type Colocated = Detection<ColocatedFacts> | undefined;

interface ColocatedFacts {
  replicas: number;
  /** Set if that is only those that have a node, of so many. */
  desired?: number;
  topologyKey: string;
  /** Null if they only may share one. */
  domain: string | null;
  /**
   * `narrowed`: a node selector leaves a hard spread one domain. `noChoice`: no other is open. `packed`: Karpenter
   * could launch in another, and nothing makes it.
   */
  why: 'narrowed' | 'sharedVolume' | 'noChoice' | 'packed' | 'hardRule' | 'softRule' | 'noRule';
}

/**
 * Error if a node selector leaves a hard spread only one node or zone to count: every replica goes there,
 * with no event. Warning if all replicas are on one node or in one zone of several, or share a ReadWriteOnce
 * volume. Info if they may be, because no hard rule keeps them on different nodes or no rule at all in
 * different zones. The nodes and zones that [Karpenter](karpenter.md) could launch count as several.
 */
export const colocated: Rule<ColocatedFacts> = {
  name: 'colocated',
  title: 'Replicas can be lost together',
  consequence: 'outage',
  advice:
    'Remove what ties the pods to one place, such as a selector or a shared volume, and spread them by a hard rule.',
  operatorMayCure: true,
  check: eachWorkload((workload, context) => {
    if (!isScalable(workload) || workload.desired < 2) return undefined;
    return (
      narrowed(workload, context) ??
      onOneVolume(workload, context) ??
      together(workload, context, HOSTNAME) ??
      together(workload, context, ZONE) ??
      mayShareNode(workload, context) ??
      mayShareZone(workload, context)
    );
  }),
  message,
  harm: ({ topologyKey }) =>
    `has all its replicas ${topologyKey === HOSTNAME ? 'on' : 'in'} one ${domainNoun(topologyKey)}`,
  gain: ({ domain, topologyKey }) =>
    domain === null
      ? 'a rule keeps the replicas apart'
      : `the replicas no longer all share a ${domainNoun(topologyKey)}`,
  headline,
  fixes({ why, topologyKey }, context) {
    if (why === 'sharedVolume')
      return sharedVolume({
        ...context,
        sharedClaim: exclusiveClaimOf(context.simulation, context.workload!),
      });
    if (why === 'packed')
      return topologyKey === HOSTNAME ? spreadForKarpenter(context) : spreadOver(context, ZONE);
    if (why !== 'narrowed' && why !== 'noChoice')
      return [...spreadOver(context, topologyKey), ...manualSteps(context)];
    return [...addDomain(context, topologyKey), ...manualSteps(context), ...removeNodeSelection(context)];
  },
  // Replicas that were together and now are not may still be said to be at risk of it.
  isClearedDespite: (before, after) => before.domain !== null && after.domain === null,
  isImpliedBy: (cost, own) => own && (cost === 'together' || cost === 'disruptionTogether'),
};

/** By default a spread counts only the nodes that the pod selects, and one domain is never skewed. */
function narrowed(workload: WorkloadState, context: RuleContext): Colocated {
  const allowed = context.allowedFor(workload);
  const constraint = context
    .spreadsOf(workload)
    .find(
      (spread) =>
        isHard(spread) &&
        spread.nodeAffinityPolicy !== 'Ignore' &&
        (spread.minDomains ?? 1) === 1 &&
        allowed.selectedDomains(spread.topologyKey) === 1 &&
        context.domainCount(spread.topologyKey) > 1,
    );
  const domain = constraint && sharedDomain(nodesOf(workload), constraint.topologyKey);
  if (!constraint || domain === undefined) return undefined;
  const { topologyKey } = constraint;
  return {
    severity: 'error',
    facts: { replicas: workload.desired, topologyKey, domain, why: 'narrowed' },
    path: inPodSpec(workload, context.specOf(workload).nodeSelector ? 'nodeSelector' : 'affinity'),
    group: `narrowed ${workload.key}`,
    restsOnNodes: true,
  };
}

/** A ReadWriteOnce volume is attached to one node at a time, wherever the scheduler puts the pods. */
function onOneVolume(workload: WorkloadState, { simulation }: RuleContext): Colocated {
  const claim = exclusiveClaimOf(simulation, workload);
  if (claim === undefined) return undefined;
  return {
    severity: 'warning',
    facts: { replicas: workload.desired, topologyKey: HOSTNAME, domain: null, why: 'sharedVolume' },
    path: volumePath(workload, claim),
    group: sharedClaimGroup(workload, claim),
  };
}

function together(workload: WorkloadState, context: RuleContext, topologyKey: string): Colocated {
  const nodes = nodesOf(workload);
  const domain = nodes.length > 1 ? sharedDomain(nodes, topologyKey) : undefined;
  if (domain !== undefined && karpenterHasChoice(workload, context, topologyKey))
    return { severity: 'warning', facts: { replicas: nodes.length, topologyKey, domain, why: 'packed' } };
  const hasOthers = context.domainCount(topologyKey) > 1;
  if (domain === undefined || (!hasOthers && topologyKey === ZONE)) return undefined;
  const canGetNode = topologyKey === HOSTNAME && isAutoscaled(context.simulation);
  const hasChoice = canGetNode || sharedDomain(context.allowedFor(workload).nodes, topologyKey) !== domain;
  const why = hasChoice ? separation(workload, context, topologyKey) : 'noChoice';
  return {
    severity: hasOthers ? 'warning' : 'info',
    facts: {
      replicas: nodes.length,
      topologyKey,
      domain,
      why,
      ...(nodes.length < workload.desired && { desired: workload.desired }),
    },
    restsOnNodes: true,
  };
}

/** Whether its nodes are Karpenter's, which could launch another for it, or one in another zone. */
function karpenterHasChoice(workload: WorkloadState, context: RuleContext, topologyKey: string): boolean {
  const { name, labels } = nodesOf(workload)[0]!;
  const pool = context.karpenterPoolOf(name);
  const others =
    topologyKey === HOSTNAME ? [`${name}-2`] : (pool?.zones ?? []).filter((zone) => zone !== labels[ZONE]);
  const isOpen = (value: string): boolean =>
    matchesNodeAffinity(context.specOf(workload), '', { ...labels, [topologyKey]: value });
  return pool !== undefined && others.some(isOpen);
}

function mayShareNode(workload: WorkloadState, context: RuleContext): Colocated {
  const [pod] = workload.pods;
  if (!pod || separation(workload, context, HOSTNAME) === 'hardRule') return undefined;
  const holdsAll = ({ allocatable }: NodeState): boolean =>
    [...pod.template.requests, ['pods', 1] as const].every(
      ([resource, amount]) => amount * workload.desired <= (allocatable.get(resource) ?? 0),
    );
  return context.allowedFor(workload).nodes.some(holdsAll)
    ? mayShare(workload, context, HOSTNAME)
    : undefined;
}

/** A preference for other zones is taken as a considered choice, since a hard rule there stops recovery. */
function mayShareZone(workload: WorkloadState, context: RuleContext): Colocated {
  if (context.domainCount(ZONE) < 2 || separation(workload, context, ZONE) !== 'noRule') return undefined;
  const zones = [...context.allowedFor(workload).domains(ZONE)];
  const holdsAll = zones.some(([zone, nodes]) => zone !== undefined && nodes.length >= workload.desired);
  return holdsAll ? { ...mayShare(workload, context, ZONE), restsOnNodes: true } : undefined;
}

function mayShare(
  workload: WorkloadState,
  context: RuleContext,
  topologyKey: string,
): Detection<ColocatedFacts> {
  const why = separation(workload, context, topologyKey);
  return {
    severity: 'info',
    facts: { replicas: workload.desired, topologyKey, domain: null, why },
    group: 'may be colocated',
  };
}

/** How firmly the workload's own rules keep its replicas from all being on one node, or in one zone. */
function separation(
  workload: WorkloadState,
  context: RuleContext,
  topologyKey: string,
): ColocatedFacts['why'] {
  const [spec, labels] = [context.specOf(workload), context.labelsOf(workload)];
  // Pods that are apart by any key are on different nodes.
  const bears = (rule: { topologyKey: string }): boolean =>
    topologyKey === HOSTNAME || /(?:zone|region)$/.test(rule.topologyKey);
  const spreads = context.spreadsOf(workload).filter(bears);
  const { hard, soft } = ownAntiAffinity(spec, labels, workload.namespace);
  const isFirm =
    hard.some(bears) ||
    spreads.some((spread) => isHard(spread) && spread.maxSkew < workload.desired) ||
    (topologyKey === HOSTNAME && hasHostPort(spec));
  if (isFirm) return 'hardRule';
  return soft.some(bears) || spreads.some((spread) => !isHard(spread)) ? 'softRule' : 'noRule';
}

function nodesOf(workload: WorkloadState): NodeState[] {
  return podsWhere(workload, isPlaced).map(({ node }) => node!);
}

function message({ replicas, desired, topologyKey, domain, why }: ColocatedFacts): string {
  const noun = domainNoun(topologyKey);
  if (why === 'sharedVolume') {
    return 'Its replicas share a ReadWriteOnce volume, so they can only run on one node and would be lost with it.';
  }
  if (domain === null) {
    const reason =
      why === 'softRule'
        ? 'It only prefers to keep its replicas apart'
        : `No rule spreads its replicas over ${noun}s`;
    return `${reason}, so they may all land ${topologyKey === HOSTNAME ? 'on' : 'in'} one ${noun} and be lost together.`;
  }
  const all = capitalize(replicasInWords(replicas, desired));
  const where = domainPlace(topologyKey, domain);
  const reasons = {
    narrowed: `its node selector leaves the hard spread only that ${noun} to count, so the rule is always met`,
    noChoice: `no other ${noun} can take them`,
    packed: `Karpenter launches as few nodes as it can, and no rule made it use a second ${noun}`,
    hardRule: 'its rules allowed this when they were placed, and nothing moves a running pod',
    softRule: 'it only prefers to keep them apart',
    noRule: 'no rule keeps them apart',
  };
  return `${all} are ${where} and would be lost with it: ${reasons[why]}.`;
}

function replicasInWords(replicas: number, desired: number | undefined, owner = ''): string {
  if (desired !== undefined) return `the ${replicas} replicas${owner} that have a node, out of ${desired},`;
  return `${replicas === 2 ? 'both' : `all ${replicas}`} replicas${owner}`;
}

/** Without a domain, only a shared volume makes it more than a note. */
function headline({ replicas, desired, topologyKey, domain }: ColocatedFacts, name: string): HeadlineWording {
  const all = replicasInWords(replicas, desired, ` of ${name}`);
  return domain === null
    ? { clause: `${all} share a volume that only one node can mount`, detail: '' }
    : {
        clause: `${all} are ${domainPlace(topologyKey, domain)}`,
        detail: `If that ${domainNoun(topologyKey)} fails, ${name} goes down.`,
      };
}
