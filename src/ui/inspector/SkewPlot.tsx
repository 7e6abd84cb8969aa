import { useId, type ReactNode } from 'react';
import type { SkewDomain } from '../../analysis/types';
import type { MarkedChart, Outage } from '../../render/board/outages';
import { layoutSkew, SKEW, type SkewColumn, type SkewLayout } from '../../render/board/skew';
import { obstacleLabel, plural } from '../../render/sentences';

/** A bar lower than this has its figure above it. */
const LEAST_BAR_WITH_FIGURE = 15;
/** Narrower columns leave it to the legend to name an outage. */
const LEAST_WIDTH_WITH_OUTAGE = 44;
const OUTAGE_LINE = 12;

export function SkewPlot({ chart, outages }: MarkedChart): ReactNode {
  const hatch = useId();
  const layout = layoutSkew(chart);
  const { rule } = chart;
  const height = layout.height + (outages.size > 0 && namesOutages(layout) ? OUTAGE_LINE : 0);
  return (
    <figure aria-label={`Pods in each domain of ${chart.topologyKey}`}>
      <svg viewBox={`0 0 ${SKEW.width} ${height}`} fontSize={SKEW.font} aria-hidden="true">
        <pattern id={hatch} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <line className="skew-hatch" x1="3" x2="3" y2="6" />
        </pattern>
        {layout.columns.map((column) => (
          <Column
            key={column.domain.value}
            column={column}
            layout={layout}
            hatch={rule ? hatch : null}
            outage={outages.get(column.domain.value)}
          />
        ))}
        <line className="skew-axis" x2={SKEW.width} y1={layout.baseline} y2={layout.baseline} />
        {rule && rule.minimum > 0 && <Level name="minimum" count={rule.minimum} y={layout.y(rule.minimum)} />}
        {rule && <Level name="limit" count={rule.limit} y={layout.y(rule.limit)} />}
      </svg>
      <ul className="visually-hidden">
        {layout.columns.map(({ domain }) => (
          <li key={domain.value}>{describe(domain, rule !== null, outages.get(domain.value))}</li>
        ))}
      </ul>
      {layout.columns.length < chart.domains.length && (
        <figcaption className="muted">
          The emptiest and the fullest of {plural(chart.domains.length, 'domain')}
        </figcaption>
      )}
    </figure>
  );
}

function namesOutages({ labels, columnWidth }: SkewLayout): boolean {
  return labels === 'level' && columnWidth >= LEAST_WIDTH_WITH_OUTAGE;
}

function Level({ name, count, y }: { name: string; count: number; y: number }): ReactNode {
  return (
    <g className={`skew-level ${name}`}>
      <line x2={SKEW.width} y1={y} y2={y} />
      <text x="1" y={name === 'limit' ? y - 4 : y + 11}>
        {name === 'minimum' ? 'min' : name} {count}
      </text>
    </g>
  );
}

interface ColumnProps {
  column: SkewColumn;
  layout: SkewLayout;
  /** The pattern's id. Null where there is no constraint, and so nothing to say of the next pod. */
  hatch: string | null;
  outage?: Outage;
}

function Column({ column: { domain, x, label }, layout, hatch, outage }: ColumnProps): ReactNode {
  const { baseline, unit, barWidth, columnWidth, labels } = layout;
  const [left, top] = [x - barWidth / 2, layout.y(domain.count)];
  const height = baseline - top;
  const ghost = hatch !== null && domain.counted && domain.next === 'unusable';
  const next = hatch !== null && domain.next !== 'unusable';
  const inside = height >= LEAST_BAR_WITH_FIGURE;
  const nextHeight = Math.max(2, unit - 3);
  const whole = {
    x: x - columnWidth * 0.46,
    y: SKEW.top,
    width: columnWidth * 0.92,
    height: baseline - SKEW.top,
  };
  return (
    <g className={domain.counted ? undefined : 'uncounted'} data-outage={outage}>
      <title>{describe(domain, hatch !== null, outage)}</title>
      {outage && <rect className="skew-outage" {...whole} rx="3" />}
      {ghost && <rect {...whole} fill={`url(#${hatch})`} />}
      {outage && namesOutages(layout) && (
        <text className="skew-outage-name" x={x} y={baseline + 13 + OUTAGE_LINE}>
          {outage}
        </text>
      )}
      <rect className="skew-bar" x={left} y={top} width={barWidth} height={height} rx="3" />
      {next && (
        <g className={`skew-next ${domain.next}`}>
          <rect x={left + 0.5} y={top - nextHeight - 2} width={barWidth - 1} height={nextHeight} rx="3" />
          {labels !== 'none' && unit >= LEAST_BAR_WITH_FIGURE && (
            <text x={x} y={top - unit / 2 + 3.5}>
              {domain.next === 'open' ? '+1' : '✕'}
            </text>
          )}
        </g>
      )}
      {labels !== 'none' && outage !== 'deleted' && (inside || !next || unit < LEAST_BAR_WITH_FIGURE) && (
        <text
          className={inside ? 'skew-count inside' : 'skew-count'}
          x={x}
          y={inside ? top + height / 2 + 4 : top - 5 - (next ? unit : 0)}
        >
          {domain.count}
        </text>
      )}
      {labels !== 'none' && (
        <text
          className="skew-name"
          textAnchor={labels === 'level' ? 'middle' : 'end'}
          transform={`translate(${x} ${baseline + 13})${labels === 'slanted' ? ' rotate(-45)' : ''}`}
        >
          {label}
        </text>
      )}
    </g>
  );
}

function describe(
  { value, count, counted, next, obstacle }: SkewDomain,
  constrained: boolean,
  outage?: Outage,
): string {
  if (outage === 'deleted') return `${value}: deleted`;
  const pods = `${value}: ${plural(count, 'pod')}`;
  const aside = outage ? ` (${outage})` : '';
  if (!constrained) return pods + aside;
  if (!counted) return `${pods}, not counted${aside}`;
  if (next === 'unusable')
    return `${pods}, counts but can take no pod${obstacle ? ` (${obstacleLabel(obstacle)})` : ''}`;
  return `${pods}, ${next === 'open' ? 'may take the next' : 'at the limit'}`;
}
