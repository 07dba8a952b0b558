/** Tick the bridges. Wrong choices put a signature in another class, or change one of its types. */
import { declarationsIn, type Declaration } from '../../kit/java/declarations';
import { isPrimitive, mapTypes, typesOf, type Signature } from '../../kit/java/types';
import { unique } from '../../kit/lists';
import { countWrongTicks, TICK_RULE, tickAll } from '../../kit/lms/choices';
import { disguise } from '../../kit/lms/disguise';
import { javacRules, paragraph } from '../../kit/prose';
import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import { writeBridge } from './answers';
import { BRIDGE_RULE, type Answer } from './model';

/** Always on offer, so that a program with no bridge has something to tick. */
const NONE = 'none at all';
/** For a pasted program that has too few classes of its own to make wrong choices of. */
const SPARE_TYPES = ['String', 'Number', 'Comparable'];
const FEWEST_SPARE = 2;

export function forLms({ key, source, random }: Posed<null, Answer>): LmsForm {
  const right = key.answer.map(writeBridge);
  const believed = key.mistakes.flatMap(({ answer }) => answer);
  const known = [...key.answer, ...believed];
  const declarations = declarationsIn(source);
  const owners = unique([
    ...known.map(({ owner }) => owner),
    ...declarations.filter((each) => declaresAny(each, known)).map(({ name }) => name),
  ]);
  const values = declarations.map(({ name }) => name).filter((name) => !owners.includes(name));

  const moved = (bridge: Signature): Signature[] => owners.map((owner) => ({ ...bridge, owner }));
  const retyped = known.flatMap((bridge) => withOneTypeChanged(bridge, ['Object', ...values]));
  const wrongAmong = (bridges: readonly Signature[]): string[] =>
    bridges.map(writeBridge).filter((text) => !right.includes(text));
  const count = countWrongTicks(right.length, random) + Number(right.length === 0);
  const others = wrongAmong([...known, ...retyped].flatMap(moved));
  if (unique([...others, ...wrongAmong(believed)]).length < right.length + FEWEST_SPARE) {
    others.push(...wrongAmong(known.flatMap((bridge) => withOneTypeChanged(bridge, SPARE_TYPES))));
  }
  const wrong = disguise(right, { believed: wrongAmong(believed), others }, count, random);
  return {
    blocks: [
      paragraph(
        'Which bridge methods does javac generate? Each choice is a class and a signature.',
        'Tick all that apply.',
      ),
      javacRules(BRIDGE_RULE, TICK_RULE),
    ],
    input: right.length === 0 ? tickAll([NONE], wrong) : tickAll(right, [...wrong, NONE]),
  };
}

function declaresAny({ text }: Declaration, methods: readonly Signature[]): boolean {
  return methods.some(({ name }) => text.includes(` ${name}(`));
}

function withOneTypeChanged(bridge: Signature, others: readonly string[]): Signature[] {
  return typesOf(bridge)
    .filter((type) => !isPrimitive(type))
    .flatMap((old) =>
      others.map((other) => mapTypes(bridge, (type) => (type === old ? other : type))),
    );
}
