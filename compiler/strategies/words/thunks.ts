/**
 * Thunks as words, and the routines that work on them.
 *
 * A thunk that has had its value from the start usually needs no memory: it is that value, doubled,
 * plus one. Any other is the address of a *cell*, which is even. A cell's first word is its state:
 *
 *     code, captures…          yet to be evaluated; the code takes the cell and gives the value
 *     the code of `<<loop>>`   being evaluated
 *     DONE, value
 *     SHARED, code, variable   a constant that stands for a global thunk, whose cell is the variable
 */
import { sequence } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Expression } from '../../core/expressions';
import { BOOL, NEVER, TEXT, UNIT, WORD, type Type } from '../../core/types';
import type { StaticBlock } from '../../core/word-expressions';
import { sideTable } from '../../side-table';
import { cached } from '../../support';
import {
  addressOf,
  bind,
  blockOf,
  callOf,
  choose,
  codeOf,
  constantBlock,
  equals,
  functionOf,
  GENERATED,
  genericCodeOf,
  integer,
  isConstant,
  localOf,
  primitive,
  setWord,
  sharing,
  tailCall,
  use,
  when,
  wordOf,
} from './build';

const DONE = 1;
const SHARED = 2;

/** Once its code has returned, a cell's value takes the place of its first capture. */
const LEAST_CELL_WORDS = 2;

/** A narrow value is sure to survive doubling. */
export function readyThunk(value: Expression, isNarrow: boolean): Expression {
  if (value.kind === 'literal') {
    const odd = 2n * BigInt(value.value) + 1n;
    if (odd === BigInt.asIntN(64, odd)) return integer(odd);
  }
  if (isConstant(value)) return constantBlock('evaluated', () => [integer(DONE), value]);
  return isNarrow ? withoutCell(value) : callOf(READY, [value]);
}

export function cellOf(code: Expression, captures: readonly Expression[], type: Type): Expression {
  const words = [code, ...captures];
  while (words.length < LEAST_CELL_WORDS) words.push(integer(0));
  return blockOf(words, type);
}

const cells = sideTable<FunctionDeclaration, StaticBlock>();

function variableFor({ name }: FunctionDeclaration): StaticBlock {
  return { kind: 'variable', name: `${name}.cell`, length: LEAST_CELL_WORDS };
}

export function globalThunk(code: FunctionDeclaration): Expression {
  const cell = addressOf(variableFor(code));
  return constantBlock(`${code.name}.global`, () => [integer(SHARED), codeOf(code), cell]);
}

/** The value of a generic function that takes nothing. Each instantiation has a cell of its own. */
export function forceInstantiation(
  code: FunctionDeclaration,
  typeArgs: readonly Type[],
): Expression {
  const of = cached(cells, code, (): StaticBlock => variableFor(code));
  const cell: Expression = { kind: 'static', of, typeArgs, type: WORD, span: GENERATED };
  return callOf(FORCE_GLOBAL, [cell, genericCodeOf(code, typeArgs)]);
}

export function forceThunk(thunk: Expression): Expression {
  return callOf(FORCE, [thunk]);
}

function withoutCell(value: Expression): Expression {
  return primitive('or', [primitive('shl', [value, integer(1)]), integer(1)]);
}

function halved(thunk: Expression): Expression {
  return primitive('shr', [thunk, integer(1)]);
}

function routine(name: string, write: (...args: Expression[]) => Expression): FunctionDeclaration {
  const parameters = Array.from({ length: write.length }, () => localOf('argument'));
  return functionOf(name, { origin: 'prelude', span: GENERATED }, () => ({
    parameters,
    value: write(...parameters.map(use)),
  }));
}

const READY = routine('thunk.ready', (value) =>
  sharing(withoutCell(value), (odd) =>
    choose(primitive('eq', [halved(odd), value], BOOL), odd, blockOf([integer(DONE), value])),
  ),
);

const LOOP = routine('thunk.loop', () => {
  const message: Expression = { kind: 'text', value: '<<loop>>\n', type: TEXT, span: GENERATED };
  const stop = sequence([primitive('writeError', [message], UNIT)], primitive('abort', [], NEVER));
  return { kind: 'absurd', value: stop, type: WORD, span: GENERATED };
});

const FORCE: FunctionDeclaration = routine('thunk.force', (thunk) => {
  const inCell = sharing(wordOf(thunk, 0), (state) =>
    choose(
      equals(state, DONE),
      wordOf(thunk, 1),
      choose(equals(state, SHARED), forceShared(thunk), evaluate(thunk, state)),
    ),
  );
  return choose(equals(primitive('and', [thunk, integer(1)]), 1), halved(thunk), inCell);
});

const FORCE_GLOBAL = routine('thunk.global', forceGlobal);

function forceShared(constant: Expression): Expression {
  return sharing(wordOf(constant, 2), (cell) => forceGlobal(cell, wordOf(constant, 1)));
}

function forceGlobal(cell: Expression, code: Expression): Expression {
  return sequence(
    [when(equals(wordOf(cell, 0), 0), setWord(cell, 0, code))],
    tailCall(forceThunk(cell)),
  );
}

function evaluate(cell: Expression, code: Expression): Expression {
  const value = localOf('value');
  return sequence(
    [
      setWord(cell, 0, codeOf(LOOP)),
      bind(value, {
        kind: 'callCode',
        code,
        args: [cell],
        target: 'thunk',
        type: WORD,
        span: GENERATED,
      }),
      setWord(cell, 0, integer(DONE)),
      setWord(cell, 1, use(value)),
    ],
    use(value),
  );
}
