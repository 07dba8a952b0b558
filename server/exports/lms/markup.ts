/**
 * Elements of HTML and XML. A string is always text, and is escaped as it goes in. So HTML that is
 * put into XML as a string is escaped a second time, which is what Moodle and Canvas expect.
 */
import { escapeText } from 'entities/escape';

export interface Markup {
  readonly markup: string;
}

export type Content = Markup | string | number | readonly Content[];
type Attributes = Readonly<Record<string, string | number>>;

/** XML has no way to write these. */
const UNWRITABLE = /[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu;

export function markupOf(content: Content): string {
  if (typeof content !== 'object') {
    // XML does not know the entity that HTML has for a no-break space.
    return escapeText(String(content).replace(UNWRITABLE, '').replaceAll('\u00A0', ' '));
  }
  return 'markup' in content ? content.markup : content.map(markupOf).join('');
}

export function tag(name: string, ...children: Content[]): Markup {
  return tagWith(name, {}, ...children);
}

export function tagWith(name: string, attributes: Attributes, ...children: Content[]): Markup {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${markupOf(value).replaceAll('"', '&quot;')}"`,
  );
  return { markup: `<${name}${written.join('')}>${markupOf(children)}</${name}>` };
}

/** An element for each entry, holding its value. */
export function tags(values: Readonly<Record<string, Content>>): Markup[] {
  return Object.entries(values).map(([name, value]) => tag(name, value));
}

export function onLines(children: readonly Content[]): Content {
  return ['\n', children.map((child) => [child, '\n'])];
}

export function xmlFile(root: Markup): Uint8Array {
  return Buffer.from(`<?xml version="1.0" encoding="UTF-8"?>\n${root.markup}\n`);
}
