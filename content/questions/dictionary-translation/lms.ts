/** A menu for each call. The parameters are given, since the menus have to name them. */
import { CORE_RULE, ghcRules, libraryRules, namingRules } from '../../kit/haskell/rules';
import { showConstraint, showTerms } from '../../kit/haskell/types';
import { at } from '../../kit/lists';
import { dictionaryChoices } from '../../kit/lms/dictionaries';
import { code, listOf, paragraph } from '../../kit/prose';
import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import { PARAMETERS, termsAt, type Answer, type Subject } from './model';

export function forLms({ key, random }: Posed<Subject, Answer>): LmsForm {
  const { binding, template, calls, setting, notes } = key.subject;
  const menus = calls.map(({ tag, callee, needs }) => ({
    label: `At ${tag}, ${code(callee)} is passed`,
    choices: dictionaryChoices(
      { setting, needs },
      termsAt(key.answer, tag),
      key.mistakes
        .map(({ answer }) => termsAt(answer, tag))
        .filter((passed) => passed.length === needs.length),
      random,
    ),
  }));
  const blanks = [
    showTerms(termsAt(key.answer, PARAMETERS)),
    ...calls.map(({ tag }) => `__${tag}__`),
  ];
  const lines = template.map((parts) =>
    parts.map((part) => (typeof part === 'string' ? part : at(blanks, part))).join(''),
  );
  const parameters = setting.givens.map(
    ({ name, constraint }) => `${code(name)} for ${code(showConstraint(constraint))}`,
  );
  return {
    blocks: [
      paragraph(
        `In translation, ${code(binding)} takes ${listOf(parameters)}.`,
        'Which dictionaries does each call pass?',
      ),
      { kind: 'verbatim', text: lines.join('\n') },
      ghcRules(CORE_RULE, 'Each blank earns its share of the mark.'),
      namingRules(true),
      ...libraryRules(notes),
    ],
    input: { kind: 'menus', menus },
  };
}
