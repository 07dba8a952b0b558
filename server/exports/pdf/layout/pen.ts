/** All that is ever drawn: text, lines and rectangles, in black and greys. `y` runs down the page. */
import { fileOf, type Face, type Style } from './fonts';

const INKS = { black: '#000000', faint: '#555555', rule: '#999999', shade: '#ececec' };
type Ink = keyof typeof INKS;
export type Point = readonly [x: number, y: number];

export class Pen {
  private readonly registered = new Set<Face>();
  private fill: Ink = 'black';

  constructor(private readonly document: PDFKit.PDFDocument) {
    document.on('pageAdded', () => (this.fill = 'black'));
  }

  write(text: string, { face, size, faint }: Style, x: number, baseline: number): void {
    if (!this.registered.has(face)) this.document.registerFont(face, fileOf(face));
    this.registered.add(face);
    this.fillWith(faint ? 'faint' : 'black');
    this.document
      .font(face, size)
      .text(text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
  }

  line(points: readonly Point[], ink: Ink = 'black', thickness = 0.5): void {
    for (const [index, [x, y]] of points.entries()) {
      if (index === 0) this.document.moveTo(x, y);
      else this.document.lineTo(x, y);
    }
    this.document.lineWidth(thickness).stroke(INKS[ink]);
  }

  rule(x: number, y: number, width: number, ink: Ink = 'black', thickness = 0.5): void {
    const end: Point = [x + width, y];
    this.line([[x, y], end], ink, thickness);
  }

  frame(x: number, y: number, width: number, height: number, ink: Ink = 'black'): void {
    this.document.rect(x, y, width, height).lineWidth(0.6).stroke(INKS[ink]);
  }

  shade(x: number, y: number, width: number, height: number): void {
    this.fillWith('shade');
    this.document.rect(x, y, width, height).fill();
  }

  private fillWith(ink: Ink): void {
    if (ink !== this.fill) this.document.fillColor(INKS[ink]);
    this.fill = ink;
  }
}
