/**
 * Prints a translated function as an equation. What the translation has noted about dictionaries goes
 * in braces, and everything about thunks is left out.
 */
import type { FunctionDeclaration } from '../../../core/declarations';
import type { Expression, ExpressionOf, Local, Pattern } from '../../../core/expressions';
import { marked } from '../../../core/print-lines';
import type { Type } from '../../../core/types';
import type { Source, Span } from '../../../diagnostics/source';
import { at, present } from '../../../support';
import { GENERATED } from '../../words/build';
import type { Note } from '../evidence';
import { DICTIONARY } from '../records';
import { Names } from './names';
import {
  atom,
  compound,
  hanging,
  indented,
  isOperator,
  isTupleName,
  operand,
  prefixName,
  printScalar,
  type Phrase,
} from './notation';

const WIDTH = 80;

type Notes = ReadonlyMap<Expression, Note>;

/** A function, a method or a constructor, with all that it is given. */
interface Application {
  readonly head: string;
  readonly args: readonly Expression[];
}

export function printEquation(declaration: FunctionDeclaration, notes: Notes): string {
  const { value } = present(declaration.body(), 'body');
  const note = notes.get(value);
  const names = new Names(note?.kind === 'value' ? note.value : value);
  return new Printer(notes, names, declaration.span.source).equation(declaration);
}

export function printThunks({ of, per }: Note & { kind: 'thunks' }): string[] {
  return of.map((spelling) => `-- {${spelling()}} is built at most once per ${per}`);
}

class Printer {
  /** A temporary that is read once is shown where it is read. */
  private readonly inlined = new Map<Local, Expression>();

  constructor(
    private readonly notes: Notes,
    private readonly names: Names,
    private readonly source: Source,
  ) {}

  equation(declaration: FunctionDeclaration): string {
    const { parameters, value } = present(declaration.body(), 'body');
    const inputs = parameters.map((one) =>
      one.type === DICTIONARY ? `{${one.name}}` : this.names.of(one),
    );
    const start = [prefixName(declaration.name), ...inputs, '='].join(' ');
    return this.from(declaration.span, this.followed(start, value));
  }

  /** Only for text that has a line to itself: a mark would upset `fits`. */
  private from(span: Span, text: string): string {
    return span.source === this.source && span !== GENERATED ? marked(span, text) : text;
  }

  private onNewLine(node: Expression, text: string): string {
    return this.from(this.bare(node).span, text);
  }

  private followed(start: string, node: Expression): string {
    const { text } = this.print(node);
    return fits(`${start} ${text}`)
      ? `${start} ${text}`
      : `${start}\n${indented(this.onNewLine(node, text))}`;
  }

  /** Looks through thunks, temporaries, and whatever only renames. */
  private bare(node: Expression): Expression {
    const note = this.notes.get(node);
    if (note) return note.kind === 'value' ? this.bare(note.value) : node;
    switch (node.kind) {
      case 'delay':
        return this.bare(node.body);
      case 'force':
        return this.bare(node.thunk);
      case 'ready':
      case 'absurd':
        return this.bare(node.value);
      case 'local': {
        const value = this.inlined.get(node.local);
        return value ? this.bare(value) : node;
      }
      case 'sequence': {
        const effects = node.effects.filter((effect) => !this.hides(effect));
        return effects.length === 0 ? this.bare(node.result) : { ...node, effects };
      }
      default:
        return node;
    }
  }

  private hides(effect: Expression): boolean {
    const note = this.notes.get(effect);
    if (note) return note.kind === 'thunks' && note.of.length === 0;
    if (effect.kind !== 'let' || !effect.value) return false;
    const { local, value } = effect;
    if (this.names.isTemporary(local) && this.names.readsOf(local) === 1) {
      this.inlined.set(local, value);
    }
    return value.kind === 'local' || this.inlined.has(local);
  }

