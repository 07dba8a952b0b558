/** The C# front end: syntax, symbols, validation, and bodies checked into Core. */
import type { Program } from '../../core/declarations';
import type { Method } from '../../core/objects';
import { objectArray, sameType, UNIT } from '../../core/types';
import { invalid } from '../../diagnostics/diagnostic';
import type { ClrProgram, Language } from '../language';
import { arrayOf, block, invoke, machine } from './check/build';
import { madeMethod } from './rewrite/made';
import { OBJECT_RUNTIME } from './runtime';
import { stringType } from './symbols/library';
import type { MethodSymbol } from './symbols/members';
import { nameInstance, showType } from './symbols/naming';
import { INT } from './symbols/primitives';
import { Unit } from './symbols/unit';
import { TOP_LEVEL } from './syntax/ast';
import { readFile } from './syntax/declarations';
import { parser } from './syntax/reader';
import { validate } from './validate/types';

export function loadCSharp(): Language {
  return {
    prepare: parser,
    check(source): ClrProgram {
      const unit = new Unit(readFile(source));
      validate(unit);
      const entry = entryOf(unit);
      const core: Program = {
        data: unit.types().flatMap((symbol) => {
          const type = symbol.apply();
          return type.kind === 'data' ? type.data : [];
        }),
        functions: [],
        classes: [...unit.types(), ...unit.made],
        objects: OBJECT_RUNTIME,
        roots: entry ? [entry] : [],
        entry,
        recursionLimit: RECURSION_LIMIT,
        indexFault: null,
        faultHeading: () => '',
        instancesOf: () => [],
      };
      return { strategy: 'clr', core, nameOf: nameInstance, printType: showType, gapIn };
    },
  };
}

/** The CLR has no such limit. It tells a strategy that compiles ahead of time when to give up. */
const RECURSION_LIMIT = 128;

/** `Machine.Lacking` words it so. */
function gapIn(stderr: string): string | null {
  return /Specimen's C# library does not support (.*)/.exec(stderr)?.[1] ?? null;
}

function isMain(method: MethodSymbol): boolean {
  const [only, extra] = method.parameters();
  const takesStrings =
    !only || (only.mode === 'value' && sameType(only.type, objectArray(stringType())));
  const isPlain = method.isStatic && method.signature().typeParameters.length === 0;
  return isPlain && takesStrings && !extra && [UNIT, INT].some((type) => type === method.result());
}

/** Top-level statements come before any `Main`. */
function entryOf(unit: Unit): Method | null {
  const named = (name: string): MethodSymbol[] =>
    unit.types().flatMap((type) => type.methodsNamed(name));
  const [main, other] =
    named(TOP_LEVEL).length > 0 ? named(TOP_LEVEL) : named('Main').filter(isMain);
  if (!main) return null;
  if (other) invalid(other.syntax.name.span, 'the program has more than one entry point');
  const { owner, span } = main;
  const call = invoke(
    main,
    owner.site(),
    [],
    main.parameters().map(({ type }) => arrayOf(type, [], span)),
    span,
  );
  return madeMethod(owner, { name: '<start>', form: 'static', result: UNIT }, () =>
    block([call.type === INT ? machine('Exit', [call], span) : call], span),
  );
}
