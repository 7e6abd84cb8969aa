// The board with a card for each node and a chip for each pod, as the page has them.
import type { NodeView, PodView } from '../../analysis/types';
import { formatResource } from '../../kube/words';
import type { NodeBadge } from '../board/badges';
import { CARD } from '../board/card';
import { FONT_SIZE, type CardHeader, type HeaderPart } from '../board/card-header';
import { describeChip, type Chip } from '../board/chips';
import type { Box, Placed } from '../board/geometry';
import { groupSummary, type BoardLayout, type PlacedCard } from '../board/layout';
import { METER_BAR, METER_NAMES, meterOf, RESOURCES, stackedBar, type MeteredResource } from '../board/meter';
import { textWidth } from '../board/text-width';
import { tag, type Attributes, type Content } from '../markup';
import { clipped, INK, labelIn, moved, rectangle, TONES, writing, type TextLook } from './pen';

const BADGE_TONES = {
  warning: 'warning',
  bad: 'bad',
  taint: 'taint',
  volume: 'neutral',
  added: 'neutral',
} as const;
const METER = { label: 31, figure: 104, row: 14 };
const MUTED = { size: FONT_SIZE, fill: INK.muted };
const STATE_INKS: Partial<Record<PodView['state'], string>> = {
  NotReady: TONES.warning.ink,
  Terminating: INK.muted,
};
const LOCK = 'M1 5h8v6H1zM3 5V3a2 2 0 0 1 4 0v2';

export function drawCards({ groups }: BoardLayout): Content {
  return groups.map((group) => {
    const { title, box, cards } = group;
    const summary = groupSummary(group);
    const hasRoom = textWidth(title + summary, 13) + 32 <= box.width;
    return [
      drawGroupFrame(title, box),
      hasRoom && writing(summary, { x: box.x + box.width - 12, y: box.y + 16 }, { ...MUTED, anchor: 'end' }),
      cards.map(drawCard),
    ];
  });
}

export function drawGroupFrame(title: string, box: Box): Content {
  const at = { x: box.x + 12, y: box.y + 16 };
  return [
    rectangle(box, { rx: 10, fill: INK.group, stroke: INK.line }),
    writing(clipped(title, box.width - 24, 13), at, { size: 13, bold: true, fill: INK.soft }),
  ];
}

function drawCard({ node, box, content }: PlacedCard): Content {
  const { width, height } = box;
  const { header, badges, chips, ghosts, foot } = content();
  return moved(
    box,
    rectangle({ x: 0, y: 0, width, height }, { rx: 7, ...frameOf(node) }),
    drawHeader(node, header),
    badges.map(drawBadge),
    chips.map((chip) => drawChip(chip, node.failed || !node.ready)),
    ghosts.map(({ label, box: place }) => [
      rectangle(place, { rx: 4, fill: 'none', stroke: INK.meter, 'stroke-dasharray': '3 2' }),
      labelIn(place, label, MUTED),
    ]),
    foot > 0 && drawAmounts(node, height - foot + 8, width - CARD.padding),
  );
}

function frameOf({ deleted, arriving, failed, ready, cordoned, role }: NodeView): Attributes {
  if (deleted) return { fill: 'none', stroke: INK.meter, 'stroke-dasharray': '2 3' };
  if (arriving) return { fill: 'none', stroke: INK.soft, 'stroke-width': 1.5, 'stroke-dasharray': '5 3' };
  if (failed || !ready) return { fill: TONES.bad.surface, stroke: TONES.bad.ink, 'stroke-width': 1.5 };
  const fill = role === 'control-plane' ? '#faf8ff' : INK.paper;
  return cordoned
    ? { fill, stroke: '#d08700', 'stroke-width': 1.5, 'stroke-dasharray': '5 3' }
    : { fill, stroke: INK.line };
}

