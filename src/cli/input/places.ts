// From a line of a render to the template or manifest that the user would edit.
import type { Place, Source } from '../../plan';
import { documentsOf, type StreamDocument } from '../../plan/text/documents';
import { chartName, isChart, templateFile } from '../helm/charts';
import { identityOf, templateOf, withText, type RenderedDocument } from '../tools/documents';
import { entriesOf, isFile } from '../tools/files';
import { findField, keysAbove } from '../tools/find-line';
import { PartError } from '../tools/workspace';

/** What podplan rendered, with the file of each of its documents. */
export interface RenderedSource extends Source {
  files: string[];
}

export function renderedSource(name: string, documents: RenderedDocument[]): RenderedSource {
  return {
    name,
    text: documents.map(({ text }) => `---\n${text}`).join(''),
    files: documents.map(({ file }) => file),
  };
}

/** How deep under the working directory the chart of a piped render is looked for. */
const CHART_DEPTH = 3;

export class Places {
  private readonly documents = new Map<Source, StreamDocument[]>();
  private readonly charts = new Map<string, string | undefined>();
  private readonly withComments: ReadonlySet<Source>;

  constructor(private readonly sources: (Source | RenderedSource)[]) {
    this.withComments = new Set(
      sources.filter((source) => !('files' in source) && source.text.includes('# Source:')),
    );
  }

  /** The same place, unless it is in what podplan rendered, which is no file. */
  written<Where extends Place>(place: Where): Where {
    const source = this.sourceOf(place);
    return source && 'files' in source ? { ...place, ...this.behind(place) } : place;
  }

  /** The template in the `# Source:` comment of a render that the user made. */
  template(place: Place): Place | undefined {
    const source = this.sourceOf(place);
    return source && this.withComments.has(source) ? this.behind(place) : undefined;
  }

  private sourceOf({ file }: Place): Source | RenderedSource | undefined {
    return this.sources.find(({ name }) => name === file);
  }

  private behind(place: Place): Place | undefined {
    const source = this.sourceOf(place)!;
    const documents = this.documents.get(source) ?? documentsOf(source);
    this.documents.set(source, documents);
    const index = documents.findLastIndex(({ line }) => line <= place.line);
    const { content, line = 1 } = documents[index] ?? {};
    const text = content?.text ?? '';
    const template = templateOf(text);
    const file =
      'files' in source ? source.files[index] : template?.includes('/') ? this.fileOf(template) : undefined;
    if (file === undefined) return undefined;
    const lines = text.split('\n');
    const path = keysAbove(lines, Math.min(place.line - line, lines.length - 1));
    const wanted = { ...identityOf(withText({ file }, text)), line: lines[place.line - line] };
    return findField([file], { ...wanted, path: path.join() === 'apiVersion' ? [] : path });
  }

  /** A comment starts with the chart's name. If no chart of that name is near, the path stays as it is. */
  private fileOf(template: string): string | undefined {
    if (template.split('/').includes('..') || template.startsWith('/')) return undefined;
    const name = template.split('/')[0]!;
    if (!this.charts.has(name)) this.charts.set(name, findChart(name, '.', CHART_DEPTH));
    const file = templateFile({ written: this.charts.get(name), dependencies: new Map() }, template);
    return file && isFile(file) ? file : template;
  }
}

function findChart(name: string, folder: string, depth: number): string | undefined {
  try {
    if (isChart(folder)) return chartName(folder) === name ? folder : undefined;
    const inner = depth > 0 ? entriesOf(folder).filter((entry) => entry.isFolder) : [];
    const found = inner.flatMap(({ path }) => findChart(name, path, depth - 1) ?? []);
    return found.length === 1 ? found[0] : undefined;
  } catch (error) {
    // Somebody else's folder, or a broken chart, is no reason to fail a check.
    if (error instanceof PartError || (error as NodeJS.ErrnoException).code) return undefined;
    throw error;
  }
}
