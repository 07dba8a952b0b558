/** Reading a field's HTML into a tree of bounded depth, and writing a tree out. */
import type { Element, Nodes, Parents, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { htmlTagNames } from 'html-tag-names';
import { Parser } from 'htmlparser2';
import type { Raw } from 'mdast-util-to-hast';

/** What lies deeper is flattened, so that every pass over the tree may recurse. */
const DEEPEST = 32;
const TAG_NAMES = new Set([...htmlTagNames, 'BR', 'HR', 'IMG']);
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

export const escapeText = (text: string): string =>
  text.replace(/[&<>]/g, (character) => ESCAPES[character] ?? character);

/**
 * The `<T>` of `Vec<T>` was never meant as a tag, nor the `<Object>` of `List<Object>`. A tag is
 * complete, and either is closed later or has a name of HTML's in lower case.
 */
function escapeFalseTags(html: string): string {
  const closed = new Set(Array.from(html.matchAll(/<\/([\w:-]+)/g), ([, name]) => name));
  return html.replace(
    /<(?:([a-z][\w:-]*)(?=[\s/>])(?=(?:"[^"]*"|[^<>"])*>)|(?![/!]))/gi,
    (start, name = '') =>
      TAG_NAMES.has(String(name)) || closed.has(String(name)) ? start : escapeText(start),
  );
}

export function parseField(html: string): Root {
  const root: Root = { type: 'root', children: [] };
  const open: Element[] = [];
  const parent = (): Parents => open[Math.min(open.length, DEEPEST) - 1] ?? root;
  new Parser({
    onopentag(tagName, { class: classes, colspan, rowspan, ...others }): void {
      const className = classes?.split(/\s+/);
      const properties = { ...others, className, colSpan: colspan, rowSpan: rowspan };
      const element: Element = { type: 'element', tagName, properties, children: [] };
      parent().children.push(element);
      open.push(element);
    },
    onclosetag: (): void => void open.pop(),
    ontext(value): void {
      const { children } = parent();
      const last = children.at(-1);
      if (last?.type === 'text') last.value += value;
      else children.push({ type: 'text', value });
    },
  }).end(escapeFalseTags(html));
  return root;
}

export function* elementsOf(parent: Parents): Generator<Element> {
  for (const child of parent.children) {
    if (child.type !== 'element') continue;
    yield child;
    yield* elementsOf(child);
  }
}

const UNSEEN = new Set(['script', 'style']);
const LINES = /^(?:div|p|pre|li|dt|dd|tr|td|th|h\d|blockquote)$/;

export function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'element' && node.tagName === 'br') return '\n';
  if (!('children' in node) || (node.type === 'element' && UNSEEN.has(node.tagName))) return '';
  return node.children.reduce((text: string, child: Nodes) => {
    const beginsLine = child.type === 'element' && LINES.test(child.tagName);
    const inner = textOf(child);
    if (!beginsLine) return text + inner;
    return `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${inner.replace(/\n$/, '')}\n`;
  }, '');
}

/** `writeText` makes the HTML of each piece of text, in order, so it must do the escaping. */
export function writeHtml(tree: Root, writeText: (text: string) => string): string {
  const writeWithin = (parent: Parents): void =>
    parent.children.forEach((child, at) => {
      if (child.type === 'element') writeWithin(child);
      if (child.type !== 'text') return;
      parent.children[at] = { type: 'raw', value: writeText(child.value) } satisfies Raw;
    });
  writeWithin(tree);
  return toHtml(tree, { allowDangerousHtml: true });
}
