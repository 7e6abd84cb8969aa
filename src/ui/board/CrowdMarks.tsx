// The dots and meters of a crowded board, as one path for each colour. An edit may change every card, and
// to style and lay out an element for each of these would take longer than to place the pods.
import type { ReactNode } from 'react';
import type { Box, Point } from '../../render/board/geometry';
import type { PlacedCard } from '../../render/board/layout';
import { METER_BAR, meterOf, RESOURCES, stackedBar } from '../../render/board/meter';
import { cssColor } from './looks';
import { useEmphasis } from './useEmphasis';

interface CrowdMarksProps {
  cards: PlacedCard[];
  /** The corner of their group. */
  origin: Point;
  hasMeters: boolean;
}

const DOT_RADIUS = 2;
/** In the order in which they cover each other. */
const BANDS = ['track', 'used', 'load'] as const;

export function CrowdMarks({ cards, origin, hasMeters }: CrowdMarksProps): ReactNode {
  const emphasisOf = useEmphasis();
  const dots = new Map<string, string>();
  const [usual, nearlyFull] = [noBands(), noBands()];
  for (const { node, box, content } of cards) {
    const { chips, header } = content();
    const corner = { x: box.x - origin.x, y: box.y - origin.y };
    for (const { label, pods, color, box: dot } of chips) {
      if (label) continue;
      const shade = emphasisOf(pods) === 'faded' ? 'var(--line)' : cssColor(color, 'mark');
      dots.set(shade, (dots.get(shade) ?? '') + dotPath(corner, dot));
    }
    if (!hasMeters || !header.meters || header.meters.labelled) continue;
    for (const resource of RESOURCES) {
      const { requested, load, isNearlyFull } = meterOf(node, resource);
      const bar = stackedBar(header.meters.box, resource);
      const bands = isNearlyFull ? nearlyFull : usual;
      bands.track += bandPath(corner, bar, 100);
      bands.used += bandPath(corner, bar, requested);
      if (load > 0) bands.load += bandPath(corner, bar, load);
    }
  }
  const meters = (bands: Bands, tone?: 'warning'): ReactNode => (
    <g className="meter" data-tone={tone} strokeWidth={METER_BAR}>
      {BANDS.map((band) => bands[band] && <path key={band} data-band={band} d={bands[band]} />)}
    </g>
  );
  return (
    <svg className="crowd-marks" aria-hidden="true">
      {meters(usual)}
      {meters(nearlyFull, 'warning')}
      <g strokeWidth={2 * DOT_RADIUS} strokeLinejoin="round">
        {[...dots.keys()].sort().map((shade) => (
          <path key={shade} d={dots.get(shade)} style={{ stroke: shade }} />
        ))}
      </g>
    </svg>
  );
}

type Bands = Record<(typeof BANDS)[number], string>;

function noBands(): Bands {
  return { track: '', used: '', load: '' };
}

/** The stroke fills it, and rounds its corners. */
function dotPath(corner: Point, { x, y, width, height }: Box): string {
  const [across, down] = [width - 2 * DOT_RADIUS, height - 2 * DOT_RADIUS];
  return `M${corner.x + x + DOT_RADIUS} ${corner.y + y + DOT_RADIUS}h${across}v${down}h${-across}z`;
}

function bandPath(corner: Point, { x, y, width, height }: Box, percent: number): string {
  const length = (width * Math.min(percent, 100)) / 100;
  return `M${corner.x + x} ${Math.round(corner.y + y + height / 2)}h${length.toFixed(1)}`;
}
