import type { AffinityTerm } from './affinity-terms';
import type { ClusterNode } from './node';
import type { ClusterPod } from './pod';
import { PlacedPods } from './placed-pods';
import { anchorsOf, type Identity, type NamespaceLabels, type PodScope } from './scope';
import { AnchorBuckets, ScopeIndex } from './scope-index';
import type { Census, Tally } from './tally';

/** A tally by host is as long as the cluster is large, so only the latest are kept. */
const MAX_TALLIES = 32;

interface Group {
  readonly identity: Identity;
  readonly pods: Set<ClusterPod>;
  readonly selections: Selection[];
  readonly selectedBy: TermCarriers[];
}

/** The pods in one scope, counted by node. */
export class Selection extends PlacedPods {
  readonly scope: PodScope;
  readonly groups: Group[] = [];

  constructor(scope: PodScope) {
    super();
    this.scope = scope;
  }

  /** Pending ones included. */
  pods(): ClusterPod[] {
    return this.groups.flatMap((group) => [...group.pods]);
  }
}

/** The pods that have one affinity term. */
export class TermCarriers extends PlacedPods {
  readonly term: AffinityTerm;
  readonly scope: PodScope;

  constructor(term: AffinityTerm) {
    super();
    this.term = term;
    this.scope = term.oncePlaced;
  }
}

/** Keeps the counts of every scope that has been asked about up to date, so that placing a pod scans no others. */
export class PodIndex {
  private readonly namespaces: NamespaceLabels;
  private readonly groups = new Map<Identity, Group>();
  private readonly groupsByAnchor = new AnchorBuckets<Group>();
  private readonly selections = new Map<string, Selection>();
  private readonly selectionIndex: ScopeIndex<Selection>;
  private readonly carriers = new Map<string, TermCarriers>();
  private readonly carrierIndex: ScopeIndex<TermCarriers>;
  /** Once for each tally that it keeps, the oldest first. */
  private readonly tallying: PlacedPods[] = [];

  constructor(namespaces: NamespaceLabels) {
    this.namespaces = namespaces;
    this.selectionIndex = new ScopeIndex(namespaces);
    this.carrierIndex = new ScopeIndex(namespaces);
  }

  add(pod: ClusterPod): void {
    this.groupOf(pod.identity).pods.add(pod);
  }

  remove(pod: ClusterPod): void {
    this.groupOf(pod.identity).pods.delete(pod);
  }

  /** Counts a pod onto a node, or with a negative `delta` off it. */
  count(pod: ClusterPod, node: ClusterNode, delta: number): void {
    for (const selection of this.selectionsOf(pod)) selection.count(pod, node, delta);
    for (const term of pod.template.affinityTerms) this.carriersOf(term).count(pod, node, delta);
  }

  selectionsOf(pod: ClusterPod): readonly Selection[] {
    return this.groupOf(pod.identity).selections;
  }

  select(scope: PodScope): Selection {
    return this.selections.get(scope.key) ?? this.createSelection(scope);
  }

  /** It holds until the cluster next changes. */
  tally(pods: PlacedPods, census: Census): Tally {
    const known = pods.tallyBy(census);
    if (known) return known;
    if (this.tallying.push(pods) > MAX_TALLIES) this.tallying.shift()!.endOldestTally();
    return pods.startTally(census);
  }

  /** The terms of placed pods that select this one. */
  termsSelecting(pod: ClusterPod): readonly TermCarriers[] {
    return this.groupOf(pod.identity).selectedBy;
  }

  private groupsIn(scope: PodScope): Group[] {
    const likely = this.groupsByAnchor.get(this.groupsByAnchor.rarest(scope));
    return likely.filter((group) => scope.matches(group.identity, this.namespaces));
  }

  private createSelection(scope: PodScope): Selection {
    const selection = new Selection(scope);
    for (const group of this.groupsIn(scope)) {
      group.selections.push(selection);
      selection.groups.push(group);
      for (const pod of group.pods) if (pod.node) selection.count(pod, pod.node, 1);
    }
    this.selections.set(scope.key, selection);
    this.selectionIndex.add(selection);
    return selection;
  }

  private groupOf(identity: Identity): Group {
    let group = this.groups.get(identity);
    if (group) return group;
    const anchors = anchorsOf(identity);
    group = {
      identity,
      pods: new Set(),
      selections: this.selectionIndex.selecting(identity, anchors),
      selectedBy: this.carrierIndex.selecting(identity, anchors),
    };
    for (const selection of group.selections) selection.groups.push(group);
    for (const anchor of anchors) this.groupsByAnchor.add(anchor, group);
    this.groups.set(identity, group);
    return group;
  }

  private carriersOf(term: AffinityTerm): TermCarriers {
    let carriers = this.carriers.get(term.key);
    if (carriers) return carriers;
    carriers = new TermCarriers(term);
    for (const group of this.groupsIn(carriers.scope)) group.selectedBy.push(carriers);
    this.carriers.set(term.key, carriers);
    this.carrierIndex.add(carriers);
    return carriers;
  }
}
