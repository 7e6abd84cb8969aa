import { cleanCharacters } from './characters';
import { type UnreadLines, withoutSurroundings } from './surroundings';

export interface NormalizedText {
  /** Has the lines of the original, so that line numbers hold for both. */
  text: string;
  /** How many columns were taken from the start of each line. */
  indent: number;
  /** The lines that were emptied, because they stand around the YAML and are no part of it. */
  unread: UnreadLines[];
}

const TOP_LEVEL_FIELD =
  /^([ \t>]*)(?:(?:kind|metadata|spec|items|nodes):|- (?:apiVersion|kind):|NAME +STATUS )/gm;

/** Undoes what editors, terminals, web pages and chat do to YAML. Normalized text comes back unchanged. */
export function normalizeText(original: string): NormalizedText {
  const text = cleanCharacters(original);
  const margin = marginOf(text);
  return { ...withoutSurroundings(margin ? removeMargin(text, margin) : text), indent: margin.length };
}

/** Whether normalizing could change nothing in it but whole lines. */
export function hasPlainCharacters(text: string): boolean {
  return cleanCharacters(text) === text && marginOf(text) === '';
}

/** What stands before the outermost fields. The first line is passed over: a selection often starts inside it. */
function marginOf(text: string): string {
  if (/^\s*[{[]\s*["{]/.test(text)) return '';
  let margin: string | undefined;
  for (const match of text.matchAll(TOP_LEVEL_FIELD)) {
    const found = match[1]!;
    if (match.index === 0 && found === '' && match[0] === 'kind:') continue;
    if (margin === undefined || found.length < margin.length) margin = found;
    if (margin === '') break;
  }
  return margin ?? '';
}

function removeMargin(text: string, margin: string): string {
  const characters = margin.includes('>') ? '[ \\t>]' : '[ \\t]';
  return text.replace(new RegExp(`^${characters}{1,${margin.length}}`, 'gm'), '');
}
