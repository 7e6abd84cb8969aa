import { memo, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isSameValue } from '../../kube/values';
import { readinessOf } from '../../render/board/applications';
import { matcherOf } from '../../render/board/filter';
import { plural } from '../../render/sentences';
import { useHeadline } from '../findings/useHeadline';
import { subjectOf } from '../inspector/subject';
import { useSearch } from '../search/state';
import { selectedKey } from '../store/selection';
import { setState, useStore, useView } from '../store/state';
import { Button } from '../widgets/Button';
import { Icon } from '../widgets/Icon';
import { LongList } from '../widgets/LongList';
import { Section } from '../widgets/Section';
import { applicationEntries, releasesOf, type ApplicationEntry, type WorkloadEntry } from './entries';
import { shownNodeGroups } from './node-groups';
import { ReleaseControls, UpgradeNote } from './NodeGroupControls';
import { StateMark, Swatch } from './parts';
import { WorkloadRow } from './WorkloadRow';

/** With no more workloads than this, every application starts open. */
const MOST_ALL_OPEN = 12;
/** With no more than this, and no node group, each shows its toggles without being selected. */
const MOST_WITH_CONTROLS = 3;
const MOST_SWATCHES = 3;

export function ApplicationList(): ReactNode {
  const workloads = useView((view) => view.workloads);
  const groups = useStore(useShallow(({ result }) => shownNodeGroups(result!)));
  const generation = useStore((state) => state.shownGeneration);
  const all = useMemo(() => applicationEntries(workloads, groups), [workloads, groups]);
  const found = useFound(all);
  const atRisk = useWorkloadAtRisk();
  const entries = found ?? all;
  const isShort = entries.reduce((sum, entry) => sum + entry.workloads.length, 0) <= MOST_ALL_OPEN;
  // Node groups are what the user has made, so a long list starts with them.
  const hasGroups = (entry: ApplicationEntry): number => Number(releasesOf(entry).length > 0);
  const listed =
    isShort || groups.length === 0 ? entries : entries.toSorted((a, b) => hasGroups(b) - hasGroups(a));
  return (
    <Section title="Applications">
      {listed.length === 0 && (
        <p className="muted">
          {found ? 'None matches.' : 'None yet. Add a node group, or paste YAML anywhere on the page.'}
        </p>
      )}
      <LongList key={generation} items={listed} limit={60} className="applications">
        {(entry) => (
          <ApplicationItem
            key={entry.name}
            entry={entry}
            atRisk={entry.workloads.find(({ key }) => key === atRisk)?.key}
            startsOpen={isShort || listed.length === 1 || releasesOf(entry).length > 0}
            withControls={groups.length === 0 && workloads.length <= MOST_WITH_CONTROLS}
          />
        )}
      </LongList>
    </Section>
  );
}

function useWorkloadAtRisk(): string | undefined {
  const view = useView((shown) => shown);
  const subject = subjectOf(useHeadline(view).headline, view);
  return subject?.kind === 'workload' ? subject.key : undefined;
}

/** What the search and the filters leave of the list, or undefined if none is set. */
function useFound(all: ApplicationEntry[]): ApplicationEntry[] | undefined {
  const filter = useDeferredValue(useSearch((search) => search.filter));
  const cluster = useView((view) => (filter.text ? view : undefined));
  return useMemo(() => {
    const matcher = matcherOf(filter, cluster);
    return (
      matcher &&
      all
        .map((entry) => ({ ...entry, workloads: entry.workloads.filter(({ key }) => matcher.workload(key)) }))
        .filter(({ workloads }) => workloads.length > 0)
    );
  }, [all, filter, cluster]);
}

interface ApplicationItemProps {
  entry: ApplicationEntry;
  startsOpen: boolean;
  withControls: boolean;
  /** The key of its workload that the headline warns of. */
  atRisk: string | undefined;
}

const ApplicationItem = memo(function ApplicationItem({
  entry,
  startsOpen,
  withControls,
  atRisk,
}: ApplicationItemProps): ReactNode {
  const { name, workloads, readiness, ready, desired } = entry;
  const isAlone = workloads.length === 1 && workloads[0]!.workload.name === name && !workloads[0]!.group;
  const [open, setOpen] = useOpen(entry, startsOpen);
  const focused = useStore((state) => state.focusedApplication === name);
  const byWorkload = useStore((state) => state.colorBy === 'workload');
  const worst = workloads.find(({ view }) => view && readinessOf(view) === readiness) ?? workloads[0]!;
  const releases = releasesOf(entry);
  const rowOf = ({ key, workload, view, group }: WorkloadEntry): ReactNode => (
    <WorkloadRow
      // A node group's card can change its kind, which is in `key`, and must keep its focus and open folds.
      key={group ? `${group.release}/${group.name}` : key}
      workload={workload}
      view={view}
      group={group}
      atRisk={key === atRisk}
      withControls={withControls || group !== undefined}
      alone={isAlone}
    />
  );
  if (isAlone) return rowOf(workloads[0]!);
  return (
    <li aria-label={`Application ${name}`}>
      <div className="row application" data-focused={focused || undefined}>
        <button type="button" className="row" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span className="swatches">
            {(byWorkload ? workloads.slice(0, MOST_SWATCHES) : [worst]).map(({ key }) => (
              <Swatch key={key} workload={key} />
            ))}
          </span>
          <strong>{name}</strong>
          <StateMark readiness={readiness} atRisk={atRisk !== undefined} />{' '}
          <span className="pod-count muted">
            {ready < desired
              ? `${ready.toLocaleString('en')} of ${desired.toLocaleString('en')}`
              : plural(ready, 'pod')}
          </span>
          <Icon name="chevron" size={12} />
        </button>
        <Button
          small
          variant="quiet"
          icon="focus"
          aria-label={`Focus on ${name}`}
          aria-pressed={focused}
          onClick={() => setState({ focusedApplication: focused ? null : name })}
        />
      </div>
      {open && (
        <>
          {releases.map((release) => (
            <UpgradeNote key={release} release={release} />
          ))}
          <LongList items={workloads} limit={30} className="workloads">
            {rowOf}
          </LongList>
          {releases.map((release) => (
            <ReleaseControls key={release} release={release} />
          ))}
        </>
      )}
    </li>
  );
  // The entries are made anew for each result, from parts that keep their identity.
}, isSameValue);

/** As the user left it, except that selecting one of its workloads opens it. */
function useOpen({ workloads }: ApplicationEntry, startsOpen: boolean): [boolean, (open: boolean) => void] {
  const selected = useStore((state) => {
    const key = selectedKey(state, 'workload');
    return key !== null && workloads.some((each) => each.key === key) ? key : null;
  });
  const [chosen, setChosen] = useState<boolean>();
  const [lastSelected, setLastSelected] = useState<string | null>(null);
  if (selected !== lastSelected) {
    setLastSelected(selected);
    if (selected !== null) setChosen(true);
  }
  return [chosen ?? startsOpen, setChosen];
}
