import { translationOf } from '../../kit/java/sites';
import { unique } from '../../kit/lists';
import { code, note, paragraph, table } from '../../kit/prose';
import { lineOf } from '../../kit/source';
import type { Explanation, Step } from '../../presentation';
import type { SolvedCheckcast } from './model';
import { tracePlaces, type TracedPlace } from './trace';

export function explain({ analysis, subject, source }: SolvedCheckcast): Explanation {
  const places = tracePlaces(analysis, subject);
  const owners = unique(places.map(({ site }) => site.member?.owner));
  const rule = note(
    'When javac casts',
    owners.map((owner) => lineOf(source, `class ${owner}<`)).filter(Boolean),
    paragraph(
      'A method or field of type `T` has one erased type for all its users: the bound of `T`, or `Object`.',
      'At each use, javac compares that type with the erased type that the context needs.',
      'If it falls short, javac casts to what the context needs. Otherwise it does nothing.',
    ),
  );
  const summary = note(
    'All the places',
    unique(places.map(({ place }) => place.line)),
    table(['Place', 'Static type', 'Erased type', 'Needs', 'Cast'], places.map(rowOf)),
  );
  const steps = [rule, ...places.map(stepOf), summary];
  return { graph: null, translation: translationOf(analysis), steps };
}

function stepOf(traced: TracedPlace): Step {
  const { tag, text, line } = traced.place;
  const casts = castsOf(traced);
  const verdict = casts ? `is cast to ${casts}` : 'is not cast';
  return note(`${tag}: ${code(text)} ${verdict}`, [line], paragraph(traced.explanation));
}

function rowOf(traced: TracedPlace): string[] {
  const { place, site, sites } = traced;
  const needs = sites.map(({ needs: type }) => (type === 'Object' ? 'nothing' : code(type)));
  return [
    place.tag,
    code(site.type),
    code(site.has),
    needs.join(', then '),
    castsOf(traced) || 'none',
  ];
}

function castsOf({ sites }: TracedPlace): string {
  return sites.flatMap(({ isCast, needs }) => (isCast ? code(needs) : [])).join(', then ');
}
