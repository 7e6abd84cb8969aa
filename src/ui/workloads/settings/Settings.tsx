import type { ReactNode } from 'react';
import { Choice } from '../../widgets/Choice';
import { CardFold } from '../CardFold';
import { isReplicated, setValue } from '../subject';
import { BudgetRule } from './BudgetRule';
import { NodeSelector, Tolerations } from './NodeRules';
import { Priority } from './Priority';
import { Resources } from './Resources';
import { Setting, type SubjectProps } from './Setting';
import { SpreadOverrides } from './SpreadOverrides';
import { Volume } from './Volume';
import './settings.css';

/** Everything below a card's fold. */
export default function Settings({ subject }: SubjectProps): ReactNode {
  const { group, values, workload } = subject;
  const replicated = isReplicated(workload);
  const passedThrough = (['affinity', 'topologySpreadConstraints'] as const).filter((field) => values[field]);
  return (
    <>
      {replicated && (values.spreadAcrossNodes !== false || values.spreadAcrossZones) && (
        <CardFold title="Override the spread rule">
          <SpreadOverrides subject={subject} />
        </CardFold>
      )}
      {replicated && values.podDisruptionBudget?.enabled !== false && <BudgetRule subject={subject} />}
      {replicated && <Strictness subject={subject} field="spreadAcrossZones" />}
      {replicated && <Strictness subject={subject} field="antiAffinity" />}
      {group && <Kind subject={subject} />}
      <Resources subject={subject} />
      <Priority subject={subject} />
      <Tolerations subject={subject} />
      <NodeSelector subject={subject} />
      {(group ?? values.volume) && <Volume subject={subject} />}
      {passedThrough.length > 0 && (
        <p className="hint">Passed through as written in the YAML: {passedThrough.join(' and ')}.</p>
      )}
    </>
  );
}

const KINDS = {
  StatefulSet: 'Pods keep their names and volumes, and start one by one.',
  Deployment: 'Pods are interchangeable, and start all at once.',
} as const;

function Kind({ subject }: SubjectProps): ReactNode {
  const kind = subject.values.kind ?? 'StatefulSet';
  return (
    <Setting title="Kind" hint={KINDS[kind]}>
      <Choice
        label="Kind"
        value={kind}
        options={(['StatefulSet', 'Deployment'] as const).map((value) => ({ value, label: value }))}
        onChange={(wanted) =>
          setValue(subject, 'kind', ['kind'], wanted === 'StatefulSet' ? undefined : wanted)
        }
      />
    </Setting>
  );
}

const RULES = {
  spreadAcrossZones: {
    title: 'Spread across zones',
    soft: 'Prefers the emptiest zone, and never leaves a pod Pending.',
    hard: 'Zones may differ by one pod. While a zone is down, replacements can stay Pending.',
  },
  antiAffinity: {
    title: 'Anti-affinity',
    soft: 'Prefers a node that has no replica yet.',
    hard: 'Never two replicas on a node, so each needs a node of its own.',
  },
} as const;

const STRICTNESSES = [
  { value: undefined, label: 'Off' },
  { value: 'soft', label: 'Soft' },
  { value: 'hard', label: 'Hard' },
] as const;

function Strictness({ subject, field }: SubjectProps & { field: keyof typeof RULES }): ReactNode {
  const rule = RULES[field];
  const value = subject.values[field];
  return (
    <Setting title={rule.title} hint={value && rule[value]}>
      <Choice
        label={rule.title}
        value={value}
        options={STRICTNESSES}
        onChange={(wanted) => setValue(subject, rule.title.toLowerCase(), [field], wanted)}
      />
    </Setting>
  );
}
