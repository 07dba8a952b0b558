/**
 * Gives every value one representation, a word, so that one body serves for all type arguments. What
 * comes out has no data types, thunks or patterns, and is ready for lowering. Only type arguments may
 * still have variables.
 *
 * `scalars.ts`, `thunks.ts` and a `Values` say what each kind of value becomes, and `closures.ts` runs
 * first. Every function takes words and gives one. A function of no parameters gets one that it
 * ignores, so that it can be the code of a global thunk.
 *
 * An expression is in *tail position* if its value is the function's, be it by way of an `exit`. A
 * call there becomes a tail call.
 */
import { after } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf, Label, Local, Pattern } from '../../core/expressions';
import { WORD, type Type } from '../../core/types';
import type { StaticBlock } from '../../core/word-expressions';
import { at, cached, copyWith, present } from '../../support';
import {
  addressOf,
  bind,
  choose,
  equals,
  GENERATED,
  integer,
  localOf,
  sharing,
  tailCall,
  use,
} from './build';
import { fromWord, operandType, toWord } from './scalars';
import { forceInstantiation, forceThunk, readyThunk } from './thunks';
import type { Values } from './values';

/** The other functions and blocks of the same program, in words. */
export interface Surroundings {
  readonly values: Values;
  functionFor(declaration: FunctionDeclaration): FunctionDeclaration;
  globalFor(declaration: FunctionDeclaration): Expression;
  staticFor(block: StaticBlock): Expression;
}

/** Which calls have their results cast. A thunk's code is never the end of a chain of tail calls. */
export type Casting = 'none' | 'all' | 'unless in tail position';

interface Known {
  readonly local: Local;
  readonly type: Type;
  /** Whether the local holds a scalar's bits, which have yet to be boxed. */
  readonly isBits: boolean;
}

export class Representation {
  private readonly locals = new Map<Local, Local>();
  /** For a thunk that was ready from the start, its value. The thunk is made only where it is needed. */
  private readonly known = new Map<Local, Known>();
  private readonly tailLabels = new Set<Label>();
  private readonly values: Values;

  constructor(
    private readonly around: Surroundings,
    private readonly casting: Casting = 'none',
  ) {
    this.values = around.values;
  }

  body({ parameters, value }: Body): Body {
    const words = parameters.map((local) => this.local(local));
    return {
      parameters: words.length > 0 ? words : [localOf('unused')],
      value: this.word(value, true),
    };
  }

  word(node: Expression, isTail: boolean = false): Expression {
    const word = this.represent(node, isTail);
    const hasLostPlace = word.span === GENERATED && node.span !== GENERATED;
    return hasLostPlace ? copyWith(word, { span: node.span }) : word;
  }

  private represent(node: Expression, isTail: boolean): Expression {
    const { around, values } = this;
    const called = (call: Expression): Expression => (isTail ? tailCall(call) : call);
    switch (node.kind) {
      case 'text':
        return addressOf({ kind: 'text', name: nameOfText(node.value), value: node.value });
      case 'local': {
        const known = this.known.get(node.local);
        if (!known) return use(this.local(node.local));
        return readyThunk(this.valueOf(known), values.isNarrow(known.type));
      }
      case 'construct':
        return values.construct(node.type, node.variant, this.words(node.fields));
      case 'field':
        return values.fieldOf(this.word(node.base), node.base.type, node.index);
      case 'literal':
      case 'primitive':
        return values.box(toWord(this.plain(node)), node.type);
      case 'let':
      case 'assign':
        return toWord(this.plain(node));
      case 'call': {
        const args = node.args.length > 0 ? this.words(node.args) : [integer(0)];
        const callee = around.functionFor(node.callee);
        const call = copyWith(node, { callee, evidence: [], args, type: WORD });
        return this.cast(call, node.callee, node.type, isTail) ?? called(call);
      }
      case 'sequence':
        return after(
          node.effects.map((effect) => this.plain(effect)),
          this.word(node.result, isTail),
        );
      case 'if':
        return choose(
          this.operand(node.condition),
          this.word(node.ifTrue, isTail),
          this.word(node.ifFalse, isTail),
        );
      case 'match':
        return sharing(this.bits(node.subject), (subject) => this.match(node, subject, isTail));
      case 'labelled':
        if (isTail) this.tailLabels.add(node.label);
        return copyWith(node, { body: this.word(node.body, isTail), type: WORD });
      case 'absurd':
        return copyWith(node, { value: this.plain(node.value), type: WORD });
      case 'exit':
        return { kind: 'absurd', value: this.plain(node), type: WORD, span: node.span };
      case 'ready':
        return readyThunk(this.word(node.value), values.isNarrow(node.value.type));
      case 'force': {
        const { thunk } = node;
        if (thunk.kind === 'ready') return this.word(thunk.value, isTail);
        if (thunk.kind === 'global' && thunk.typeArgs?.length) {
          return called(forceInstantiation(around.functionFor(thunk.of), thunk.typeArgs));
        }
        const known = this.knownIn(node);
        return known ? this.valueOf(known) : called(forceThunk(this.word(thunk)));
      }
      case 'global':
        return around.globalFor(node.of);
      case 'static':
        return around.staticFor(node.of);
      case 'code':
        return copyWith(node, { of: around.functionFor(node.of) });
      case 'block':
        return { kind: 'block', words: this.words(node.words), type: WORD, span: node.span };
      case 'word':
        return copyWith(node, { block: this.word(node.block), type: WORD });
      case 'callCode': {
        const call = copyWith(node, {
          code: this.word(node.code),
          args: this.words(node.args),
          type: WORD,
        });
        const { target, type } = node;
        return (
          (typeof target !== 'string' && this.cast(call, target, type, isTail)) || called(call)
        );
      }
      default:
        throw new Error(`internal error: a ${node.kind} has no representation in words`);
    }
  }

