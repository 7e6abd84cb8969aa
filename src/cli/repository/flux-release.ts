import { join } from 'node:path';
import * as v from 'valibot';
import { fieldsAt, textAt } from '../../plan/parse/fields';
import { localChart, remoteChart, withoutDefaults, type Chart } from '../helm/charts';
import { escapeSetValue, type GivenValues } from '../helm/values';
import { identityOf, type RenderedDocument } from '../tools/documents';
import { isFile, isWithin } from '../tools/files';
import { PartError } from '../tools/workspace';
import { FLUX_PATCHES, withFluxPatches } from './flux-kustomization';
import { dataOf, FLUX_REFERENCE, folderInSource, type FluxReference } from './flux-sources';
import { patchDocuments } from './kustomize';
import {
  addRelease,
  OPTIONAL_FLAG,
  OPTIONAL_TEXT,
  optionalList,
  parsed,
  readValues,
  valuesIn,
  type PartContext,
} from './part';

const LONGEST_NAME = 53;

const CHART = v.object({
  chart: v.string(),
  version: OPTIONAL_TEXT,
  sourceRef: FLUX_REFERENCE,
  valuesFiles: optionalList(v.string()),
  ignoreMissingValuesFiles: OPTIONAL_FLAG,
});

const VALUES_FROM = v.object({
  kind: v.string(),
  name: v.string(),
  valuesKey: v.nullish(v.string(), 'values.yaml'),
  targetPath: OPTIONAL_TEXT,
  literal: OPTIONAL_FLAG,
  optional: OPTIONAL_FLAG,
});

const SPEC = v.object({
  chart: v.nullish(v.object({ spec: CHART })),
  chartRef: v.nullish(FLUX_REFERENCE),
  releaseName: OPTIONAL_TEXT,
  targetNamespace: OPTIONAL_TEXT,
  values: v.nullish(v.unknown(), {}),
  valuesFrom: optionalList(VALUES_FROM),
  postRenderers: optionalList(v.object({ kustomize: v.nullish(FLUX_PATCHES, {}) })),
  install: v.nullish(v.object({ disableSchemaValidation: OPTIONAL_FLAG }), {}),
});

interface ChartWithValues {
  chart: Chart;
  values: GivenValues[];
}

export async function renderFluxRelease(
  resource: RenderedDocument,
  context: PartContext,
): Promise<RenderedDocument[]> {
  const spec = parsed(SPEC, resource.value.spec);
  const { name, namespace } = identityOf(resource);
  if (!spec.chart && !spec.chartRef) throw new PartError('spec.chart is missing.');
  const { chart, values } = await (spec.chartRef
    ? referredChart(spec.chartRef, namespace, context)
    : chartOf(spec.chart!.spec, namespace, context));
  const release = {
    chart,
    name: shortened(spec.releaseName || [spec.targetNamespace, name].filter(Boolean).join('-')),
    namespace: spec.targetNamespace || namespace,
    values: [
      ...values,
      ...spec.valuesFrom.flatMap((reference) => referredValues(reference, namespace, context)),
      valuesIn(resource, ['spec', 'values'], JSON.stringify(spec.values)),
    ],
    flags: spec.install.disableSchemaValidation ? ['--skip-schema-validation'] : [],
  };
  const rendered = await addRelease(release, resource.file, context);
  const isHook = ({ value }: RenderedDocument): boolean =>
    'helm.sh/hook' in fieldsAt(value, 'metadata', 'annotations');
  let patched = rendered.filter((document) => !isHook(document));
  for (const { kustomize } of spec.postRenderers)
    patched = await patchDocuments(patched, withFluxPatches({}, kustomize), context.workspace);
  return [...patched, ...rendered.filter(isHook)];
}

async function chartOf(
  spec: v.InferOutput<typeof CHART>,
  namespace: string | undefined,
  context: PartContext,
): Promise<ChartWithValues> {
  const { sourceRef, version } = spec;
  const isRemote = sourceRef.kind === 'HelmRepository';
  const chart = await (isRemote
    ? remoteChart(
        { url: urlOf(sourceOf(sourceRef, namespace, context)), name: spec.chart, version },
        context.charts,
      )
    : localChart(folderInSource(sourceRef, spec.chart, namespace, context), context.charts));
  if (spec.valuesFiles.length === 0) return { chart, values: [] };

  const files = spec.valuesFiles.map((path) => {
    if (!isRemote) return context.repository.resolve(path);
    if (isWithin(chart.folder, join(chart.folder, path))) return join(chart.folder, path);
    throw new PartError(`${path} leads outside the chart, and is not read.`);
  });
  const present = files.filter((file) => !spec.ignoreMissingValuesFiles || isFile(file));
  const defaults = join(chart.written ?? chart.folder, 'values.yaml');
  const keepsDefaults = present.length === 0 || present[0] === defaults;
  return {
    chart: keepsDefaults ? chart : await withoutDefaults(chart, context.workspace),
    values: present.slice(keepsDefaults ? 1 : 0).map((file) => readValues(file, context)),
  };
}

async function referredChart(
  reference: FluxReference,
  namespace: string | undefined,
  context: PartContext,
): Promise<ChartWithValues> {
  if (reference.kind === 'ExternalArtifact')
    return {
      chart: await localChart(folderInSource(reference, '', namespace, context), context.charts),
      values: [],
    };
  const source = sourceOf(reference, namespace, context);
  if (reference.kind === 'HelmChart')
    return chartOf(parsed(CHART, source.value.spec), reference.namespace || namespace, context);
  const [digest, semver, tag] = ['digest', 'semver', 'tag'].map((key) =>
    textAt(source.value, 'spec', 'ref', key),
  );
  const remote = digest
    ? { url: `${urlOf(source)}@${digest}` }
    : { url: urlOf(source), version: semver ?? tag };
  return { chart: await remoteChart(remote, context.charts), values: [] };
}

function sourceOf(
  { kind, name, namespace }: FluxReference,
  own: string | undefined,
  { find }: PartContext,
): RenderedDocument {
  const source = find(kind, name, namespace || own);
  if (source) return source;
  throw new PartError(`Its chart is from ${kind} ${name}, which is not in this repository.`);
}

function urlOf({ value }: RenderedDocument): string {
  return textAt(value, 'spec', 'url') ?? '';
}

function referredValues(
  { kind, name, valuesKey, targetPath, literal, optional }: v.InferOutput<typeof VALUES_FROM>,
  namespace: string | undefined,
  { find, part }: PartContext,
): GivenValues[] {
  const document = find(kind, name, namespace);
  const data = document && dataOf(document);
  const text = data?.get(valuesKey);
  if (!document || text === undefined) {
    const isEncrypted = data?.has(valuesKey) === true;
    const cause = isEncrypted
      ? 'is encrypted'
      : data
        ? `has no key ${valuesKey}`
        : 'is not in this repository';
    if (isEncrypted || !optional)
      part.gaps.push(`${kind} ${name} ${cause}, so it is rendered without those values.`);
    return [];
  }
  if (!targetPath) return [valuesIn(document, ['data', valuesKey], text)];
  const quoted = literal ? escapeSetValue(text) : /^(["'])(.*)\1$/s.exec(text)?.[2];
  return [
    valuesIn(
      document,
      ['data', valuesKey],
      `${targetPath}=${quoted ?? text}`,
      quoted === undefined ? 'set' : 'set-string',
    ),
  ];
}

/** As Flux shortens a name that Helm would refuse. */
function shortened(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const { createHash } = process.getBuiltinModule('node:crypto');
  return `${name.slice(0, 40)}-${createHash('sha256').update(name).digest('hex').slice(0, 12)}`;
}
