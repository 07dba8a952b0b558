/**
 * All that is ever drawn: text, lines and rectangles, in black and greys. `y` runs down the page.
 *
 * pdfkit embeds the fonts and writes the file. The operators of a page are written here, because its
 * `text` shapes and encodes every word anew, and a key for a large class has millions of them.
 */
import { at } from '../../../../content/kit/lists';
import { fileOf, wordsOf, type Face, type Style } from './fonts';

/** From black at 0 to white at 1. */
const GREYS = { black: 0, faint: 0.33, rule: 0.6, shade: 0.925 };
type Ink = keyof typeof GREYS;
export type Point = readonly [x: number, y: number];

/** In thousandths of an em. */
interface GlyphPosition {
  readonly advanceWidth: number;
  readonly xAdvance: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

/** What pdfkit keeps in `_font`, and leaves out of its types. */
interface EmbeddedFont {
  readonly id: string;
  ref(): unknown;
  /** Adds the glyphs to the subset, and gives their codes in hexadecimal. */
  encode(text: string): [codes: string[], positions: GlyphPosition[]];
}

interface Typeface {
  readonly font: EmbeddedFont;
  /** Each word so far, as the inside of a `TJ` array. */
  readonly words: Map<string, string>;
}

export class Pen {
  private readonly typefaces = new Map<Face, Typeface>();
  private operators: string[] = [];

  constructor(private readonly document: PDFKit.PDFDocument) {}

  /** Adds a page, with what `draw` draws. */
  page(draw: () => void): void {
    this.document.addPage();
    this.operators = [];
    draw();
    this.document.page.write(Buffer.from(`${this.operators.join('\n')}\n`, 'latin1'));
  }

  write(text: string, { face, size, faint }: Style, x: number, baseline: number): void {
    if (text === '') return;
    const { font, words } = this.typeface(face);
    (this.document.page.fonts as Record<string, unknown>)[font.id] ??= font.ref();
    let glyphs = '';
    for (const word of wordsOf(text)) {
      const encoded = words.get(word) ?? encode(word, font);
      words.set(word, encoded);
      glyphs += encoded;
    }
    // The font is one unit high and the matrix scales it, so an encoded word serves at any size.
    const matrix = `${short(size)} 0 0 ${short(-size)} ${short(x)} ${short(baseline)} Tm`;
    const grey = GREYS[faint ? 'faint' : 'black'];
    this.operators.push(`BT ${grey} g /${font.id} 1 Tf ${matrix} [${glyphs}] TJ ET`);
  }

  line(points: readonly Point[], ink: Ink = 'black', thickness = 0.5): void {
    const path = points.map(([x, y], index) => `${short(x)} ${short(y)} ${index > 0 ? 'l' : 'm'}`);
    this.operators.push(`${GREYS[ink]} G ${thickness} w ${path.join(' ')} S`);
  }

  rule(x: number, y: number, width: number, ink: Ink = 'black', thickness = 0.5): void {
    const end: Point = [x + width, y];
    this.line([[x, y], end], ink, thickness);
  }

  frame(x: number, y: number, width: number, height: number, ink: Ink = 'black'): void {
    this.operators.push(`${GREYS[ink]} G 0.6 w ${[x, y, width, height].map(short).join(' ')} re S`);
  }

  shade(x: number, y: number, width: number, height: number): void {
    this.operators.push(`${GREYS.shade} g ${[x, y, width, height].map(short).join(' ')} re f`);
  }

  private typeface(face: Face): Typeface {
    const known = this.typefaces.get(face);
    if (known) return known;
    const { _font } = this.document.font(fileOf(face)) as unknown as { _font: EmbeddedFont };
    const typeface = { font: _font, words: new Map<string, string>() };
    this.typefaces.set(face, typeface);
    return typeface;
  }
}

/** A number in the array moves the pen back: that is kerning. `Ts` lifts an accent on to its letter. */
function encode(word: string, font: EmbeddedFont): string {
  const [codes, positions] = font.encode(word);
  const back = (by: number): string => (short(by) === 0 ? '' : ` ${short(by)} `);
  const glyphs = codes.map((code, index) => {
    const { advanceWidth, xAdvance, xOffset, yOffset } = at(positions, index);
    const glyph = `${back(-xOffset)}<${code}>${back(advanceWidth - xAdvance + xOffset)}`;
    return yOffset ? `] TJ ${short(yOffset / 1000)} Ts [${glyph}] TJ 0 Ts [` : glyph;
  });
  return glyphs.join('').replaceAll('><', '');
}

function short(length: number): number {
  return Math.round(length * 100) / 100;
}
