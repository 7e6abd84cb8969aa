// What follows for a workload's pods from its hard rules alone, however the scheduler breaks ties.
import { sum } from 'd3-array';
import type { NodeState, PodState, Simulation, WorkloadState } from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import { HOSTNAME, labelValue } from '../../kube/labels';
import { osRefusalOf } from '../../kube/operating-system';
import { DEFAULT_PROFILE } from '../../kube/scheduler-profile';
import { matchesSelector } from '../../kube/selectors';
import type { LabelSelector, PodAffinityTerm, PodSpec } from '../../kube/types';
import { allowedNodesIn } from '../findings/allowed-nodes';
import { memoize } from '../memo';
import { hasHardRules, hasHostPort, isHard, ownAntiAffinity } from '../findings/placement-rules';
import { isServing } from '../pods';
import type { HardRule } from '../types';
import { sureRoomIn } from './room';

/** A hard rule, and the most pods that it lets one domain hold. */
export interface DomainLimit {
  rule: HardRule;
  topologyKey: string;
  most: number;
}

/** Every pod of the workload runs, on one of these nodes and within these limits. */
export interface SurePlacement {
  workload: WorkloadState;
  nodes: readonly NodeState[];
  limits: DomainLimit[];
}

/** A hard rule, with the domains in which the next pod may have to go. */
interface SpreadingRule extends DomainLimit {
  domains: string[] | null;
}

/** Anything that it cannot rule out gives no proof: it is then for sampling to say. */
export class Placements {
  private readonly allowed;
  private readonly sureRoom;
  /** One pod of each workload. */
  private readonly samples: PodState[];

  constructor(readonly start: Simulation) {
    this.allowed = allowedNodesIn(start);
    this.sureRoom = sureRoomIn(start);
    this.samples = start.workloads.flatMap(
      (workload) => [...workload.pods][0] ?? start.nextPod(workload) ?? [],
    );
  }

  readonly of = memoize((workload: WorkloadState) => this.find(workload));

  private find(workload: WorkloadState): SurePlacement | undefined {
    const pods = [...workload.pods];
    const [pod] = pods;
    const isWhole =
      pods.length === workload.desired && pods.every((each) => isServing(each) && !each.outdated);
    if (!pod || !isWhole || !this.isLeftToTheRules(pod) || this.mayBePreempted(pod)) return undefined;
    if (workload.object.kind === 'DaemonSet') return undefined;
    const rules = this.hardRulesOf(pod);
    if (!rules) return undefined;
    const nodes = this.allowed(pod.template.spec).nodes;
    const isKept = ({ topologyKey, most }: DomainLimit): boolean =>
      nodes.every(({ labels }) => topologyKey in labels) &&
      [...groupBy(pods, ({ node }) => labelValue(node!.labels, topologyKey)).values()].every(
        ({ length }) => length <= most,
      );
    // The pods of a dump are where they are, whatever the rules say.
    const isInPlace = pods.every(({ node }) => nodes.includes(node!)) && rules.every(isKept);
    const starts = nodes.every((node) => !osRefusalOf(pod.template.spec, node));
    return isInPlace && starts && this.alwaysFits(pod, nodes, rules)
      ? { workload, nodes, limits: rules }
      : undefined;
  }

  /** Nothing but room and the rules that are reasoned about here can keep the pod from running. */
  private isLeftToTheRules(pod: PodState): boolean {
    const { schedulerProfiles = [], objects } = this.start.scenario;
    const hasAllFilters = schedulerProfiles.every(
      ({ filters, preFilters, addedAffinity }) =>
        !addedAffinity &&
        [filters, preFilters].every(({ length }) => length === DEFAULT_PROFILE.filters.length),
    );
    const mayBeRefused =
      objects.some(
        ({ kind, metadata }) =>
          kind === 'ResourceQuota' && (metadata.namespace ?? 'default') === pod.namespace,
      ) || this.start.webhooks().some(({ guards }) => guards.includes(pod.workload));
    const { spec } = pod.template;
    return (
      hasAllFilters &&
      !mayAddNodes(this.start) &&
      !mayBeRefused &&
      !spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.length &&
      !hasHostPort(spec) &&
      this.hasFreeVolumes(pod)
    );
  }

  /** Each is its own, and is made wherever the pod lands. */
  private hasFreeVolumes({ claims, namespace, name, template }: PodState): boolean {
    const isInline = template.spec.volumes?.some(
      (volume) => volume.gcePersistentDisk ?? volume.awsElasticBlockStore ?? volume.iscsi,
    );
    if (isInline) return false;
    if (claims.length === 0) return true;
    const isLimited = this.start.scenario.objects.some(({ kind }) =>
      /^(?:CSINode|PersistentVolume(?:Claim)?)$/.test(kind),
    );
    return (
      !isLimited &&
      claims.every((claim) => {
        const { volumeBindingMode, allowedTopologies } =
          this.start.claim(namespace, claim)?.storageClass ?? {};
        return (
          claim.includes(name) && volumeBindingMode === 'WaitForFirstConsumer' && !allowedTopologies?.length
        );
      })
    );
  }

  /** A DaemonSet's pod comes once, and the pod that makes room for it is placed again unless a volume holds it. */
  private mayBePreempted({ template: { priority }, claims }: PodState): boolean {
    return this.samples.some(
      (other) =>
        other.template.priority > priority &&
        (other.workload.object.kind !== 'DaemonSet' || claims.length > 0) &&
        this.mayPreempt(other),
    );
  }

