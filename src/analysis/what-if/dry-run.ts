import type { Simulation } from '../../engine/api';
import type { Step } from '../../kube/scenario';
import { eventsOfType } from '../lists';
import { impactsOf } from '../timeline/impacts';
import type { FurtherStep } from '../types';
import type { WhatIfService } from './service';

/** A copy of the running cluster, with a record of what was done to it. */
export class DryRun {
  cluster: Simulation;
  steps: FurtherStep[] = [];
  replacedPods = 0;
  downSeconds = 0;

  constructor(
    private readonly whatIf: WhatIfService,
    running: Simulation,
  ) {
    this.cluster = whatIf.after(running);
  }

  play(step: Step): void {
    const { events } = this.cluster.play(step);
    this.replacedPods += eventsOfType(events, 'podTerminating').filter(({ node }) => node).length;
    this.downSeconds += Math.max(0, ...impactsOf(this.cluster).map(({ downSeconds }) => downSeconds));
  }

  /** Keeps what `act` does only if it returns true. */
  attempt(act: (copy: DryRun) => boolean): boolean {
    const copy = new DryRun(this.whatIf, this.cluster);
    if (!act(copy)) return false;
    this.cluster = copy.cluster;
    this.steps.push(...copy.steps);
    this.replacedPods += copy.replacedPods;
    this.downSeconds += copy.downSeconds;
    return true;
  }
}