  private print(whole: Expression): Phrase {
    const node = this.bare(whole);
    const note = this.notes.get(node);
    if (note?.kind === 'dictionary') return atom(`{${note.spelling()}}`);
    if (node.kind === 'construct') return this.construct(node);
    const application = this.applicationOf(node);
    if (application) return this.applied(application);

    switch (node.kind) {
      case 'literal':
        return printScalar(node.value, node.type);
      case 'text':
        return atom(JSON.stringify(node.value));
      case 'local':
        return atom(this.names.of(node.local));
      case 'global':
        return atom(prefixName(node.of.name));
      case 'field': {
        const { type } = node.base;
        const fields = type.kind === 'data' ? at(type.data.variants(), 0).fields : [];
        return atom(`${operand(this.print(node.base))}.${fields[node.index]?.name ?? node.index}`);
      }
      case 'lambda':
        return this.lambda(node);
      case 'sequence':
        return compound(
          [
            ...node.effects.flatMap((effect) => this.effect(effect)),
            this.onNewLine(node.result, this.print(node.result).text),
          ].join('\n'),
        );
      case 'if': {
        const condition = `if ${hanging(this.print(node.condition).text, 3)}`;
        const parts = [condition, this.followed('then', node.ifTrue), this.otherwise(node.ifFalse)];
        return compound(parts.join(fits(parts.join(' ')) ? ' ' : '\n'));
      }
      case 'match': {
        const subject = hanging(this.print(node.subject).text, 5);
        const arms = node.arms.map(({ pattern, body }) =>
          this.onNewLine(body, this.followed(`${this.pattern(pattern)} ->`, body)),
        );
        return compound(`case ${subject} of\n${indented(arms.join('\n'))}`);
      }
      case 'labelled':
        return this.print(node.body);
      case 'exit':
        return node.value.type.kind === 'tuple' && node.value.kind === 'construct'
          ? atom('giveUp')
          : this.print(node.value);
      default:
        throw new Error(`internal error: the listing has no notation for a ${node.kind}`);
    }
  }

  private otherwise(node: Expression): string {
    return this.bare(node).kind === 'if'
      ? `else ${this.print(node).text}`
      : this.followed('else', node);
  }

  private effect(node: Expression): string[] {
    const note = this.notes.get(node);
    if (note?.kind === 'thunks') return printThunks(note);
    const binding = (local: Local, value: Expression): string =>
      this.onNewLine(value, this.followed(`${this.names.of(local)} =`, value));
    const letIn = (equations: readonly string[]): string[] => [
      `let ${hanging(equations.join('\n'), 4)} in`,
    ];
    switch (node.kind) {
      case 'let':
        return letIn([binding(node.local, present(node.value, 'value'))]);
      case 'define':
        return letIn([
          ...node.functions.map((one) => this.equation(one)),
          ...node.thunks.map(({ local, body }) => binding(local, body)),
        ]);
      case 'labelled':
        return [this.followed('try', node.body), 'orElse'];
      default:
        return [`seq ${operand(this.print(node))} $`];
    }
  }

  private applicationOf(node: Expression): Application | null {
    const note = this.notes.get(node);
    if (note?.kind === 'method') {
      const head = `${this.print(at(note.args, 0)).text}.${prefixName(note.method.name)}`;
      return { head, args: note.args.slice(1) };
    }
    switch (node.kind) {
      case 'call': {
        const only = node.args.length === 1 ? this.bare(at(node.args, 0)) : null;
        if (only?.kind === 'text') return { head: this.print(only).text, args: [] };
        return { head: prefixName(node.callee.name), args: node.args };
      }
      case 'construct':
        return { head: prefixName(variantName(node.type, node.variant)), args: node.fields };
      case 'primitive':
        return { head: `${node.operator}#`, args: node.args };
      case 'apply': {
        const target = this.bare(node.function);
        const { head, args } = this.applicationOf(target) ?? {
          head: operand(this.print(target)),
          args: [],
        };
        return { head, args: [...args, node.argument] };
      }
      default:
        return null;
    }
  }

