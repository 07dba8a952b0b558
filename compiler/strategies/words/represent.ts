/**
 * Gives every value one representation, a word, so that one body serves for all type arguments. What
 * comes out has no type variables, data types, thunks or patterns, and is ready for lowering.
 *
 * `scalars.ts`, `data.ts` and `thunks.ts` say what each kind of value becomes, and `closures.ts` runs
 * first. Every function takes words and gives one. A function of no parameters gets one that it
 * ignores, so that it can be the code of a global thunk.
 *
 * An expression is in *tail position* if its value is the function's, be it by way of an `exit`. A
 * call there becomes a tail call.
 */
import { after, nothing, sequence } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf, Label, Local, Pattern } from '../../core/expressions';
import { WORD, type Type } from '../../core/types';
import type { StaticBlock } from '../../core/word-expressions';
import { mapChildren } from '../../core/walk';
import { at, cached, present } from '../../support';
import {
  addressOf,
  bind,
  callOf,
  choose,
  constantBlock,
  equals,
  functionOf,
  integer,
  localOf,
  sharing,
  tailCall,
  use,
} from './build';
import { convertClosures } from './closures';
import { construct, fieldOf, indexOf, isVariant } from './data';
import { fromWord, operandType, toWord } from './scalars';
import { forceThunk, globalThunk, readyThunk } from './thunks';

const functions = new WeakMap<FunctionDeclaration, FunctionDeclaration>();
const globals = new WeakMap<FunctionDeclaration, Expression>();
const blocks = new WeakMap<StaticBlock, Expression>();

/** It and whatever it calls have no constraints. Each body is translated when it is first needed. */
export function inWords(declaration: FunctionDeclaration): FunctionDeclaration {
  return cached(functions, declaration, () =>
    functionOf(declaration.name, declaration, () =>
      new Representation().body(convertClosures(declaration)),
    ),
  );
}

/** A function that takes and gives nothing at all, and calls `entry`. */
export function starting(entry: FunctionDeclaration): FunctionDeclaration {
  return functionOf(':start', entry, () => ({
    parameters: [],
    value: sequence([callOf(inWords(entry), [integer(0)])], nothing(entry.span)),
  }));
}

class Representation {
  private readonly locals = new Map<Local, Local>();
  /** For a thunk that was ready from the start, its value. The thunk is made only where it is needed. */
  private readonly values = new Map<Local, { local: Local; type: Type }>();
  private readonly tailLabels = new Set<Label>();

  body({ parameters, value }: Body): Body {
    const words = parameters.map((local) => this.local(local));
    return {
      parameters: words.length > 0 ? words : [localOf('unused')],
      value: this.word(value, true),
    };
  }

  word(node: Expression, isTail: boolean = false): Expression {
    const called = (call: Expression): Expression => (isTail ? tailCall(call) : call);
    switch (node.kind) {
      case 'literal':
        return toWord({ ...node, type: operandType(node.type) });
      case 'text':
        return addressOf({ kind: 'text', name: nameOfText(node.value), value: node.value });
      case 'local': {
        const value = this.values.get(node.local);
        return value ? readyThunk(use(value.local), value.type) : use(this.local(node.local));
      }
      case 'construct':
        return construct(node.type, node.variant, this.words(node.fields));
      case 'field':
        return fieldOf(this.word(node.base), node.base.type, node.index);
      case 'primitive':
      case 'let':
      case 'assign':
        return toWord(this.plain(node));
      case 'call': {
        const args = node.args.length > 0 ? this.words(node.args) : [integer(0)];
        return called({ ...callOf(inWords(node.callee), args), span: node.span });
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
        return sharing(this.word(node.subject), (subject) => this.match(node, subject, isTail));
      case 'labelled':
        if (isTail) this.tailLabels.add(node.label);
        return { ...node, body: this.word(node.body, isTail), type: WORD };
      case 'absurd':
        return { ...node, value: this.plain(node.value), type: WORD };
      case 'exit':
        return { kind: 'absurd', value: this.plain(node), type: WORD, span: node.span };
      case 'ready':
        return readyThunk(this.word(node.value), node.value.type);
      case 'force': {
        const { thunk } = node;
        if (thunk.kind === 'ready') return this.word(thunk.value, isTail);
        const value = thunk.kind === 'local' && this.values.get(thunk.local);
        return value ? use(value.local) : called(forceThunk(this.word(thunk)));
      }
      case 'global':
        return cached(globals, node.of, () => globalThunk(inWords(node.of)));
      case 'static':
        return cached(blocks, node.of, () => staticInWords(node.of));
      case 'code':
        return { ...node, of: inWords(node.of) };
      case 'block':
      case 'word':
        return { ...mapChildren(node, (part) => this.word(part)), type: WORD };
      case 'callCode':
        return called({ ...mapChildren(node, (part) => this.word(part)), type: WORD });
      default:
        throw new Error(`internal error: a ${node.kind} has no representation in words`);
    }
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
        return { ...node, type: operandType(node.type) };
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
    const [value, type] = [this.plain(node), operandType(node.type)];
    return value.type === type ? value : fromWord(toWord(value), type);
  }

  private primitive(node: ExpressionOf<'primitive'>): Expression {
    const first = node.args[0];
    if (node.operator === 'tagOf' && first) {
      const value = this.word(first);
      return first.type.kind === 'data'
        ? sharing(value, (copy) => indexOf(copy, first.type))
        : value;
    }
    const hasValue = node.type.kind !== 'tuple' && node.type.kind !== 'never';
    const args = node.args.map((arg) => this.operand(arg));
    return { ...node, args, type: hasValue ? operandType(node.type) : node.type };
  }

  private let(thunk: Local, value: Expression): Expression {
    const local = this.local(thunk);
    if (value.kind !== 'ready') return bind(local, this.word(value));
    const binding = bind(local, this.word(value.value));
    this.values.set(thunk, { local, type: value.value.type });
    return binding;
  }

  /** The patterns are flat, and the last arm needs no test. */
  private match({ arms }: ExpressionOf<'match'>, subject: Expression, isTail: boolean): Expression {
    const bodies = arms.map(({ pattern, body }) =>
      after(this.bindings(pattern, subject), this.word(body, isTail)),
    );
    return bodies.reduceRight((otherwise, body, index) =>
      choose(test(at(arms, index).pattern, subject), body, otherwise),
    );
  }

  private bindings(pattern: Pattern, subject: Expression): Expression[] {
    if (pattern.kind !== 'construct') return [];
    return pattern.fields.flatMap((field, index) =>
      field.kind === 'bind'
        ? bind(this.local(field.local), fieldOf(subject, pattern.type, index))
        : [],
    );
  }
}

function test(pattern: Pattern, subject: Expression): Expression {
  if (pattern.kind === 'construct') return isVariant(subject, pattern.type, pattern.variant);
  if (pattern.kind === 'range' && pattern.low === pattern.high) return equals(subject, pattern.low);
  throw new Error(`internal error: a ${pattern.kind} pattern has no test on words`);
}

function staticInWords(block: StaticBlock): Expression {
  if (block.kind !== 'constant') return addressOf(block);
  return constantBlock(block.name, () =>
    block.words().map((part) => new Representation().word(part)),
  );
}

const NAME_LENGTH = 40;

function nameOfText(text: string): string {
  return JSON.stringify(text.length > NAME_LENGTH ? `${text.slice(0, NAME_LENGTH)}…` : text);
}
