import type { FilterPlugin, SchedulerProfile, ScorePlugin } from '../../kube/scheduler-profile';
import type { Cluster } from '../cluster/cluster';
import { NodeBitSet } from '../cluster/node-bit-set';
import type { ResourceColumns } from '../cluster/resource-table';
import type { PodTemplate } from '../cluster/template';
import type { SchedulerPlugin } from './framework';
import * as plugins from './plugins';
import { DefaultSpread } from './plugins/default-spread';
import { PodSizeCache } from './pod-size-cache';

const PLUGINS: Record<FilterPlugin | ScorePlugin, SchedulerPlugin> = plugins;

/** A resource that counts in a score, with its amounts on every node. */
export interface ScoredResource {
  name: string;
  weight: number;
  columns: ResourceColumns;
}

interface Scorer {
  name: ScorePlugin;
  weight: number;
  plugin: SchedulerPlugin;
}

/** One function of each plugin that has it. They run for every pod, so they are looked up once. */
type Hooks<Name extends keyof SchedulerPlugin> = readonly Required<SchedulerPlugin>[Name][];
type WeightedHooks<Name extends keyof SchedulerPlugin> = readonly {
  hook: Hooks<Name>[number];
  weight: number;
}[];

/** A profile's plugins, with the caches of what they have worked out for one cluster. */
export class Profile {
  readonly name: string;
  readonly preFilters: Hooks<'preFilter'>;
  readonly nodeNames: Hooks<'nodeNames'>;
  readonly filters: Hooks<'filter'>;
  readonly preempts: boolean;
  readonly scorers: readonly Scorer[];
  readonly relativeScorers: WeightedHooks<'addScores'>;
  /** They are asked for each node that has changed. */
  readonly resourceScorers: WeightedHooks<'resourceScore'>;
  readonly fitResources: readonly ScoredResource[];
  readonly balancedResources: readonly ScoredResource[];
  /** The nodes on which a pod fits, and each node's weighted sum of the resource scores. */
  readonly fitting: PodSizeCache<NodeBitSet>;
  readonly resourceScores: PodSizeCache<Int32Array>;

  constructor(
    readonly config: SchedulerProfile,
    { nodes: { resources } }: Cluster,
    /** It holds nothing of a cluster, so a fork goes on with that of its original. */
    readonly defaultSpread = new DefaultSpread(config.defaultConstraints),
  ) {
    const { weights, scoringStrategy, balancedResources } = config;
    this.name = config.schedulerName;
    this.preFilters = config.preFilters.flatMap((name) => PLUGINS[name].preFilter ?? []);
    this.nodeNames = config.preFilters.flatMap((name) => PLUGINS[name].nodeNames ?? []);
    this.filters = config.filters.flatMap((name) => PLUGINS[name].filter ?? []);
    this.preempts = config.postFilters.includes('DefaultPreemption');
    this.scorers = (Object.keys(weights) as ScorePlugin[]).map((name) => ({
      name,
      weight: weights[name] ?? 0,
      plugin: PLUGINS[name],
    }));
    this.relativeScorers = this.scorers.flatMap(({ plugin: { addScores: hook }, weight }) =>
      hook ? { hook, weight } : [],
    );
    this.resourceScorers = this.scorers.flatMap(({ plugin: { resourceScore: hook }, weight }) =>
      hook ? { hook, weight } : [],
    );
    const scored = (name: string, weight = 1): ScoredResource[] =>
      name === 'pods' ? [] : [{ name, weight, columns: resources.of(name) }];
    this.fitResources = scoringStrategy.resources.flatMap(({ name, weight }) => scored(name, weight));
    this.balancedResources = balancedResources.flatMap((name) => scored(name));
    this.fitting = new PodSizeCache(resources, (capacity) => new NodeBitSet(capacity));
    this.resourceScores = new PodSizeCache(resources, (capacity) => new Int32Array(capacity));
  }

  /** Only extended resources can be ignored. */
  checkedDemands({ demands }: PodTemplate): PodTemplate['demands'] {
    const { ignoredResources: names, ignoredResourceGroups: groups } = this.config;
    if (names.length + groups.length === 0) return demands;
    return demands.filter(({ resource }) => {
      const isExtended = resource.includes('/') && !resource.includes('kubernetes.io/');
      return !isExtended || !(names.includes(resource) || groups.includes(resource.split('/')[0]!));
    });
  }
}
