import type { AffinityTerm } from './affinity-terms';
import type { ClusterNode } from './node';
import type { ClusterPod } from './pod';
import { PlacedPods } from './placed-pods';
import { PodTotals } from './pod-totals';
import { anchorsOf, type Identity, type NamespaceLabels, type PodScope } from './scope';
import { AnchorBuckets, ScopeIndex } from './scope-index';
import type { EligibleNodes, DomainCounts } from './domain-counts';
import { DomainCountsCache } from './domain-counts-cache';

interface IdentityGroup {
  readonly identity: Identity;
  readonly pods: Set<ClusterPod>;
  readonly selections: SelectedPods[];
  readonly selectedBy: PodsWithTerm[];
}

/** The pods in one scope, counted by node. */
export class SelectedPods extends PlacedPods {
  readonly groups: IdentityGroup[] = [];
  /** Kept from when a budget first asks. */
  totals: PodTotals | undefined;

  constructor(readonly scope: PodScope) {
    super();
  }

  /** Pending ones included. */
  pods(): ClusterPod[] {
    const pods: ClusterPod[] = [];
    for (const group of this.groups) for (const pod of group.pods) pods.push(pod);
    return pods;
  }
}

/** The pods that have one affinity term. */
export class PodsWithTerm extends PlacedPods {
  readonly scope: PodScope;

  constructor(readonly term: AffinityTerm) {
    super();
    this.scope = term.oncePlaced;
  }
}

/** Keeps the counts of every scope that has been asked about up to date, so that placing a pod scans no others. */
export class PodIndex {
  private readonly groups = new Map<Identity, IdentityGroup>();
  private readonly groupsByAnchor = new AnchorBuckets<IdentityGroup>();
  private readonly selections = new Map<string, SelectedPods>();
  private readonly selectionIndex: ScopeIndex<SelectedPods>;
  private readonly withTerm = new Map<string, PodsWithTerm>();
  private readonly termIndex: ScopeIndex<PodsWithTerm>;
  private readonly domainCounts = new DomainCountsCache();

  constructor(private readonly namespaces: NamespaceLabels) {
    this.selectionIndex = new ScopeIndex(namespaces);
    this.termIndex = new ScopeIndex(namespaces);
  }

  add(pod: ClusterPod): void {
    const { pods, selections } = this.groupOf(pod.identity);
    pods.add(pod);
    for (const { totals } of selections) totals?.count(pod, 1);
  }

  remove(pod: ClusterPod): void {
    const { pods, selections } = this.groupOf(pod.identity);
    pods.delete(pod);
    for (const { totals } of selections) totals?.count(pod, -1);
  }

  /** Counts a pod into the totals of the scopes that select it, or out of them. */
  total(pod: ClusterPod, delta: 1 | -1): void {
    for (const { totals } of this.selectionsOf(pod)) totals?.count(pod, delta);
  }

  /** Counts a pod onto a node, or with a negative `delta` off it. */
  count(pod: ClusterPod, node: ClusterNode, delta: number): void {
    this.domainCounts.noteChange();
    for (const selection of this.selectionsOf(pod)) selection.count(pod, node, delta);
    for (const term of pod.template.affinityTerms) this.podsWith(term).count(pod, node, delta);
  }

  selectionsOf(pod: ClusterPod): readonly SelectedPods[] {
    return this.groupOf(pod.identity).selections;
  }

  select(scope: PodScope): SelectedPods {
    return this.selections.get(scope.key) ?? this.createSelection(scope);
  }

  totalsOf(scope: PodScope): PodTotals {
    const selection = this.select(scope);
    if (selection.totals) return selection.totals;
    const totals = new PodTotals();
    for (const pod of selection.pods()) totals.count(pod, 1);
    return (selection.totals = totals);
  }

  /** It holds until the cluster next changes. */
  byDomain(pods: PlacedPods, eligible: EligibleNodes): DomainCounts {
    return this.domainCounts.get(pods, eligible);
  }

  /** The terms of placed pods that select this one. */
  termsSelecting(pod: ClusterPod): readonly PodsWithTerm[] {
    return this.groupOf(pod.identity).selectedBy;
  }

  private groupsIn(scope: PodScope): IdentityGroup[] {
    const likely = this.groupsByAnchor.get(this.groupsByAnchor.rarest(scope));
    return likely.filter((group) => scope.matches(group.identity, this.namespaces));
  }

  private createSelection(scope: PodScope): SelectedPods {
    const selection = new SelectedPods(scope);
    for (const group of this.groupsIn(scope)) {
      group.selections.push(selection);
      selection.groups.push(group);
      for (const pod of group.pods) if (pod.node) selection.count(pod, pod.node, 1);
    }
    this.selections.set(scope.key, selection);
    this.selectionIndex.add(selection);
    return selection;
  }

  private groupOf(identity: Identity): IdentityGroup {
    let group = this.groups.get(identity);
    if (group) return group;
    const anchors = anchorsOf(identity);
    group = {
      identity,
      pods: new Set(),
      selections: this.selectionIndex.selecting(identity, anchors),
      selectedBy: this.termIndex.selecting(identity, anchors),
    };
    for (const selection of group.selections) selection.groups.push(group);
    for (const anchor of anchors) this.groupsByAnchor.add(anchor, group);
    this.groups.set(identity, group);
    return group;
  }

  private podsWith(term: AffinityTerm): PodsWithTerm {
    let withTerm = this.withTerm.get(term.key);
    if (withTerm) return withTerm;
    withTerm = new PodsWithTerm(term);
    for (const group of this.groupsIn(withTerm.scope)) group.selectedBy.push(withTerm);
    this.withTerm.set(term.key, withTerm);
    this.termIndex.add(withTerm);
    return withTerm;
  }
}
