/** The types that the prelude cannot declare for itself. */
import { BOOL, CHAR, float, int, TEXT, WORD, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import type * as ast from '../syntax/ast';
import { libraryName } from '../syntax/shorthands';

export const INT = int('Int', 64, true);
export const INTEGER = int('Integer', 64, true);
export const DOUBLE = float('Double', 64);
export const FLOAT = float('Float', 32);

export const BUILT_IN: Span = { source: { name: 'built in', text: '' }, start: 0, end: 0 };

/** Those that Core has a type of its own for. */
export const CORE_TYPES: ReadonlyMap<string, Type> = new Map<string, Type>([
  ['Int', INT],
  ['Integer', INTEGER],
  ['Double', DOUBLE],
  ['Float', FLOAT],
  ['Char', CHAR],
  ['Bool', BOOL],
  ['Text', TEXT],
  ['MachineWord', WORD],
  ['->', { kind: 'function', head: '->', args: [] }],
]);

const name = (text: string): ast.Name => libraryName(text, BUILT_IN);
const variable = (text: string): ast.Type => ({
  kind: 'variable',
  name: name(text),
  span: BUILT_IN,
});

function data(
  text: string,
  parameters: readonly string[],
  constructors: Record<string, ast.Type[]>,
): ast.Data {
  return {
    kind: 'data',
    name: name(text),
    binders: parameters.map((parameter) => ({ name: name(parameter), kind: null })),
    isNewtype: false,
    constructors: Object.entries(constructors).map(([constructor, types]) => ({
      name: name(constructor),
      form: 'prefix',
      fields: types.map((type) => ({ name: null, type, isStrict: false })),
    })),
    deriving: [],
    span: BUILT_IN,
  };
}

/** `null` unless the name is that of a tuple, or of the unit. */
export function tupleDeclaration(text: string): ast.Data | null {
  if (!/^\(,*\)$/.test(text)) return null;
  const parameters = Array.from(
    { length: text === '()' ? 0 : text.length - 1 },
    (_, index) => `t${index}`,
  );
  return data(text, parameters, { [text]: parameters.map(variable) });
}

const LIST_OF_A: ast.Type = {
  kind: 'apply',
  head: { kind: 'constructor', name: name('[]'), span: BUILT_IN },
  args: [variable('a')],
  span: BUILT_IN,
};

export const BUILT_IN_DECLARATIONS: readonly ast.Data[] = [
  ...['Int', 'Integer', 'Double', 'Float', 'Char', 'Text', 'MachineWord'].map((scalar) =>
    data(scalar, [], {}),
  ),
  data('Bool', [], { False: [], True: [] }),
  data('->', ['a', 'b'], {}),
  data('[]', ['a'], { '[]': [], ':': [variable('a'), LIST_OF_A] }),
];
