/** The template is the compiler's own translation of the function, with its dictionaries taken out. */
import type { Binding, DictionaryAnalysis } from '@specimen/compiler';
import { bindingNamed, givensIn, proofOf, settingOf } from '../../kit/haskell/analysis';
import type { Proof } from '../../kit/haskell/entailment';
import { at } from '../../kit/lists';
import { CALL_TAGS, type Subject } from './model';

/** What each call passes, in the order of the blanks. */
export interface ProvedCall {
  readonly tag: string;
  readonly callee: string;
  readonly line: number;
  readonly proofs: readonly Proof[];
}

/**
 * An operator moves in front of its operands. In a generated program these hold no calls, so the
 * blanks are in source order.
 */
export function callsIn({ sites }: Binding, calls?: Subject['calls']): ProvedCall[] {
  const ordered = calls?.map(({ site }, index) => at(sites, site ?? index)) ?? sites;
  return ordered.map((site, index) => ({
    tag: at(CALL_TAGS, index),
    callee: site.callee,
    line: site.excerpt.line,
    proofs: site.arguments.map(proofOf),
  }));
}

export function subjectOf(analysis: DictionaryAnalysis, name: string): Subject {
  const binding = bindingNamed(analysis, name);
  const calls = callsIn(binding).map(({ tag, callee, proofs }) => ({
    tag,
    callee,
    needs: proofs.map(({ constraint }) => constraint),
  }));
  const types = calls.flatMap(({ needs }) => needs.map(({ type }) => type));
  const setting = settingOf(analysis, givensIn(binding), types);
  return { binding: name, template: templateOf(analysis, binding), calls, setting };
}

/** The signature is left out, since its translation lists the parameters. */
function templateOf({ listing }: DictionaryAnalysis, binding: Binding): Subject['template'] {
  let blanks = 0;
  return listing
    .filter(({ sourceLine: n }) => n !== null && n > binding.firstLine && n <= binding.lastLine)
    .map(({ parts }) => {
      const line: (string | number)[] = [];
      let text = '';
      for (const part of parts) {
        if (part.mark === null) {
          text += part.text;
          continue;
        }
        // Dictionaries side by side share a blank.
        if (line.length === 0 || text !== ' ') line.push(text, blanks++);
        text = '';
      }
      return [...line, text];
    });
}
