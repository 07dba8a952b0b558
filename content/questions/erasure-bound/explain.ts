import { translationOf } from '../../kit/java/sites';
import { printSignature, typesOf, unnested } from '../../kit/java/types';
import { at, range } from '../../kit/lists';
import { code, note, paragraph } from '../../kit/prose';
import { lineOf } from '../../kit/source';
import type { Explanation } from '../../presentation';
import { methodOf, variablesNamed, type SolvedBound } from './model';
import { positionName, reasonForVariable, reasonsForTypes } from './reasons';

export function explain({ analysis, subject, source, isPasted }: SolvedBound): Explanation {
  const method = methodOf(analysis, subject);
  const { firstLine, typeParameters, declared, erased } = method;
  const isWrapped = at(source.split('\n'), firstLine - 1).endsWith('(');
  const header = range(firstLine, isWrapped ? firstLine + 1 : firstLine);
  const heading = header.map((line) => at(source.split('\n'), line - 1)).join();
  const hidden = typeParameters.find(({ name }) => variablesNamed(method, name).length > 1);

  const variables = note(
    'Erase the type variables',
    [lineOf(source, `class ${subject.owner}<`), firstLine].filter(Boolean),
    paragraph(
      `Only the declarations matter. The types that ${isPasted ? 'its callers use' : '`main` uses'} play no part.`,
    ),
    ...typeParameters.map((variable) => paragraph(reasonForVariable(method, variable))),
    ...(hidden
      ? [
          paragraph(
            `In ${code(subject.method)}, ${code(hidden.name)} means the method’s own, which hides the class’s.`,
          ),
        ]
      : []),
  );
  const positions = reasonsForTypes(method).map((reason, index) => {
    const [before, after] = [at(typesOf(declared), index), unnested(at(typesOf(erased), index))];
    const change = before === after ? 'stays as it is' : `becomes ${code(after)}`;
    const isVarargs = index > 0 && index === declared.parameters.length && heading.includes('...');
    return note(
      `${positionName(index)}: ${code(before)} ${change}`,
      header,
      paragraph(isVarargs && 'A parameter with `...` is an array.', reason),
    );
  });
  const whole = note(
    'The erased signature',
    header,
    { kind: 'verbatim', text: unnested(printSignature(erased)) },
    paragraph('`javap -s` shows it as a descriptor: the parameters in brackets, then the result.'),
    { kind: 'verbatim', text: method.descriptor },
  );
  return {
    graph: null,
    translation: translationOf(analysis),
    steps: [variables, ...positions, whole],
  };
}
