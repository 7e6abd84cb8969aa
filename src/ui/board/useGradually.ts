import { useEffect, useMemo, useState } from 'react';
import type { Box } from '../../render/board/geometry';
import type { PlacedCard } from '../../render/board/layout';

/** In chips, of which a card's own parts weigh about twenty. */
const WEIGHT = { card: 20, perFrame: 90 };

/** The cards that are to be drawn by now: a few more with each frame, from the middle of `area` outwards. */
export function useGradually(wanted: PlacedCard[], area: Box, gradual: boolean): PlacedCard[] {
  const [drawn, setDrawn] = useState<ReadonlySet<string>>(new Set());
  const cards = useMemo(
    () => (gradual ? wanted.filter(({ node }) => drawn.has(node.name)) : wanted),
    [wanted, drawn, gradual],
  );

  useEffect(() => {
    if (!gradual || (cards.length === wanted.length && cards.length === drawn.size)) return undefined;
    const frame = requestAnimationFrame(() => {
      const missing = wanted.filter(({ node }) => !drawn.has(node.name));
      setDrawn(new Set([...cards, ...nextFew(missing, area)].map(({ node }) => node.name)));
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted, cards, drawn, area, gradual]);

  return cards;
}

function nextFew(missing: PlacedCard[], area: Box): PlacedCard[] {
  const distance = ({ box }: PlacedCard): number =>
    Math.hypot(
      box.x - area.x + (box.width - area.width) / 2,
      box.y - area.y + (box.height - area.height) / 2,
    );
  let weight = 0;
  return missing
    .sort((a, b) => distance(a) - distance(b))
    .filter(
      ({ node }, index) => (weight += WEIGHT.card + node.pods.length) <= WEIGHT.perFrame || index === 0,
    );
}
