import { useEffect, useRef, useState, type ReactNode } from 'react';
import { causeSentence, stepStatus } from '../../render/sentences';
import { ClusterPicture } from '../board/ClusterPicture';
import { Headline } from '../board/Headline';
import type { Zoomable } from '../board/actions';
import { Glossed } from '../glossary/Glossed';
import { closeDialog } from '../store/overlays';
import { useQuery } from '../store/queries';
import { selectedKey } from '../store/selection';
import { getState, useResult, useStore, useView } from '../store/state';
import { PlayButton } from '../timeline/Timeline';
import { pause, useTime } from '../timeline/clock/state';
import { writtenStep } from '../timeline/steps';
import { Button } from '../widgets/Button';
import { Icon } from '../widgets/Icon';
import { TONE_ICONS } from '../widgets/tone';
import { PresenterTools } from './PresenterTools';
import { listenToPresenter, showSlide } from './keys';
import './present.css';

/** The steps as slides. Being a modal dialog, it keeps the editing keys away and ends with Escape. */
export default function Presentation(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [viewport, setViewport] = useState<Zoomable | null>(null);

  useEffect(() => {
    const { step, result } = getState();
    showSlide(step === result!.steps.length - 1 ? 0 : step);
    dialog.current?.showModal();
    dialog.current?.focus();
    return pause;
  }, []);
  useEffect(() => listenToPresenter(viewport), [viewport]);

  return (
    <dialog
      ref={dialog}
      className="presentation"
      aria-label="Presentation"
      tabIndex={-1}
      onClose={closeDialog}
    >
      <div className="stage">
        <div className="presentation-title">
          <SlideTitle />
          <div className="row wrap">
            <PresenterTools viewport={viewport} />
            <Button variant="quiet" onClick={() => dialog.current?.close()}>
              Leave <kbd aria-hidden="true">Esc</kbd>
            </Button>
          </div>
        </div>
        <SlideHeadline />
        <ClusterPicture presented ref={setViewport} />
        <PodAnswer />
        <StepStrip />
      </div>
    </dialog>
  );
}

function SlideTitle(): ReactNode {
  const summary = useResult(({ steps, view }) => steps[view.index]!);
  const count = useResult(({ steps }) => steps.length - 1);
  const name = useResult(({ plan }) => plan.outline.name);
  const note = useStore((state) => writtenStep(state, summary.index)?.note);
  return (
    <div aria-live="polite" aria-atomic="true">
      <h2>
        {summary.index === 0 ? (name ?? 'Start') : summary.title}{' '}
        {summary.index > 0 && (
          <small className="muted">
            Step {summary.index} of {count}
          </small>
        )}
      </h2>
      {note && <p>{note}</p>}
    </div>
  );
}

function SlideHeadline(): ReactNode {
  return (
    <div className="stage-top">
      <Headline view={useView((view) => view)} />
    </div>
  );
}

/** A Pending pod that is clicked is explained, since somebody is bound to ask why. */
function PodAnswer(): ReactNode {
  const pod = useStore((state) => selectedKey(state, 'pod'));
  const time = useTime();
  const report = useQuery('inspectPod', pod === null ? null : [pod, time]);
  return (
    <output className="presentation-cause" aria-label="Why it is Pending">
      {report?.pending && <Glossed text={`${report.pod.name}: ${causeSentence(report.pending.cause)}`} />}
    </output>
  );
}

/** The steps to come keep their outcome to themselves. */
function StepStrip(): ReactNode {
  const steps = useResult((result) => result.steps);
  const current = useResult((result) => result.view.index);
  const list = useRef<HTMLOListElement>(null);
  const settled = useStore((state) => state.interimView === null);
  useEffect(() => {
    list.current?.children[current]?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);
  if (steps.length === 1) return null;
  return (
    <nav className="row presentation-steps" aria-label="Presented steps">
      <PlayButton />
      <ol className="row" ref={list}>
        {steps.map((step) => {
          const { tone, text } = stepStatus(step);
          return (
            <li key={step.index} className="step">
              <button
                type="button"
                className="row"
                aria-current={step.index === current && 'step'}
                onClick={() => showSlide(step.index)}
              >
                <strong>{step.title}</strong>{' '}
                {(step.index < current || (step.index === current && settled)) && (
                  <span className="row toned" data-tone={tone}>
                    <Icon name={TONE_ICONS[tone]} size={12} />
                    {text}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      <p className="push muted">← → to move, Space to play</p>
    </nav>
  );
}
