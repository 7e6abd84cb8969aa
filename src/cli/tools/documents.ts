// What a program printed, one object at a time, each with the file that it came from.
import { isClusterScoped } from '../../kube/objects';
import { isFields, type Fields } from '../../kube/values';
import { fieldsAt, textAt } from '../../plan/parse/fields';
import { parseYaml } from '../../plan/parse/yaml';
import { toYaml } from '../../plan/secrets/documents';
import { documentsOf } from '../../plan/text/documents';

export interface RenderedDocument {
  text: string;
  /** Empty if the text is no mapping. The plan's reader then says what is wrong with it. */
  value: Fields;
  /** The template or manifest. */
  file: string;
  /** Files that may have changed it, such as a kustomization's patches. */
  changedBy?: string[];
}

const SOURCE_COMMENT = /^# Source: (.+)\n/m;
const OTHER_CLUSTER_KINDS =
  /^(?:Cluster(?:Role|RoleBinding|Issuer)|CustomResourceDefinition|APIService|IngressClass|CSIDriver)$/;

export function splitDocuments(text: string, file: string): RenderedDocument[] {
  return documentsOf({ name: file, text })
    .map(({ content }) => content)
    .filter((document) => /^\s*[^\s#]/m.test(document.text))
    .flatMap((document) => {
      const whole = withText({ file }, document.text);
      const { kind, items } = whole.value;
      const isList = kind === 'List' && Array.isArray(items);
      return isList ? items.filter(isFields).map((item) => withValue(whole, item)) : [whole];
    });
}

/** The path in Helm's `# Source:` comment. */
export function templateOf(text: string): string | undefined {
  return SOURCE_COMMENT.exec(text)?.[1]?.trim();
}

export function withText(document: Omit<RenderedDocument, 'text' | 'value'>, text: string): RenderedDocument {
  const { value } = parseYaml(text);
  return { ...document, text: text.endsWith('\n') ? text : `${text}\n`, value: isFields(value) ? value : {} };
}

export function withValue(document: RenderedDocument, value: Fields): RenderedDocument {
  return { ...document, value, text: (SOURCE_COMMENT.exec(document.text)?.[0] ?? '') + toYaml(value) };
}

/** As `helm install` and Argo CD do for the objects that name none. */
export function inNamespace(document: RenderedDocument, namespace: string | undefined): RenderedDocument {
  const { value } = document;
  const kind = textAt(value, 'kind');
  if (!namespace || !kind || textAt(value, 'metadata', 'namespace')) return document;
  if (isClusterScoped(kind) || OTHER_CLUSTER_KINDS.test(kind)) return document;
  return withValue(document, { ...value, metadata: { ...fieldsAt(value, 'metadata'), namespace } });
}

export interface DocumentIdentity {
  /** As `helm.toolkit.fluxcd.io/HelmRelease`, or `/ConfigMap`. */
  type: string;
  kind: string;
  name: string;
  namespace: string | undefined;
}

export function identityOf({ value }: Pick<RenderedDocument, 'value'>): DocumentIdentity {
  const kind = textAt(value, 'kind') ?? '';
  const group = textAt(value, 'apiVersion')?.replace(/\/?[^/]*$/, '') ?? '';
  const [name = '', namespace] = ['name', 'namespace'].map((key) => textAt(value, 'metadata', key));
  return { type: `${group}/${kind}`, kind, name, namespace };
}

/** As `HelmRelease shop/web`. */
export function documentTitle(document: RenderedDocument): string {
  const { kind, name, namespace } = identityOf(document);
  return `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
}
