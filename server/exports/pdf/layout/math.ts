/**
 * KaTeX reads the TeX and says what it means, as MathML. This sets that in KaTeX's own fonts, so
 * it looks as it does on screen and stays text. An element that is not known here is an error.
 */
import { DomUtils, parseDocument } from 'htmlparser2';
import katex from 'katex';
import { at } from '../../../../content/kit/lists';
import { beside, letters, space, type Inline } from './box';

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

interface Setting {
  readonly size: number;
  readonly style: 'display' | 'text' | 'script';
}

/** TeX's own measures, in ems. */
const SCRIPT_SCALE = 0.7;
const AXIS = 0.25;
const CLEARANCE = 0.12;
const SHIFTS = { msup: 0.41, msub: -0.15 };
const SPACES: readonly (readonly [operator: RegExp, before: number, after: number])[] = [
  [/^[=<>≤≥→⇒∈]$/, 5 / 18, 5 / 18],
  [/^[+−×⋅]$/, 4 / 18, 4 / 18],
  [/^,$/, 0, 3 / 18],
];

export function mathOf(tex: string, size: number, style: 'display' | 'text'): Inline {
  const markup = katex.renderToString(tex, { output: 'mathml' });
  const semantics = at(DomUtils.getElementsByTagName('semantics', parseDocument(markup)), 0);
  return set(at(childrenOf(semantics), 0), { size, style });
}

function set(element: Element, setting: Setting): Inline {
  const { size } = setting;
  const children = childrenOf(element);
  const text = DomUtils.textContent(element).replaceAll('\u00a0', ' ');
  switch (element.name) {
    case 'mrow':
      return beside(children.map((child) => set(child, setting)));
    case 'mi':
      return letters(text, { face: /^\p{L}$/u.test(text) ? 'variable' : 'math', size });
    case 'mn':
    case 'mtext':
      return letters(text, { face: 'math', size });
    case 'mo':
      return operator(text, setting);
    case 'msup':
    case 'msub': {
      const script = set(at(children, 1), smaller(setting));
      return beside([set(at(children, 0), setting), raised(script, SHIFTS[element.name] * size)]);
    }
    case 'mfrac': {
      const inner: Setting =
        setting.style === 'display' ? { size, style: 'text' } : smaller(setting);
      return fraction(set(at(children, 0), inner), set(at(children, 1), inner), size);
    }
    default:
      throw new RangeError(`the PDF cannot set MathML’s <${element.name}>`);
  }
}

function childrenOf(element: Element): Element[] {
  return DomUtils.getElementsByTagName(() => true, element.children, false);
}

function smaller({ size }: Setting): Setting {
  return { size: size * SCRIPT_SCALE, style: 'script' };
}

function operator(text: string, { size, style }: Setting): Inline {
  const sign = letters(text, { face: 'math', size });
  const spaces = SPACES.find(([pattern]) => pattern.test(text));
  if (!spaces || style === 'script') return sign;
  return beside([space(spaces[1] * size), sign, space(spaces[2] * size)]);
}

function raised(inline: Inline, by: number): Inline {
  return {
    width: inline.width,
    ascent: inline.ascent + by,
    descent: inline.descent - by,
    draw: (pen, x, baseline) => inline.draw(pen, x, baseline - by),
  };
}

function fraction(numerator: Inline, denominator: Inline, size: number): Inline {
  const [axis, clearance] = [AXIS * size, CLEARANCE * size];
  const above = raised(numerator, axis + clearance + numerator.descent);
  const below = raised(denominator, axis - clearance - denominator.ascent);
  const width = Math.max(above.width, below.width) + 2 * clearance;
  return {
    width,
    ascent: above.ascent,
    descent: below.descent,
    draw(pen, x, baseline): void {
      for (const part of [above, below]) part.draw(pen, x + (width - part.width) / 2, baseline);
      pen.rule(x, baseline - axis, width);
    },
  };
}