  private cast(
    call: Expression,
    callee: FunctionDeclaration,
    type: Type,
    isTail: boolean,
  ): Expression | null {
    if (this.casting === 'none' || (isTail && this.casting !== 'all')) return null;
    return present(this.values.classes, 'classes').cast(call, callee.signature().result, type);
  }

  private knownIn(node: Expression): Known | undefined {
    const isLocal = node.kind === 'force' && node.thunk.kind === 'local';
    return isLocal ? this.known.get(node.thunk.local) : undefined;
  }

  private valueOf({ local, type, isBits }: Known): Expression {
    return isBits ? this.values.box(use(local), type) : use(local);
  }

  /** Like `word`, but a scalar is not boxed. */
  private bits(node: Expression): Expression {
    if (isComputed(node)) return toWord(this.plain(node));
    const known = this.knownIn(node);
    return known?.isBits ? use(known.local) : this.values.unbox(this.word(node), node.type);
  }

  private words(nodes: readonly Expression[]): Expression[] {
    return nodes.map((node) => this.word(node));
  }

  private local(local: Local): Local {
    return cached(this.locals, local, () => localOf(local.name));
  }

  /** At whichever type comes naturally: a scalar's own, none for an effect, and otherwise a word. */
  private plain(node: Expression): Expression {
    switch (node.kind) {
      case 'literal':
        return copyWith(node, { type: operandType(node.type) });
      case 'primitive':
        return this.primitive(node);
      case 'let':
        return this.let(node.local, present(node.value, 'value'));
      case 'assign':
        return { ...node, target: this.word(node.target), value: this.word(node.value) };
      case 'exit':
        return { ...node, value: this.word(node.value, this.tailLabels.has(node.label)) };
      default:
        return this.word(node);
    }
  }

  private operand(node: Expression): Expression {
    const value = isComputed(node) ? this.plain(node) : this.bits(node);
    const type = operandType(node.type);
    return value.type === type ? value : fromWord(toWord(value), type);
  }

  private primitive(node: ExpressionOf<'primitive'>): Expression {
    const first = node.args[0];
    if (node.operator === 'tagOf' && first) {
      const value = this.bits(first);
      return first.type.kind === 'data'
        ? sharing(value, (copy) => this.values.indexOf(copy, first.type))
        : value;
    }
    if (node.operator === 'classOf' && first) {
      const classes = present(this.values.classes, 'classes');
      return sharing(this.word(first), (copy) => classes.classOf(copy));
    }
    const hasValue = node.type.kind !== 'tuple' && node.type.kind !== 'never';
    const args = node.args.map((arg) => this.operand(arg));
    return copyWith(node, { args, type: hasValue ? operandType(node.type) : node.type });
  }

  private let(thunk: Local, value: Expression): Expression {
    const local = this.local(thunk);
    if (value.kind !== 'ready') return bind(local, this.word(value));
    const isBits = value.value.kind === 'primitive';
    const binding = bind(local, isBits ? this.bits(value.value) : this.word(value.value));
    this.known.set(thunk, { local, type: value.value.type, isBits });
    return binding;
  }

  /** The patterns are flat, and the last arm needs no test. */
  private match({ arms }: ExpressionOf<'match'>, subject: Expression, isTail: boolean): Expression {
    const bodies = arms.map(({ pattern, body }) =>
      after(this.bindings(pattern, subject), this.word(body, isTail)),
    );
    return bodies.reduceRight((otherwise, body, index) =>
      choose(this.test(at(arms, index).pattern, subject), body, otherwise),
    );
  }

  private bindings(pattern: Pattern, subject: Expression): Expression[] {
    if (pattern.kind !== 'construct') return [];
    return pattern.fields.flatMap((field, index) =>
      field.kind === 'bind'
        ? bind(this.local(field.local), this.values.fieldOf(subject, pattern.type, index))
        : [],
    );
  }

  private test(pattern: Pattern, subject: Expression): Expression {
    if (pattern.kind === 'construct') {
      return this.values.isVariant(subject, pattern.type, pattern.variant);
    }
    if (pattern.kind === 'range' && pattern.low === pattern.high) {
      return equals(subject, pattern.low);
    }
    throw new Error(`internal error: a ${pattern.kind} pattern has no test on words`);
  }
}

function isComputed({ kind }: Expression): boolean {
  return kind === 'literal' || kind === 'primitive';
}

const NAME_LENGTH = 40;

function nameOfText(text: string): string {
  return JSON.stringify(text.length > NAME_LENGTH ? `${text.slice(0, NAME_LENGTH)}…` : text);
}
