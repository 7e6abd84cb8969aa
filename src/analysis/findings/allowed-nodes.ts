import type { NodeState, Simulation } from '../../engine/api';
import { groupBy } from '../../kube/group-by';
import { HOSTNAME, labelValue, ZONE, zoneOf } from '../../kube/labels';
import { matchesNodeAffinity } from '../../kube/selectors';
import { blockingTaint } from '../../kube/taints';
import type { PodSpec } from '../../kube/types';
import { memoize } from '../memo';

/** The nodes that a pod's selectors and tolerations leave it, whatever else runs there. */
export interface AllowedNodes {
  nodes: readonly NodeState[];
  /** Those nodes by their value of a topology key; undefined holds the ones without it. */
  domains: (topologyKey: string) => Map<string | undefined, NodeState[]>;
  /** How many values of the key the nodes that its selectors match have, tainted or not. */
  selectedDomains: (topologyKey: string) => number;
}

/** Workloads that select and tolerate alike share one answer, so the nodes are looked at once for all of them. */
export function allowedNodesIn(simulation: Simulation): (spec: Omit<PodSpec, 'containers'>) => AllowedNodes {
  const byRules = memoize((rules: string): AllowedNodes => {
    const spec = JSON.parse(rules) as PodSpec;
    const selected = simulation.nodes.filter(
      ({ name, labels }) => (spec.nodeName || name) === name && matchesNodeAffinity(spec, name, labels),
    );
    const nodes = selected.filter(
      ({ taints, failed }) => !failed && !blockingTaint(taints, spec.tolerations),
    );
    return {
      nodes,
      domains: memoize((key) => groupBy(nodes, ({ labels }) => labelValue(labels, key))),
      selectedDomains: memoize((key) => countDomains(selected, key)),
    };
  });
  return ({ nodeName, nodeSelector, affinity, tolerations }) =>
    byRules(
      JSON.stringify({
        nodeName,
        nodeSelector,
        affinity: { nodeAffinity: affinity?.nodeAffinity },
        tolerations,
      }),
    );
}

export function countDomains(nodes: readonly NodeState[], topologyKey: string): number {
  return new Set(nodes.flatMap((node) => domainOf(node, topologyKey) ?? [])).size;
}

/** A node is a failure domain whatever its labels say, and so is a zone under its old label. */
export function domainOf(
  { name, labels }: Pick<NodeState, 'name' | 'labels'>,
  topologyKey: string,
): string | undefined {
  if (topologyKey === HOSTNAME) return name;
  return topologyKey === ZONE ? zoneOf(labels) : labelValue(labels, topologyKey);
}

/** The one domain that all of the nodes are in, if there is one. */
export function sharedDomain(nodes: readonly NodeState[], topologyKey: string): string | undefined {
  const value = nodes[0] && domainOf(nodes[0], topologyKey);
  return nodes.every((node) => domainOf(node, topologyKey) === value) ? value : undefined;
}
