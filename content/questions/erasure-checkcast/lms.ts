/** Tick the casts. Every place has as many choices as every other, whether it is cast or not. */
import { declarationsIn } from '../../kit/java/declarations';
import { sum, unique } from '../../kit/lists';
import { TICK_RULE, tickAll } from '../../kit/lms/choices';
import { javacRules, paragraph } from '../../kit/prose';
import type { LmsForm } from '../../lms-form';
import { decline, type Posed } from '../../question-type';
import type { Answer, Subject } from './model';
import { castRules } from './places';

/** For a pasted program that has too few types of its own to make wrong choices of. */
const SPARE_TYPES = ['Comparable', 'Number', 'String'];

export function forLms({ key, source, random }: Posed<Subject, Answer>): LmsForm {
  const { places } = key.subject;
  if (key.answer.some(({ types }) => unique(types).length < types.length)) {
    decline('A place is cast twice to one type, which a list of choices cannot say.');
  }
  const believed = key.mistakes.flatMap(({ answer }) => answer);
  const typesAt = (casts: Answer, tag: string): string[] =>
    unique(casts.filter((cast) => cast.tag === tag).flatMap(({ types }) => types));
  const mentioned = unique([...key.answer, ...believed].flatMap(({ types }) => types));
  const declared = declarationsIn(source).map(({ name }) => name);

  const casts = sum(places.map(({ tag }) => typesAt(key.answer, tag).length));
  const most = Math.max(...key.answer.map(({ types }) => types.length));
  const choicesPerPlace = Math.max(2, most, Math.ceil((2 * casts) / places.length));
  const offers = places.map(({ tag }) => {
    const right = typesAt(key.answer, tag);
    const types = unique([
      ...right,
      ...random.shuffle(typesAt(believed, tag)),
      ...random.shuffle(mentioned),
      ...random.shuffle(declared),
      'Object',
      ...SPARE_TYPES,
    ]);
    const texts = types.slice(0, choicesPerPlace).map((type) => `${tag}: ${type}`);
    return { right: texts.slice(0, right.length), wrong: texts.slice(right.length) };
  });
  return {
    blocks: [
      paragraph(
        'At which of the tagged places is the value cast, and to what type?',
        'Each choice is a place and a type. Tick all that apply.',
      ),
      javacRules(...castRules(places), 'If a place is cast twice, tick both types.', TICK_RULE),
    ],
    input: tickAll(
      offers.flatMap(({ right }) => right),
      offers.flatMap(({ wrong }) => wrong),
    ),
  };
}
