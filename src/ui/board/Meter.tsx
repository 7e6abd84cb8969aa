import type { ReactNode } from 'react';
import type { NodeView } from '../../analysis/types';
import { meterOf } from '../../render/board/meter';
import { formatResource } from '../../render/sentences';

const NAMES = { cpu: 'CPU', memory: 'Mem' } as const;

interface MeterProps {
  node: NodeView;
  resource: 'cpu' | 'memory';
  /** The bar alone. */
  bare: boolean;
  /** The board paints the bar, so this is only its track. */
  painted?: boolean;
}

/** What is requested of a node, with other teams' load as a paler band. */
export function Meter({ node, resource, bare, painted }: MeterProps): ReactNode {
  const { requested, load, isNearlyFull } = meterOf(node, resource);
  const amount = (of: 'requested' | 'load' | 'allocatable'): string =>
    formatResource(resource, node[of][resource]);
  const others = load > 0 ? `, ${amount('load')} of it by other teams` : '';
  return (
    <span
      className="meter"
      data-tone={isNearlyFull ? 'warning' : undefined}
      title={`${amount('requested')} of ${amount('allocatable')} requested${others}`}
    >
      {!bare && `${NAMES[resource]} `}
      <span className="meter-track">
        {!painted && load > 0 && <span className="meter-load" style={{ width: `${load}%` }} />}
        {!painted && <span className="meter-pods" style={{ width: `${requested - load}%` }} />}
      </span>
      {!bare && <span className="meter-figure">{Math.round(requested)}%</span>}
    </span>
  );
}
