import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Box, Size } from '../../render/board/geometry';
import { keepUnchanged } from '../store/keep-unchanged';
import { Viewport, type VisibleArea } from './viewport';

/** The drawn area grows and moves in steps of this many units, so that most frames of a pan draw nothing new. */
const TILE = 400;
const NOWHERE: Box = { x: -TILE, y: -TILE, width: 0, height: 0 };
const NO_AREA = { drawn: NOWHERE, magnification: 1 };

interface ViewportState {
  viewport: Viewport | null;
  frameSize: Size;
  /** Where cards are to be drawn: what is in the frame, and a little more. */
  drawn: Box;
  magnification: number;
}

export function useViewport(
  frame: RefObject<HTMLElement | null>,
  world: RefObject<HTMLElement | null>,
): ViewportState {
  const [viewport, setViewport] = useState<Viewport | null>(null);
  const [frameSize, setFrameSize] = useState<Size>({ width: 0, height: 0 });
  const [area, setArea] = useState(NO_AREA);

  useLayoutEffect(() => {
    const element = frame.current!;
    const created = new Viewport(element, world.current!);
    let last = NO_AREA;
    created.subscribe(() => {
      const { sight } = created;
      const next = keepUnchanged(last, { drawn: tilesAround(sight), magnification: sight.magnification });
      // Every edit comes by here, and React may draw the board again even for a state that is as it was.
      if (next !== last) setArea((last = next));
    });
    const measure = (): void =>
      setFrameSize((last) =>
        keepUnchanged(last, { width: element.clientWidth, height: element.clientHeight }),
      );
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    // oxlint-disable-next-line react/set-state-in-effect -- It can only be made once its elements exist.
    setViewport(created);
    return () => {
      observer.disconnect();
      created.destroy();
    };
  }, [frame, world]);

  return { viewport, frameSize, ...area };
}

/** A large board needs no margin, because its canvas shows what a pan uncovers. */
function tilesAround({ box, detail, large }: VisibleArea): Box {
  if (large && detail !== 'cards') return NOWHERE;
  const margin = large ? 0 : 1;
  return {
    x: (Math.floor(box.x / TILE) - margin) * TILE,
    y: (Math.floor(box.y / TILE) - margin) * TILE,
    width: (Math.ceil(box.width / TILE) + 1 + 2 * margin) * TILE,
    height: (Math.ceil(box.height / TILE) + 1 + 2 * margin) * TILE,
  };
}
