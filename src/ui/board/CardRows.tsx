import { memo, type ReactNode } from 'react';
import type { DrainPreview, NodeFit, NodeView } from '../../analysis/types';
import { CARD } from '../../render/board/card';
import { drainPreviewLabel, fitLabel, obstacleLabel } from '../../render/sentences';
import { addNodeStep } from '../timeline/steps';
import { Button } from '../widgets/Button';
import { Icon, type IconName } from '../widgets/Icon';
import type { Tone } from '../widgets/tone';

const FITS = 'the pod fits here';
const WAYS_BACK = {
  failed: { verb: 'recover', name: 'Recover', text: 'runs nothing' },
  drained: { verb: 'uncordon', name: 'Uncordon', text: 'takes no new pods' },
} as const;

/** Whether a drain of the node would finish, and the button that plays it; or the one that brings it back. */
export function DrainRow({ node, preview }: { node: NodeView; preview?: DrainPreview }): ReactNode {
  const out = node.failed ? WAYS_BACK.failed : node.drain === 'drained' && WAYS_BACK.drained;
  const { verb, name, text } = out || {
    verb: 'drain' as const,
    name: 'Drain',
    text: preview && drainPreviewLabel(preview),
  };
  const blocked = !out && preview?.completed === false;
  return (
    <div className="node-drain" data-tone={blocked ? 'warning' : undefined} style={{ height: CARD.drain }}>
      {preview && !out && <Icon name={blocked ? 'lock' : 'check'} size={12} />}
      <span className="two-lines" title={text}>
        {text}
      </span>
      <Button small aria-label={`${name} ${node.name}`} onClick={() => void addNodeStep(verb, [node.name])}>
        {name}
      </Button>
    </div>
  );
}

/** The node's answer to the selected pod. */
export function FitRow({ fit }: { fit: NodeFit }): ReactNode {
  const refused = fit.refusals.length > 0;
  const text = refused ? fitLabel(fit) : FITS;
  return (
    <div className="node-fit" data-tone={refused ? 'bad' : 'good'} style={{ height: CARD.verdict }}>
      <Icon name={refused ? 'cross' : 'check'} size={12} />
      <span className="two-lines" title={text}>
        {text}
      </span>
    </div>
  );
}

/** From afar: the node's answer to the selected pod, or else how its drain would end. */
export const FarRow = memo(function FarRow({
  fit,
  preview,
}: {
  fit?: NodeFit;
  preview?: DrainPreview;
}): ReactNode {
  const look = farLook(fit, preview);
  return (
    <div
      className="node-fit"
      data-tone={look?.tone}
      title={look?.title}
      style={{ height: CARD.drain + CARD.verdict }}
    >
      {look && <Icon name={look.icon} size={26} />}
      {look?.text}
    </div>
  );
});

function farLook(
  fit?: NodeFit,
  preview?: DrainPreview,
): { tone?: Tone; icon: IconName; text: string; title: string } | null {
  if (fit?.refusals.length === 0) return { tone: 'good', icon: 'check', text: 'fits', title: FITS };
  if (fit) {
    return {
      tone: 'bad',
      icon: 'cross',
      text: fit.obstacle ? obstacleLabel(fit.obstacle) : '',
      title: fitLabel(fit),
    };
  }
  if (!preview) return null;
  if (preview.completed) return { icon: 'check', text: 'drain', title: drainPreviewLabel(preview) };
  return { tone: 'warning', icon: 'lock', text: 'drain blocked', title: drainPreviewLabel(preview) };
}
