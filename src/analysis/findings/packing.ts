import { sum } from 'd3-array';
import type { AdmittedTemplate, NodeState, PodState, WorkloadState } from '../../engine/api';
import { blockingTaint } from '../../kube/taints';
import { isPlaced } from '../pods';
import { lazy, memoize } from '../memo';
import type { RuleContext } from './context';

const LOAD_RESOURCES = ['cpu', 'memory'] as const;

function freeOn(node: NodeState, resource: string): number {
  const used = resource === 'pods' ? node.pods.size : node.requested(resource);
  return (node.allocatable.get(resource) ?? 0) - used;
}

/** The resource that every one of the nodes is short of, if there is one: a Pending pod's cause, found cheaply. */
export function lackedEverywhere({ template }: PodState, nodes: readonly NodeState[]): string | undefined {
  const isLacked = ([resource, amount]: [string, number]): boolean =>
    amount > 0 && nodes.length > 0 && nodes.every((node) => freeOn(node, resource) < amount);
  return [...template.requests].find(isLacked)?.[0];
}

function isMovable(pod: PodState): boolean {
  const { kind } = pod.workload.object;
  return isPlaced(pod) && kind !== 'DaemonSet' && kind !== 'Pod';
}

/** What a pod takes from a node. Pods of one size share one. */
type PodSize = readonly { resource: string; amount: number }[];

function podSizes(): (template: AdmittedTemplate) => PodSize {
  const shared = new Map<string, PodSize>();
  return memoize(({ requests }) => {
    const size = [{ resource: 'pods', amount: 1 }];
    let key = '';
    requests.forEach((amount, resource) => {
      size.push({ resource, amount });
      key += `${resource}=${amount} `;
    });
    if (!shared.has(key)) shared.set(key, size);
    return shared.get(key)!;
  });
}

/**
 * Returns a test of whether what runs on some nodes plainly fits on the others, by requests alone. It packs first-fit
 * and copies nothing, so it can be asked of every node; a no is only a reason to try it for real.
 */
export function packer(context: RuleContext): (lost: readonly NodeState[]) => boolean {
  const roomiestFirst = memoize((nodes: readonly NodeState[]) =>
    nodes.toSorted((one, other) => freeOn(other, 'cpu') - freeOn(one, 'cpu')),
  );
  const nodesFor = memoize((workload: WorkloadState) => roomiestFirst(context.allowedFor(workload).nodes));
  const sizeOf = podSizes();
  const open = lazy(() => context.simulation.nodes.filter(({ taints }) => !blockingTaint(taints)));
  const freeInAll = memoize((resource: string) => sum(open(), (node) => Math.max(0, freeOn(node, resource))));

  /** Other teams' load is spread over the remaining room, and takes this share of it. */
  const loadShare = (lost: readonly NodeState[]): number =>
    Math.max(
      ...LOAD_RESOURCES.map((resource) => {
        const load = sum(lost, (node) => node.load[resource]);
        const gone = sum(lost, (node) =>
          blockingTaint(node.taints) ? 0 : Math.max(0, freeOn(node, resource)),
        );
        return load === 0 ? 0 : load / (freeInAll(resource) - gone);
      }),
    );

  return (lost) => {
    const share = loadShare(lost);
    if (share > 1) return false;
    const packing = new Packing(new Set(lost), 1 - share);
    for (const node of lost) {
      for (const pod of node.pods)
        if (isMovable(pod) && !packing.place(sizeOf(pod.template), nodesFor(pod.workload))) return false;
    }
    return true;
  };
}

/** How far the pods of one size have come in one list of nodes, and what that node has left of each of their resources. */
interface Cursor {
  index: number;
  rooms: { left: number }[] | undefined;
}

class Packing {
  private readonly roomOn = memoize((node: NodeState) =>
    memoize((resource: string) => ({ left: freeOn(node, resource) * this.roomLeft })),
  );
  private readonly cursors = memoize((_nodes: readonly NodeState[]) =>
    memoize((_size: PodSize): Cursor => ({ index: -1, rooms: undefined })),
  );

  constructor(
    private readonly lost: Set<NodeState>,
    private readonly roomLeft: number,
  ) {}

  /** Also true if the pod may use no other node, which is not for lack of room. */
  place(size: PodSize, nodes: readonly NodeState[]): boolean {
    const cursor = this.cursors(nodes)(size);
    while (!take(size, cursor.rooms)) {
      const node = nodes[++cursor.index];
      cursor.rooms =
        node && !this.lost.has(node) ? size.map(({ resource }) => this.roomOn(node)(resource)) : undefined;
      if (!node) return nodes.every((each) => this.lost.has(each));
    }
    return true;
  }
}

function take(size: PodSize, rooms: Cursor['rooms']): boolean {
  if (!rooms) return false;
  for (let i = 0; i < size.length; i++) if (size[i]!.amount > rooms[i]!.left) return false;
  for (let i = 0; i < size.length; i++) rooms[i]!.left -= size[i]!.amount;
  return true;
}
