import { withLabelKeys } from '../../kube/label-keys';
import { isEmptySelector } from '../../kube/selectors';
import type { LabelSelector, TopologySpreadConstraint } from '../../kube/types';
import type { Features } from '../../kube/versions';
import { NO_POD, podScope, type Identity, type PodScope } from './scope';

export interface SpreadConstraint {
  readonly source: TopologySpreadConstraint;
  readonly topologyKey: string;
  readonly maxSkew: number;
  readonly minDomains: number;
  readonly honorsAffinity: boolean;
  readonly honorsTaints: boolean;
  /** The labels that a node must all have to be counted. */
  readonly requiredKeys: readonly string[];
  /** Equal for constraints that count the same nodes in the same domains. */
  readonly eligibilityKey: string;
  readonly selector: LabelSelector | undefined;
  /** The pods that its selector matches, and the pods that it counts. An empty selector matches all and counts none. */
  readonly matched: PodScope;
  readonly counted: PodScope;
}

/** Equal for templates that tolerate, or select, the same nodes. */
export interface NodeRuleKeys {
  readonly tolerationsKey: string;
  readonly nodeAffinityKey: string;
}

export function compileConstraint(
  source: TopologySpreadConstraint,
  requiredKeys: readonly string[],
  pod: Identity,
  rules: NodeRuleKeys,
  features: Features,
): SpreadConstraint {
  const honorsAffinity = source.nodeAffinityPolicy !== 'Ignore';
  const honorsTaints = source.nodeTaintsPolicy === 'Honor';
  const selector = withLabelKeys(source.labelSelector, source.matchLabelKeys, 'In', pod.labels);
  const matched = podScope(selector, [pod.namespace]);
  const countsNothing = features.emptySpreadSelectorCountsNothing && selector && isEmptySelector(selector);
  return {
    source,
    topologyKey: source.topologyKey,
    maxSkew: source.maxSkew,
    minDomains: source.minDomains ?? 1,
    honorsAffinity,
    honorsTaints,
    requiredKeys,
    eligibilityKey: `${source.topologyKey} ${requiredKeys.join()} ${honorsAffinity && rules.nodeAffinityKey} ${honorsTaints && rules.tolerationsKey}`,
    selector,
    matched,
    counted: countsNothing ? NO_POD : matched,
  };
}
