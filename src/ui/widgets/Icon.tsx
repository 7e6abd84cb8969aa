import { memo, type ReactNode } from 'react';

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  alert: 'M8 2.2 14.3 13.3H1.7zM8 6.5v3M8 11.4v.1',
  arrow: 'M3 8h10M9.5 4.5 13 8l-3.5 3.5',
  check: 'm3 8.5 3.2 3.2L13 4.8',
  chevron: 'm4.5 6.5 3.5 3.5 3.5-3.5',
  copy: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8',
  cross: 'm4 4 8 8M12 4l-8 8',
  disk: 'M3 4.2c0-2.6 10-2.6 10 0s-10 2.6-10 0v7.6c0 2.6 10 2.6 10 0V4.2',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  focus: 'M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5',
  helm: 'M8 1.6l5.2 2.5 1.3 5.6-3.6 4.5H5.1L1.5 9.7l1.3-5.6zM8 6.4a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6',
  info: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M8 7.5V11M8 5v.1',
  lock: 'M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
  minus: 'M3.5 8h9',
  more: 'M3 8h.5M7.75 8h.5M12.5 8h.5',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  pencil: 'm3 13 .7-3L11 2.7 13.3 5 6 12.3z',
  play: 'M5 3v10l8-5z',
  plus: 'M3.5 8h9M8 3.5v9',
  redo: 'm10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h2',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.4 10.4l3.1 3.1',
  shield: 'M8 1.8 13 3.6v4.2c0 3-2 5.2-5 6.4-3-1.2-5-3.4-5-6.4V3.6z',
  sideList: 'M2.5 3h11v10h-11zM6.2 3v10',
  theme: 'M13.5 9.5A5.8 5.8 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7',
  timer: 'M8 4a5 5 0 1 0 0 10A5 5 0 0 0 8 4M8 6.5V9l1.7 1M6.3 1.8h3.4',
  undo: 'm5.5 3-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H8',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = memo(function Icon({ name, size = 14 }: { name: IconName; size?: number }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" width={size} height={size} aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
});
