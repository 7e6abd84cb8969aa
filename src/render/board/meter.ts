import type { NodeView } from '../../analysis/types';
import type { Box } from './geometry';

export const METER_NAMES = { cpu: 'CPU', memory: 'Mem' } as const;
export type MeteredResource = keyof typeof METER_NAMES;
export const RESOURCES: readonly MeteredResource[] = ['cpu', 'memory'];
/** The thickness of a bar. */
export const METER_BAR = 4;
const STACKED_GAP = 3;
const NEARLY_FULL = 90;

/** In percent of what the node can allocate. `requested` includes other teams' `load`. */
export interface MeterReading {
  requested: number;
  load: number;
  isNearlyFull: boolean;
}

export function meterOf(node: NodeView, resource: MeteredResource): MeterReading {
  const allocatable = node.allocatable[resource];
  const percent = (amount: number): number => (allocatable > 0 ? (100 * amount) / allocatable : 0);
  const requested = percent(node.requested[resource]);
  return { requested, load: percent(node.load[resource]), isNearlyFull: requested >= NEARLY_FULL };
}

/** Meters without labels are two bars in the middle of their box, CPU above memory. */
export function stackedBar({ x, y, width, height }: Box, resource: MeteredResource): Box {
  const offset = resource === 'cpu' ? -STACKED_GAP / 2 - METER_BAR : STACKED_GAP / 2;
  return { x, y: y + height / 2 + offset, width, height: METER_BAR };
}