  /** A last argument that does not fit follows a `$`, so that a chain of `>>` does not drift right. */
  private applied({ head, args }: Application): Phrase {
    const phrases = args.map((arg) => this.print(arg));
    const last = phrases.at(-1);
    if (!last) return atom(head);
    const operands = phrases.map(operand);
    const name = head.slice(1, -1);
    const isInfix =
      head.startsWith('(') && isOperator(name) && args.length === 2 && args[0]?.type !== DICTIONARY;
    const line = (isInfix ? operands.toSpliced(1, 0, name) : [head, ...operands]).join(' ');
    if (fits(line)) return compound(line);

    const below = (text: string, index: number = args.length - 1): string =>
      this.onNewLine(at(args, index), text);
    if (isInfix && fits(at(operands, 0))) {
      return compound(
        `${at(operands, 0)} ${name}\n${indented(below(name === '$' ? last.text : operand(last)))}`,
      );
    }

    const start = [head, ...operands.slice(0, -1)].join(' ');
    const spread = (count: number): string =>
      [head, ...operands.slice(0, count).map(below).map(indented)].join('\n');
    if (/(\.\(|\$c|\$dm)>>=?(\)|$| )/.test(head)) {
      return compound(`${fits(start) ? start : spread(-1)} $\n${below(last.text)}`);
    }
    return compound(
      last.isAtom || !fits(start)
        ? spread(args.length)
        : `${start} $\n${indented(below(last.text))}`,
    );
  }

  /** A function that merely passes its parameters on is shown as what it passes them to. */
  private lambda(outermost: ExpressionOf<'lambda'>): Phrase {
    const parameters: Local[] = [];
    let body: Expression = outermost;
    for (; body.kind === 'lambda'; body = this.bare(body.body)) parameters.push(body.parameter);

    const application = this.applicationOf(body);
    const rest = application?.args.slice(-parameters.length).map((arg) => this.bare(arg)) ?? [];
    const isPassedOn = (local: Local, index: number): boolean => {
      const arg = rest[index];
      return arg?.kind === 'local' && arg.local === local && this.names.readsOf(local) === 1;
    };
    if (application && parameters.every(isPassedOn)) {
      return this.applied({ ...application, args: application.args.slice(0, -parameters.length) });
    }
    return compound(
      this.followed(`\\${parameters.map((one) => this.names.of(one)).join(' ')} ->`, body),
    );
  }

  private construct(node: ExpressionOf<'construct'>): Phrase {
    const name = variantName(node.type, node.variant);
    if (isTupleName(name)) return this.bracketed('(', node.fields, ')');
    const elements: Expression[] = [];
    let rest: Expression = node;
    for (
      ;
      rest.kind === 'construct' && variantName(rest.type, rest.variant) === ':';
      rest = this.bare(at(rest.fields, 1))
    ) {
      elements.push(at(rest.fields, 0));
    }
    const isList = rest.kind === 'construct' && variantName(rest.type, rest.variant) === '[]';
    if (isList) return this.bracketed('[', elements, ']');
    return this.applied({ head: prefixName(name), args: node.fields });
  }

  private bracketed(open: string, parts: readonly Expression[], close: string): Phrase {
    const texts = parts.map((part) => this.print(part).text);
    return atom(open + hanging(texts.join(fits(texts.join(', ')) ? ', ' : ',\n'), 1) + close);
  }

  private pattern(pattern: Pattern): string {
    if (pattern.kind === 'bind') return this.names.of(pattern.local);
    if (pattern.kind === 'range') return printScalar(pattern.low, pattern.type).text;
    if (pattern.kind !== 'construct') return '_';
    const name = variantName(pattern.type, pattern.variant);
    const fields = pattern.fields.map((field) => this.pattern(field));
    if (isTupleName(name)) return `(${fields.join(', ')})`;
    return isOperator(name) && fields.length === 2
      ? fields.join(` ${name} `)
      : [prefixName(name), ...fields].join(' ');
  }
}

function variantName(type: Type, variant: number): string {
  return type.kind === 'data' ? at(type.data.variants(), variant).name : '()';
}

function fits(text: string): boolean {
  return text.length <= WIDTH && !text.includes('\n');
}
