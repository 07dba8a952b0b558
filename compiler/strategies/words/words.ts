/**
 * Takes functions through the passes that leave only words. Each body is translated when it is first
 * needed. Nothing here depends on a program, so the prelude is translated once in a process.
 */
import { nothing, sequence } from '../../core/build';
import type { FunctionDeclaration, Signature } from '../../core/declarations';
import type { Body, Expression } from '../../core/expressions';
import { WORD, type Type } from '../../core/types';
import type { StaticBlock } from '../../core/word-expressions';
import { sideTable } from '../../side-table';
import { cached, lazy, present } from '../../support';
import { addressOf, callOf, constantBlock, functionOf, integer } from './build';
import { convertClosures } from './closures';
import { PLAIN } from './data';
import { roleOf } from './lifted';
import { shareNullaries, type TypeArgsOf } from './nullaries';
import { Representation, type Casting, type Surroundings } from './represent';
import { globalThunk } from './thunks';
import type { Values } from './values';

export interface WordOptions {
  readonly values: Values;
  /** If so, calls keep their type arguments, and may be of a class's method. Evidence is dropped. */
  readonly keepsGenerics: boolean;
  /** Without it, type arguments stay as they are written. */
  readonly typeArgsOf?: TypeArgsOf;
  /** Whether a function that takes nothing stands for a lazy value, which `nullaries.ts` must share. */
  readonly hasNullaries: boolean;
}

export class Words implements Surroundings {
  readonly values: Values;
  readonly typeArgsOf: TypeArgsOf;
  private readonly functions = sideTable<FunctionDeclaration, FunctionDeclaration>();
  private readonly sources = sideTable<FunctionDeclaration, FunctionDeclaration>();
  private readonly globals = sideTable<FunctionDeclaration, Expression>();
  private readonly blocks = sideTable<StaticBlock, Expression>();

  constructor(private readonly options: WordOptions) {
    this.values = options.values;
    this.typeArgsOf = options.typeArgsOf ?? (({ typeArgs }): readonly Type[] => typeArgs);
  }

  functionFor(source: FunctionDeclaration): FunctionDeclaration {
    return cached(this.functions, source, () => {
      const made = this.declare(source);
      this.sources.set(made, source);
      return made;
    });
  }

  sourceOf(declaration: FunctionDeclaration): FunctionDeclaration | undefined {
    return this.sources.get(declaration);
  }

  globalFor(source: FunctionDeclaration): Expression {
    return cached(this.globals, source, () => globalThunk(this.functionFor(source)));
  }

  staticFor(block: StaticBlock): Expression {
    return cached(this.blocks, block, () =>
      block.kind === 'constant'
        ? constantBlock(block.name, () => block.words().map((part) => this.expression(part)))
        : addressOf(block),
    );
  }

  /** A function that takes and gives nothing at all. It calls `entry`, after any `setUp`. */
  starting(entry: FunctionDeclaration, setUp: readonly Expression[] = []): FunctionDeclaration {
    return functionOf(':start', entry, () => {
      const run = callOf(this.functionFor(entry), [integer(0)]);
      const effects = [...setUp.map((effect) => this.expression(effect)), run];
      return { parameters: [], value: sequence(effects, nothing(entry.span)) };
    });
  }

  private declare(source: FunctionDeclaration): FunctionDeclaration {
    const write = (): Body => this.body(source);
    if (!this.options.keepsGenerics) return functionOf(source.name, source, write);
    const body = lazy(() => source.body() && write());
    return { ...source, body, signature: lazy(() => signatureInWords(source.signature())) };
  }

  private expression(node: Expression): Expression {
    return new Representation(this).word(node);
  }

  private body(source: FunctionDeclaration): Body {
    const { keepsGenerics, hasNullaries } = this.options;
    let body = present(source.body(), `body of ${source.name}`);
    if (!roleOf(source)) {
      const header = this.values.closureHeader;
      if (hasNullaries) body = shareNullaries(source, this.typeArgsOf);
      const sharesCalls = !keepsGenerics && !this.values.classes;
      body = convertClosures(source, body, { keepsGenerics, header, sharesCalls });
    }
    return new Representation(this, this.castingIn(source, body)).body(body);
  }

  private castingIn(source: FunctionDeclaration, { parameters }: Body): Casting {
    if (!this.values.classes || source.origin !== 'program') return 'none';
    const role = roleOf(source);
    const isThunk = role ? role === 'thunk' : parameters.length === 0;
    return isThunk ? 'all' : 'unless in tail position';
  }
}

function signatureInWords({ typeParameters, parameters }: Signature): Signature {
  const words = Array.from({ length: Math.max(1, parameters.length) }, () => WORD);
  return { typeParameters, constraints: [], parameters: words, result: WORD };
}

/** For code that has no constraints, and has made its own thunks. */
export const PLAIN_WORDS = new Words({ values: PLAIN, keepsGenerics: false, hasNullaries: false });