  /** It has no cause to if every node that it may use has room for it. */
  private readonly mayPreempt = memoize((pod: PodState): boolean => {
    const { nodes } = this.allowed(pod.template.spec);
    return this.sureRoom(pod.template, nodes) < nodes.length || this.mayRepelOthers(pod);
  });

  /** Whether the pod could gain a place by preempting for any reason but room. */
  private mayRepelOthers(pod: PodState): boolean {
    const { spec } = pod.template;
    const selectors = [
      ...antiAffinityOf(spec).map(({ labelSelector }) => labelSelector),
      ...(spec.topologySpreadConstraints ?? []).filter(isHard).map(({ labelSelector }) => labelSelector),
    ];
    const isAvoided = this.repelling(pod).length > 0;
    const isAlone =
      !hasHardRules(spec) || selectors.every((each) => this.othersMatching(pod, each).length === 0);
    return isAvoided || !isAlone || hasHostPort(spec) || pod.claims.length > 0;
  }

  /** Undefined if a rule that is wider than a node involves other workloads, or a spread counts them. */
  private hardRulesOf(pod: PodState): SpreadingRule[] | undefined {
    const { spec } = pod.template;
    const { desired } = pod.workload;
    const isShared = ({ topologyKey, labelSelector }: PodAffinityTerm): boolean =>
      topologyKey !== HOSTNAME && this.othersMatching(pod, labelSelector).length > 0;
    const isRepelledWidely = this.repelling(pod).some(({ term }) => term.topologyKey !== HOSTNAME);
    if (antiAffinityOf(spec).some(isShared) || isRepelledWidely) return undefined;

    const spreads = this.start.spreadCounts(pod).filter(({ constraint }) => isHard(constraint));
    const isOwn = spreads.every(
      ({ selector, selfMatch, domains }) =>
        selfMatch &&
        sum(domains, ({ count }) => count) === desired &&
        !this.othersMatching(pod, selector).some(({ namespace }) => namespace === pod.namespace),
    );
    const { hard } = ownAntiAffinity(spec, pod.labels, pod.namespace);
    if (!isOwn || hard.some(({ namespaceSelector }) => Object.keys(namespaceSelector ?? {}).length > 0))
      return undefined;
    const rules = hard.map(({ topologyKey }): SpreadingRule => ({
      rule: 'antiAffinity',
      topologyKey,
      most: 1,
      domains: null,
    }));
    for (const { constraint, domains: all } of spreads) {
      const { topologyKey, maxSkew, minDomains = 1 } = constraint;
      const domains = all.flatMap(({ value, counted }) => (counted ? value : []));
      if (domains.length < minDomains) return undefined;
      // When a domain gets a pod, each other one has at most maxSkew fewer.
      const most = Math.floor((desired + (domains.length - 1) * maxSkew) / domains.length);
      rules.unshift({ rule: 'spread', topologyKey, most, domains });
    }
    return rules;
  }

  /** Whether each pod in turn finds a node. One that has none of the workload's pods passes every rule on nodes. */
  private alwaysFits(pod: PodState, nodes: readonly NodeState[], rules: SpreadingRule[]): boolean {
    const { desired } = pod.workload;
    const rivals = new Set([
      ...this.repelling(pod).map(({ other }) => other),
      ...antiAffinityOf(pod.template.spec).flatMap(({ labelSelector }) =>
        this.othersMatching(pod, labelSelector),
      ),
    ]);
    const taken = sum(rivals, ({ workload }) => Math.max(workload.desired, workload.pods.size));
    const onNodes = rules.filter(({ topologyKey }) => topologyKey === HOSTNAME);
    const open = (some: readonly NodeState[] = []): number =>
      this.sureRoom(pod.template, some, onNodes.length > 0 ? pod.workload : undefined) - taken;
    const [wide, ...others] = rules.filter((rule) => !onNodes.includes(rule));
    const needed = (pods: number): number => (onNodes.length > 0 ? pods : 1);
    if (others.length > 0) return false;
    if (!wide) {
      const isOnlySpread = onNodes.every(({ domains }) => domains?.length === nodes.length);
      return (
        open(nodes) >= needed(desired) ||
        (isOnlySpread && this.sureRoom(pod.template, nodes) - taken === nodes.length)
      );
    }
    const byDomain = groupBy(nodes, ({ labels }) => labelValue(labels, wide.topologyKey));
    if (!wide.domains) return [...byDomain.values()].filter((some) => open(some) > 0).length >= desired;
    const share = Math.ceil(desired / wide.domains.length);
    return wide.domains.every((domain) => open(byDomain.get(domain)) >= needed(share));
  }

  /** In any namespace, which errs towards no proof. */
  private othersMatching(pod: PodState, selector: LabelSelector | undefined): PodState[] {
    return this.samples.filter(
      (other) => other.workload !== pod.workload && matchesSelector(selector, other.labels),
    );
  }

  /** The other workloads' anti-affinity terms that match the pod. */
  private repelling(pod: PodState): { other: PodState; term: PodAffinityTerm }[] {
    return this.samples.flatMap((other) =>
      antiAffinityOf(other.template.spec).flatMap((term) =>
        other.workload !== pod.workload && matchesSelector(term.labelSelector, pod.labels)
          ? { other, term }
          : [],
      ),
    );
  }
}

function antiAffinityOf({ affinity }: PodSpec): PodAffinityTerm[] {
  return affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];
}

/** Then another seed may have other nodes. */
export function mayAddNodes({ scenario: { karpenter, nodePools = [] } }: Simulation): boolean {
  return karpenter !== undefined || nodePools.some(({ autoscaling }) => autoscaling);
}
