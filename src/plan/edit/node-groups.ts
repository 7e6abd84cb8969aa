import { objectName } from '../expand/group-objects';
import { valueAt } from '../parse/fields';
import type { NodeGroup, Release } from '../schema/releases';
import { EditError } from '../write/edit-error';
import { followInAvailability } from './availability';
import type { Draft, EditHandlers } from './draft';
import { changeKind } from './group-kind';
import { changeInStep, upgradesOf } from './step-values';
import { updateSteps } from './steps';
import { freeName, setAt, setOrPrune, withKeyRenamed } from './tree';
import type { NodeGroupEdit, NodeGroupRef } from './types';

/** Two replicas, so that both toggles show what they do, and small requests, so that the pods take room. */
const NEW_GROUP: NodeGroup = { replicas: 2, resources: { requests: { cpu: '100m', memory: '128Mi' } } };

/** Under the other fields an empty mapping means something: `volume: {}`, or a selector of everything. */
const PRUNED_FIELDS = new Set<unknown>(['spread', 'podDisruptionBudget', 'resources', 'nodeSelector']);

export const GROUP_EDITS: EditHandlers<NodeGroupEdit> = {
  addGroup(draft, edit) {
    const release = edit.release ?? Object.keys(draft.spec.releases ?? {})[0] ?? 'app';
    const group = edit.group ?? freeName('group', groupNames(draft, release));
    addGroup(draft, { release, group }, edit.values ?? NEW_GROUP);
  },
  duplicateGroup(draft, edit) {
    const group = freeName(edit.group, groupNames(draft, edit.release));
    changeRelease(draft, edit, (values) => setAt(values, ['nodes', group], groupIn(values, edit)));
  },
  renameGroup: (draft, edit) => renameGroup(draft, edit, edit.name),
  deleteGroup,
  setGroupField(draft, edit) {
    const set = PRUNED_FIELDS.has(edit.path[0]) ? setOrPrune : setAt;
    const change = (): void =>
      changeRelease(draft, edit, (values) => set(groupIn(values, edit), edit.path, edit.value));
    if (edit.path[0] === 'kind') changeKind(draft, edit, change);
    else change();
  },
  setScaleDown: (draft, edit) =>
    changeRelease(draft, edit, (values) => setAt(values, ['scaleDown'], edit.scaleDown || undefined)),
  setRelease: (draft, { release, values }) => setAt(draft.document, ['spec', 'releases', release], values),
};

export function deleteGroup(draft: Draft, ref: NodeGroupRef): void {
  assertExists(draft, ref);
  setAt(draft.spec, groupPath(ref), undefined);
  followInSteps(draft, ref, undefined);
}

function changeRelease(
  draft: Draft,
  { release, step }: { release: string; step?: number },
  change: (values: Release) => void,
): void {
  const values = valueAt(draft.spec.releases, release);
  if (!values) throw new EditError(`The plan has no release ${release}.`);
  if (step === undefined) change(values);
  else changeInStep(draft, release, step, change);
}

function groupPath({ release, group }: NodeGroupRef): string[] {
  return ['releases', release, 'nodes', group];
}

/** As written in the draft, to be changed in place. */
export function groupValues(draft: Draft, ref: NodeGroupRef): NodeGroup {
  return groupIn(valueAt(draft.spec.releases, ref.release), ref);
}

function groupIn(release: unknown, ref: NodeGroupRef): NodeGroup {
  const values = valueAt(release, 'nodes', ref.group);
  if (!values) throw noSuchGroup(ref);
  return values;
}

/** Those that an upgrade adds too. */
function groupNames({ spec }: Draft, release: string): Set<string> {
  const all = [valueAt(spec.releases, release), ...upgradesOf(spec.steps ?? [], release)];
  return new Set(all.flatMap((values) => Object.keys(valueAt(values, 'nodes') ?? {})));
}

function assertExists(draft: Draft, ref: NodeGroupRef): void {
  if (!groupNames(draft, ref.release).has(ref.group)) throw noSuchGroup(ref);
}

function noSuchGroup({ release, group }: NodeGroupRef): EditError {
  return new EditError(`Release ${release} has no node group ${group}.`);
}

function assertNewName(draft: Draft, { release, group }: NodeGroupRef): void {
  if (groupNames(draft, release).has(group))
    throw new EditError(`There is a node group named ${group} already.`);
}

function addGroup(draft: Draft, ref: NodeGroupRef, values: NodeGroup): void {
  assertNewName(draft, ref);
  setAt(draft.spec, groupPath(ref), values);
}

function renameGroup(draft: Draft, ref: NodeGroupRef, name: string): void {
  assertExists(draft, ref);
  if (name === ref.group) return;
  assertNewName(draft, { release: ref.release, group: name });
  const release = draft.spec.releases![ref.release]!;
  release.nodes &&= withKeyRenamed(release.nodes, ref.group, name);
  followInSteps(draft, ref, name);
}

/** Without a new name the group is gone, and with it the steps that were only about it. */
function followInSteps(draft: Draft, { release, group }: NodeGroupRef, name: string | undefined): void {
  const workloadName = (each: string): string => objectName({ release, name: each });
  const namespace = draft.spec.releases?.[release]?.namespace;
  const to = name === undefined ? undefined : { name: workloadName(name) };
  followInAvailability(draft, { name: workloadName(group), namespace }, to);
  updateSteps(draft, (target, { setValues }) => {
    const values = setValues?.release === release ? setValues.values : undefined;
    if (values && valueAt(values.nodes, group) !== undefined) {
      if (name === undefined) setOrPrune(values, ['nodes', group], undefined);
      else values.nodes = withKeyRenamed(values.nodes!, group, name);
      if (name !== undefined) return 'kept';
      return Object.keys(values).length > 0 ? 'reduced' : 'removed';
    }
    const [kind, workload] = target.workload?.split('/') ?? [];
    if (workload !== objectName({ release, name: group })) return 'kept';
    if (name === undefined) return 'removed';
    target.workload = `${kind}/${objectName({ release, name })}`;
    return 'kept';
  });
}