function drawHeader(node: NodeView, { name, role, daemons, meters }: CardHeader): Content {
  const write = ({ text, box }: HeaderPart, look: TextLook): Content =>
    writing(text, { x: box.x + (look.anchor ? box.width : 0), y: box.height / 2 }, look);
  const drawMeter = (resource: MeteredResource, index: number): Content => {
    const { x, width, height } = meters!.box;
    if (!meters!.labelled)
      return drawBar(node, resource, x, stackedBar(meters!.box, resource).y + METER_BAR / 2, width);
    const left = x + (index * (width + 6)) / 2;
    return [
      writing(METER_NAMES[resource], { x: left, y: height / 2 }, MUTED),
      drawBar(node, resource, left + METER.label, height / 2, (width - 6) / 2 - METER.label),
    ];
  };
  return [
    write(name, { size: FONT_SIZE, bold: true }),
    role && write({ ...role, text: `◎ ${role.text}`.trim() }, { size: FONT_SIZE, fill: TONES.taint.ink }),
    daemons && write(daemons, { ...MUTED, anchor: 'end' }),
    meters && RESOURCES.map(drawMeter),
  ];
}

function drawBadge({ kind, text, box }: Placed<NodeBadge>): Content {
  const { ink, surface, line } = TONES[BADGE_TONES[kind]];
  return [
    rectangle(box, { rx: 4, fill: surface, stroke: line }),
    labelIn(box, text, { size: FONT_SIZE, bold: true, fill: ink }),
  ];
}

export function drawChip(chip: Placed<Omit<Chip, 'slot'>>, isNodeDown = false): Content {
  const { pod, label, color, box, held } = chip;
  const { mark, tint, tintInk } = color.light;
  const stateInk = isNodeDown ? TONES.bad.ink : STATE_INKS[pod.state];
  const ink = stateInk ?? tintInk;
  const usual = pod.state === 'Pending' ? { stroke: mark, 'stroke-dasharray': '3 2' } : { stroke: stateInk };
  const outline = held ? { stroke: TONES.bad.ink, 'stroke-width': 2 } : usual;
  const lock = { transform: `translate(${box.x + box.width - 15} ${box.y + 4})`, fill: 'none', stroke: ink };
  return tag(
    'g',
    {},
    tag('title', {}, describeChip(chip) + (isNodeDown ? ', on a node that is down' : '')),
    rectangle(box, { rx: 4, fill: stateInk ? INK.paper : tint, ...outline }),
    rectangle({ ...box, width: 3 }, { rx: 1.5, fill: mark }),
    labelIn(
      { ...box, x: box.x + 2, width: box.width - (held ? 14 : 1) },
      pod.state === 'NotReady' && !held ? `${label} !` : label,
      { size: FONT_SIZE, fill: ink, struck: pod.state === 'Terminating' },
    ),
    held && tag('path', { d: LOCK, 'stroke-width': 1.3, ...lock }),
  );
}

function drawBar(node: NodeView, resource: MeteredResource, x: number, y: number, width: number): Content {
  const { requested, isNearlyFull } = meterOf(node, resource);
  const track = { x, y: y - METER_BAR / 2, width, height: METER_BAR };
  const fill = isNearlyFull ? TONES.warning.ink : INK.meter;
  return [
    rectangle(track, { rx: 2, fill: INK.track }),
    rectangle({ ...track, width: (width * Math.min(100, requested)) / 100 }, { rx: 2, fill }),
  ];
}

/** A picture has no tooltips, so where there is room its meters give amounts. */
function drawAmounts(node: NodeView, top: number, right: number): Content {
  return RESOURCES.map((resource, row) => {
    const [x, y] = [CARD.padding + METER.label + 4, top + row * METER.row];
    const amounts = [node.requested, node.allocatable].map((of) => formatResource(resource, of[resource]));
    return [
      writing(METER_NAMES[resource], { x: CARD.padding, y }, MUTED),
      drawBar(node, resource, x, y, right - x - METER.figure),
      writing(amounts.join(' of '), { x: right, y }, { ...MUTED, anchor: 'end' }),
    ];
  });
}
