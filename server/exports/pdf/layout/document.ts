/** From boxes to the bytes of a file. */
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import { stack, type Box } from './box';
import { fileOf, widthOf, type Style } from './fonts';
import { Pen } from './pen';

const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};
export type Paper = keyof typeof PAPERS;

/** The part of a page that boxes fill. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

/** Pages that are numbered together, from 1. */
export interface Booklet {
  readonly label: string;
  readonly pages: readonly (readonly Box[])[];
}

const MARGIN = { side: 50, top: 62, bottom: 42 };
const HEADER_BASELINE = 42;
const HEADER: Style = { face: 'heading', size: 8, faint: true };

export function areaOf(paper: Paper): Area {
  const { width, height } = PAPERS[paper];
  return { width: width - 2 * MARGIN.side, height: height - MARGIN.top - MARGIN.bottom };
}

/** Each booklet is drawn and let go before the next is asked for. */
export async function bind(
  title: string,
  paper: Paper,
  booklets: Iterable<Booklet>,
): Promise<Buffer> {
  const document = new PDFDocument({
    size: [PAPERS[paper].width, PAPERS[paper].height],
    autoFirstPage: false,
    // Otherwise pdfkit loads Helvetica from beside its own file, where a bundle has nothing.
    font: fileOf('variable'),
    lang: 'en',
    displayTitle: true,
    // The file's id is a hash of these, so a fixed date makes the same set give the same bytes.
    info: { Title: title, Creator: 'Specimen', CreationDate: new Date(0) },
  });
  const bytes = buffer(document);
  const pen = new Pen(document);
  for (const { label, pages } of booklets) {
    for (const [index, boxes] of pages.entries()) {
      pen.page(() => {
        drawHeader(pen, title, `${label} · Page ${index + 1} of ${pages.length}`, areaOf(paper));
        stack(boxes).draw(pen, MARGIN.side, MARGIN.top);
      });
      if (index === 0) document.outline.addItem(label);
    }
    // zlib frees each page's compressor only once the event loop turns.
    await setImmediate();
  }
  document.end();
  return bytes;
}

function drawHeader(pen: Pen, title: string, place: string, { width }: Area): void {
  const room = width - widthOf(place, HEADER);
  pen.write(shortened(title, room - 20), HEADER, MARGIN.side, HEADER_BASELINE);
  pen.write(place, HEADER, MARGIN.side + room, HEADER_BASELINE);
  pen.rule(MARGIN.side, HEADER_BASELINE + 5, width, 'rule');
}

function shortened(title: string, width: number): string {
  if (widthOf(title, HEADER) <= width) return title;
  let kept = '';
  for (const character of title) {
    if (widthOf(`${kept}${character}…`, HEADER) > width) break;
    kept += character;
  }
  return `${kept}…`;
}
