import { formatAmount } from '../../kube/quantity';
import {
  allContainers,
  isSidecar,
  podLimits,
  podRequests,
  qosClass,
  SCORING_DEFAULTS,
  type Amounts,
  type QosClass,
} from '../../kube/resources';
import type { Container, PodSpec, Volume } from '../../kube/types';
import type { Features } from '../../kube/versions';
import type { AdmittedTemplate, CpuAndMemory } from '../api';
import { compileAffinityTerms, type AffinityTerm } from './affinity-terms';
import { intersection, type Identity, type PodScope } from './scope';
import { compileConstraint, type NodeRuleKeys, type SpreadConstraint } from './spread-constraints';

export interface HostPort {
  port: number;
  protocol: string;
  ip: string;
}

/** A disk that a pod names directly, without a claim. */
export interface InlineDisk {
  id: string;
  readOnly: boolean;
}

export const ANY_ADDRESS = '0.0.0.0';

/** An admitted pod spec in the form that the scheduler reads, worked out once for all its replicas and every fork. */
export class PodTemplate implements AdmittedTemplate, NodeRuleKeys {
  readonly priority: number;
  readonly requests: Amounts;
  readonly cpu: number;
  readonly memory: number;
  /** What it takes from a node: its non-zero requests, and one of the node's pods. */
  readonly demands: readonly { resource: string; amount: number }[];
  /** Equal for templates that fit and score alike by their requests. */
  readonly requestsKey: string;
  /** The requests as NodeResourcesFit scores them, before and after the pod is placed. */
  readonly scoredIncoming: CpuAndMemory;
  readonly scoredPlaced: CpuAndMemory;
  readonly hostPorts: readonly HostPort[];
  readonly disks: readonly InlineDisk[];
  readonly hardSpread: readonly SpreadConstraint[];
  readonly softSpread: readonly SpreadConstraint[];
  readonly affinityTerms: readonly AffinityTerm[];
  /** The pods that match all of its required affinity terms at once, if it has any. */
  readonly affinityScope: PodScope | null;
  readonly tolerationsKey: string;
  readonly nodeAffinityKey: string;
  private usage: Amounts | undefined;
  private qosClass: QosClass | undefined;

  constructor(
    readonly spec: PodSpec,
    identity: Identity,
    features: Features,
  ) {
    this.priority = spec.priority ?? 0;
    this.requests = podRequests(spec);
    this.cpu = this.requests.get('cpu') ?? 0;
    this.memory = this.requests.get('memory') ?? 0;
    const demands = [{ resource: 'pods', amount: 1 }];
    for (const [resource, amount] of this.requests) if (amount > 0) demands.push({ resource, amount });
    if (!features.zeroRequestAlwaysFits && demands.length > 1) {
      for (const resource of ['cpu', 'memory', 'ephemeral-storage'])
        if (!this.requests.get(resource)) demands.push({ resource, amount: 0 });
    }
    this.demands = demands;
    this.scoredIncoming = scoredRequests(
      spec.resources ? { ...spec, resources: undefined } : spec,
      SCORING_DEFAULTS,
    );
    if (spec.resources?.requests) this.scoredPlaced = scoredRequests(spec, defaultsFor(this.requests));
    else if (features.placedSidecarsAddToScore || !spec.initContainers)
      this.scoredPlaced = this.scoredIncoming;
    else this.scoredPlaced = scoredRequests(withSidecarsEnding(spec), SCORING_DEFAULTS);
    this.requestsKey = demands.reduce(
      (key, { resource, amount }) => `${key} ${resource}=${amount}`,
      `${this.scoredIncoming.cpu} ${this.scoredIncoming.memory}`,
    );
    this.hostPorts = hostPortsOf(spec, features);
    this.disks = spec.volumes?.flatMap(inlineDiskOf) ?? [];

    const nodeTerms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    this.tolerationsKey = (spec.tolerations ?? []).reduce(
      (text, { key, operator, value, effect }) =>
        `${text}${key ?? ''} ${operator} ${value ?? ''} ${effect ?? ''};`,
      '',
    );
    this.nodeAffinityKey =
      nodeTerms || spec.nodeSelector ? JSON.stringify([spec.nodeSelector, nodeTerms]) : '';
    const spread = (isSoft: boolean): SpreadConstraint[] => {
      const sources = (spec.topologySpreadConstraints ?? []).filter(
        (c) => (c.whenUnsatisfiable === 'ScheduleAnyway') === isSoft,
      );
      const keys = sources.map((source) => source.topologyKey);
      return sources.map((source) => compileConstraint(source, keys, identity, this, features));
    };
    this.hardSpread = spread(false);
    this.softSpread = spread(true);
    this.affinityTerms = compileAffinityTerms(spec.affinity, identity.namespace, features);
    const required = this.affinityTerms.filter((term) => term.kind === 'affinity');
    this.affinityScope =
      required.length > 0 ? intersection(required.map((term) => term.whileIncoming)) : null;
  }

  /** What one pod counts for in a ResourceQuota. */
  get quotaUsage(): Amounts {
    if (this.usage) return this.usage;
    const usage = new Map<string, number>().set('pods', 1).set('count/pods', 1);
    for (const [name, amount] of this.requests) usage.set(name, amount).set(`requests.${name}`, amount);
    for (const [name, amount] of podLimits(this.spec)) usage.set(`limits.${name}`, amount);
    return (this.usage = usage);
  }

  get qos(): QosClass {
    return (this.qosClass ??= qosClass(this.spec));
  }
}

function scoredRequests(spec: PodSpec, defaults: Amounts): CpuAndMemory {
  const requests = podRequests(spec, defaults);
  return { cpu: requests.get('cpu') ?? 0, memory: requests.get('memory') ?? 0 };
}

/** As older schedulers score a placed pod: a sidecar adds to the later init containers, but not to the main ones. */
function withSidecarsEnding(spec: PodSpec): PodSpec {
  const initContainers = spec.initContainers?.map(({ name }, index, all): Container => {
    const containers = all.filter(
      (other, position) => position === index || (position < index && isSidecar(other)),
    );
    const amounts = [...podRequests({ containers })];
    return {
      name,
      resources: {
        requests: Object.fromEntries(
          amounts.map(([resource, amount]) => [resource, formatAmount(resource, amount)]),
        ),
      },
    };
  });
  return { ...spec, initContainers };
}

/** With pod-level requests, a default stands in only for a resource that is requested nowhere. */
function defaultsFor(requests: Amounts): Amounts {
  return new Map([...SCORING_DEFAULTS].filter(([name]) => !requests.has(name)));
}

function hostPortsOf(spec: PodSpec, features: Features): HostPort[] {
  const found: HostPort[] = [];
  for (const container of allContainers(spec)) {
    const keepsRunning =
      spec.containers.includes(container) || (features.sidecarHostPorts && isSidecar(container));
    for (const { hostPort, protocol, hostIP } of (keepsRunning && container.ports) || []) {
      if (hostPort) found.push({ port: hostPort, protocol: protocol || 'TCP', ip: hostIP || ANY_ADDRESS });
    }
  }
  return found;
}

function inlineDiskOf({ gcePersistentDisk: gce, awsElasticBlockStore: aws, iscsi }: Volume): InlineDisk[] {
  if (gce) return [{ id: gce.pdName, readOnly: gce.readOnly ?? false }];
  if (aws) return [{ id: aws.volumeID, readOnly: false }];
  return iscsi ? [{ id: iscsi.iqn, readOnly: iscsi.readOnly ?? false }] : [];
}
