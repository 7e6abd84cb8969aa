import type {
  NodeView,
  NumberedPod,
  PendingGroup,
  PinnedVolume,
  PodView,
  StepFrame,
  StepView,
  WorkloadView,
} from '../../analysis/types';
import { groupBy } from '../../kube/group-by';
import { HOSTNAME } from '../../kube/labels';
import { BEFORE } from './moments';

function indexBy<Item, Key extends keyof Item>(items: readonly Item[], key: Key): Map<Item[Key], Item> {
  return new Map(items.map((item) => [item[key], item]));
}

/**
 * The cluster `time` seconds into a step: the view before it, with the frames up to then laid over it.
 */
export function viewAt(
  before: StepView,
  after: StepView,
  frames: readonly StepFrame[],
  time: number,
): StepView {
  const past = frames.filter((frame) => frame.time <= time);
  const changedPods = indexBy(
    past.flatMap((frame) => frame.pods),
    'id',
  );
  const deleted = new Set(past.flatMap((frame) => frame.deletedPods));
  const arrivals = groupBy(changedPods.values(), ({ view }) => view.node);
  const earlierIds = new Map(past.flatMap((frame) => frame.earlierIds));
  // Where nothing has changed so far, no id is known and the pods keep their order.
  const numbered = (view: PodView): NumberedPod => ({ id: earlierIds.get(view.key) ?? -1, view });
  const podsOn = (node: string | null, earlier: readonly PodView[]): NumberedPod[] =>
    [...earlier.map(numbered).filter(({ id }) => !changedPods.has(id)), ...(arrivals.get(node) ?? [])]
      .filter(({ id }) => !deleted.has(id))
      .sort((one, other) => one.id - other.id);

  const volumes = volumesByHost(before, past);
  const [earlierNodes, finalNodes] = [indexBy(before.nodes, 'name'), indexBy(after.nodes, 'name')];
  const statuses = indexBy(
    [...before.nodes.filter((node) => !node.deleted), ...past.flatMap((frame) => frame.nodes)],
    'name',
  );
  const nodes = [...statuses.values()].flatMap((status): NodeView | [] => {
    const [earlier, final] = [earlierNodes.get(status.name), finalNodes.get(status.name)];
    // Most steps leave most of a large cluster alone.
    if (status === final) return final;
    if (status.deleted && !final) return [];
    const pods = podsOn(status.name, earlier?.pods ?? []).map(({ view }) => view);
    const ghosts = final?.ghosts.filter(({ id }) => deleted.has(id)) ?? [];
    const drain = (status.cordoned && earlier?.drain) || null;
    return { ...status, pods, ghosts, drain, volumes: volumes.get(hostOf(status)) ?? [] };
  });

  const workloads = workloadsAfter(before, after, past);
  const budgets = indexBy([...before.budgets, ...past.flatMap((frame) => frame.budgets)], 'key');
  const webhooks = indexBy([...before.webhooks, ...past.flatMap((frame) => frame.webhooks)], 'service');
  return {
    ...after,
    nodes,
    workloads,
    pending: pendingGroups(
      podsOn(
        null,
        before.pending.flatMap(({ pods }) => pods),
      ),
      past.at(-1)?.causes ?? [],
    ),
    volumes: volumes.get(null) ?? [],
    budgets: after.budgets.map((budget) => ({ ...budget, ...budgets.get(budget.key) })),
    webhooks: after.webhooks.map((webhook) => {
      const { up, readyPods } = webhooks.get(webhook.service) ?? webhook;
      return { ...webhook, up, readyPods };
    }),
    quorum: (past.at(-1) ?? before).quorum,
    ...underWay(workloads, time),
  };
}

/** The cluster that a step begins with, as a time within that step, so that nothing takes it for the step's result. */
export function viewBefore(before: StepView): StepView {
  return { ...before, index: before.index + 1, ...underWay(before.workloads, BEFORE) };
}

function underWay(
  workloads: readonly WorkloadView[],
  time: number,
): Pick<StepView, 'drain' | 'problems' | 'headline'> {
  const total = (count: 'pods' | 'ready' | 'pending'): number =>
    workloads.reduce((sum, workload) => sum + workload[count], 0);
  const [running, pending] = [total('ready'), total('pending')];
  const unready = total('pods') - running - pending;
  return { drain: null, problems: [], headline: { kind: 'underWay', time, running, pending, unready } };
}

function hostOf({ name, labels }: Pick<NodeView, 'name' | 'labels'>): string {
  return labels[HOSTNAME] ?? name;
}

/** Those that are tied to no one node are under null. */
function volumesByHost(before: StepView, past: readonly StepFrame[]): Map<string | null, PinnedVolume[]> {
  const earlier = [before, ...before.nodes].flatMap((holder) =>
    holder.volumes.map((volume) => ({
      claim: volume.claim,
      volume,
      host: 'name' in holder ? hostOf(holder) : null,
    })),
  );
  const latest = indexBy([...earlier, ...past.flatMap((frame) => frame.volumes)], 'claim');
  return new Map(
    Array.from(
      groupBy(latest.values(), ({ host }) => host),
      ([host, same]) => [host, same.flatMap(({ volume }) => volume ?? [])],
    ),
  );
}

/** Those that exist by then. A rollout is not known to be stuck until the end. */
function workloadsAfter(before: StepView, after: StepView, past: readonly StepFrame[]): WorkloadView[] {
  const described = indexBy([...before.workloads, ...after.workloads], 'key');
  const statuses = indexBy([...before.workloads, ...past.flatMap((frame) => frame.workloads)], 'key');
  return [...described.values()].flatMap((workload) => {
    const status = statuses.get(workload.key);
    return status ? { ...workload, ...status, rolloutStuck: false } : [];
  });
}

function pendingGroups(pods: readonly NumberedPod[], causes: StepFrame['causes']): PendingGroup[] {
  const causeOf = new Map(causes.flatMap(({ pods: ids, cause }) => ids.map((id) => [id, cause])));
  return Array.from(
    groupBy(pods, ({ id, view }) => JSON.stringify([view.workload, causeOf.get(id)])).values(),
    (same) => ({
      workload: same[0]!.view.workload,
      pods: same.map(({ view }) => view),
      cause: causeOf.get(same[0]!.id) ?? null,
    }),
  );
}
