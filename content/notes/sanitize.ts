/** What of a field's HTML may be stored and shown. */
import type { Element, Root } from 'hast';
import { sanitize, type Schema } from 'hast-util-sanitize';
import { elementsOf, escapeText, parseField, writeHtml } from './html';
import { ANKI_SYNTAX, lift, seal, withoutReserved } from './syntax';

const words = (list: string): string[] => list.trim().split(/\s+/);

const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;
const SPAN = /^\d{1,2}$/;
const SOUND = /\[sound:[^[\]]*\]/g;

/** Elements that go with all that they hold, under the name that a learner knows them by. */
const DROPPED = {
  images: words('img picture svg canvas map'),
  audio: words('audio'),
  video: words('video'),
  scripts: words('script noscript template'),
  'colours and fonts': words('style link'),
  'embedded pages': words('iframe frame object embed title'),
  forms: words('input button select textarea'),
};
const KINDS = new Map(
  Object.entries(DROPPED).flatMap(([kind, names]) => names.map((name) => [name, kind] as const)),
);

/** Any other element gives way to what it holds. */
const SCHEMA: Schema = {
  tagNames: words(`
    p div br hr blockquote h1 h2 h3 h4 h5 h6 ul ol li dl dt dd a pre code kbd samp var
    b strong i em u s del ins sub sup small ruby rt rp table caption thead tbody tfoot tr th td
  `),
  strip: [...KINDS.keys()],
  attributes: {
    a: [['href', SAFE_LINK]],
    code: [['className', /^language-[\w+#-]+$/]],
    ol: [['start', /^\d{1,9}$/]],
    td: [
      ['colSpan', SPAN],
      ['rowSpan', SPAN],
    ],
    th: [
      ['colSpan', SPAN],
      ['rowSpan', SPAN],
    ],
  },
  ancestors: {
    li: ['ul', 'ol'],
    ...Object.fromEntries(
      words('caption thead tbody tfoot tr th td').map((name) => [name, ['table']]),
    ),
  },
};

export function safeTree(tree: Root): Root {
  const safe = sanitize(tree, SCHEMA);
  return safe.type === 'root' ? safe : { type: 'root', children: [safe] };
}

function* lossesOf({ tagName, properties }: Element): Generator<string, void, void> {
  const kind = KINDS.get(tagName);
  if (kind) return yield kind;
  if (tagName === 'font' || tagName === 'mark' || properties.style) yield 'colours and fonts';
  if (Object.keys(properties).some((name) => name.startsWith('on'))) yield 'scripts';
  if (tagName === 'form') yield 'forms';
  if (properties.href && !SAFE_LINK.test(String(properties.href))) {
    yield 'links that are not to the web';
  }
}

/** Cloze markers and maths delimiters mean what they meant, and so does their escaping. */
export function sanitizeField(field: string): { html: string; removed: string[] } {
  const silent = field.replace(SOUND, '');
  const tree = parseField(withoutReserved(silent).replace(ANKI_SYNTAX, lift));
  const removed = new Set([...elementsOf(tree)].flatMap((element) => [...lossesOf(element)]));
  if (silent !== field) removed.add('audio');
  return { html: seal(writeHtml(safeTree(tree), escapeText)), removed: [...removed] };
}
