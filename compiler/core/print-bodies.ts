/** Prints one function of Core, with a mark on each statement for the line that it comes from. */
import type { Source, Span } from '../diagnostics/source';
import { at, cached } from '../support';
import type { ClosureForm } from './closure-expressions';
import type { FunctionDeclaration } from './declarations';
import type { Expression, Label, Local } from './expressions';
import type { ObjectForm } from './object-expressions';
import type { Mention, PointerForm } from './pointer-expressions';
import { marked } from './print-lines';
import {
  angled,
  applied,
  braced,
  constructorName,
  genericHeading,
  printPattern,
  printScalar,
} from './print-notation';
import { printType } from './print-types';
import type { Type } from './types';
import type { WordForm } from './word-expressions';

export interface View {
  type(type: Type): Type;
  callee(call: Mention): string;
  readonly hiddenParameters?: readonly string[];
  /** Whether a cast that checks nothing is shown. Before erasure, it says what a context needs. */
  readonly showsUncheckedCasts?: boolean;
  /** A strategy's own notation for a node, if it has one. */
  spell?(node: Expression, print: (part: Expression) => string): string | undefined;
}

export class BodyPrinter {
  private readonly names = new Map<Local | Label, string>();
  private readonly uses = new Map<string, number>();

  constructor(
    private readonly view: View,
    /** That of the outermost function, unless it is the prelude's. */
    private readonly source: Source | null,
  ) {}

  function(heading: string, declaration: FunctionDeclaration): string {
    const { parameters, result } = declaration.signature();
    const body = declaration.body();
    const inputs = body
      ? body.parameters.map((local) => this.declaration(local))
      : parameters.map((type) => this.type(type));
    inputs.push(...(this.view.hiddenParameters ?? []));
    const keyword = declaration.isConstant ? 'const' : 'fn';
    const head = `${keyword} ${heading}(${inputs.join(', ')}) -> ${this.type(result)}`;
    return this.from(declaration.span, body ? `${head} ${this.block(body.value)}` : `${head};`);
  }

  private from(span: Span, text: string): string {
    return span.source === this.source ? marked(span, text) : text;
  }

  /** A node that starts a line. */
  private statement(node: Expression): string {
    return this.from(node.span, this.print(node));
  }

  private type(type: Type): string {
    return printType(this.view.type(type));
  }

  private declaration(local: Local): string {
    return `${this.name(local)}: ${this.type(local.type)}`;
  }

  private block(node: Expression): string {
    return node.kind === 'sequence' ? this.print(node) : braced([this.statement(node)]);
  }

  /** A name that is already taken gets a number. */
  private name(binder: Local | Label): string {
    return cached(this.names, binder, () => {
      const count = this.uses.get(binder.name) ?? 0;
      this.uses.set(binder.name, count + 1);
      return count === 0 ? binder.name : `${binder.name}'${count}`;
    });
  }

  private each(nodes: readonly Expression[]): string[] {
    return nodes.map((node) => this.print(node));
  }

  private print(node: Expression): string {
    return this.view.spell?.(node, (part) => this.print(part)) ?? this.form(node);
  }

  private form(node: Expression): string {
    switch (node.kind) {
      case 'literal':
        return printScalar(node.value, node.type);
      case 'text':
        return JSON.stringify(node.value);
      case 'valueOf':
        return this.type(node.argument);
      case 'measure':
        return `%${node.measure.name}<${this.type(node.argument)}>`;
      case 'local':
        return this.name(node.local);
      case 'field': {
        const { type } = node.base;
        const fields = type.kind === 'data' ? at(type.data.variants(), 0).fields : [];
        return `${this.print(node.base)}.${fields[node.index]?.name ?? node.index}`;
      }
      case 'index':
        return `${this.print(node.base)}[${this.print(node.index)}]`;
      case 'dereference':
        return `(*${this.print(node.pointer)})`;
      case 'borrow':
        return `&${node.forever ? 'static ' : ''}${this.print(node.place)}`;
      case 'construct':
        return applied(constructorName(node.type, node.variant), this.each(node.fields));
      case 'array':
        return `[${this.each(node.elements).join(', ')}]`;
      case 'repeat':
        return `repeat<${this.type(node.type)}>(${this.print(node.element)})`;
      case 'primitive': {
        const target = node.operator === 'convert' ? `<${this.type(node.type)}>` : '';
        return `%${node.operator}${target}(${this.each(node.args).join(', ')})`;
      }
      case 'call':
        return `${this.view.callee(node)}(${this.each(node.args).join(', ')})`;
      case 'let':
        return `let ${this.declaration(node.local)}${node.value ? ` = ${this.print(node.value)}` : ''}`;
      case 'assign': {
        const operator = node.operator ? `%${node.operator}=` : '=';
        return `${this.print(node.target)} ${operator} ${this.print(node.value)}`;
      }
      case 'sequence':
        return braced([
          ...node.effects.map((effect) => `${this.statement(effect)};`),
          this.statement(node.result),
        ]);
      case 'logical':
        return `(${this.print(node.left)} ${node.operator} ${this.print(node.right)})`;
      case 'if': {
        const condition = this.print(node.condition);
        return `if ${condition} ${this.block(node.ifTrue)} else ${this.block(node.ifFalse)}`;
      }
      case 'match': {
        const subject = this.print(node.subject);
        const arms = node.arms.map(({ pattern, guard, body }) => {
          const test =
            printPattern(pattern, (local) => this.name(local)) +
            (guard ? ` if ${this.print(guard)}` : '');
          return this.from((guard ?? body).span, `${test} => ${this.print(body)},`);
        });
        return `match ${subject} ${braced(arms)}`;
      }
      case 'decided':
        return `decided(${this.print(node.value)})`;
      case 'loop':
        return `loop ${this.block(node.body)}`;
      case 'labelled':
        return `${this.name(node.label)}: ${this.print(node.body)}`;
      case 'exit':
        return `exit ${this.name(node.label)} ${this.print(node.value)}`;
      case 'return':
        return `return ${this.print(node.value)}`;
      case 'absurd':
        return this.print(node.value);
      case 'pointerTo':
      case 'callPointer':
      case 'pack':
      case 'callSlot':
        return this.pointerForm(node);
      case 'lambda':
      case 'apply':
      case 'delay':
      case 'ready':
      case 'force':
      case 'global':
      case 'define':
        return this.closureForm(node);
      case 'block':
      case 'word':
      case 'static':
      case 'code':
      case 'callCode':
      case 'tailCall':
        return this.wordForm(node);
      default:
        return this.objectForm(node);
    }
  }

  private pointerForm(node: Expression & PointerForm): string {
    switch (node.kind) {
      case 'pointerTo':
        return `&${this.view.callee(node)}`;
      case 'callPointer':
        return `(*${this.print(node.pointer)})(${this.each(node.args).join(', ')})`;
      case 'pack':
        return `%pack<${this.type(node.type)}>(${this.print(node.pointer)})`;
      case 'callSlot':
        return `${this.print(node.object)}.vtable[${node.slot}](${this.each(node.args).join(', ')})`;
    }
  }

  private closureForm(node: Expression & ClosureForm): string {
    switch (node.kind) {
      case 'lambda':
        return `fn(${this.declaration(node.parameter)}) ${this.block(node.body)}`;
      case 'apply':
        return `apply(${this.each([node.function, node.argument]).join(', ')})`;
      case 'delay':
        return `delay(${this.print(node.body)})`;
      case 'ready':
        return `ready(${this.print(node.value)})`;
      case 'force':
        return `force(${this.print(node.thunk)})`;
      case 'global':
        return `global(${node.of.name})`;
      case 'define':
        return `define ${braced([
          ...node.functions.map((one) => this.function(genericHeading(one, one.name), one)),
          ...node.thunks.map(
            ({ local, body }) => `${this.declaration(local)} = delay(${this.statement(body)});`,
          ),
        ])}`;
    }
  }

  private wordForm(node: Expression & WordForm): string {
    switch (node.kind) {
      case 'block':
        return `block(${this.each(node.words).join(', ')})`;
      case 'word':
        return `${this.print(node.block)}.${node.index}`;
      case 'static':
      case 'code':
        return `&${node.of.name}`;
      case 'callCode':
        return `(*${this.print(node.code)})(${this.each(node.args).join(', ')})`;
      case 'tailCall':
        return `tail ${this.print(node.call)}`;
    }
  }

  private objectForm(node: Expression & ObjectForm): string {
    const storing = (place: string, value: Expression | null): string =>
      value ? `(${place} = ${this.print(value)})` : place;
    switch (node.kind) {
      case 'null':
        return 'null';
      case 'string':
        return JSON.stringify(node.value);
      case 'classObject':
        return `${this.type(node.of)}.class`;
      case 'new':
        return `new ${this.type(node.type)}`;
      case 'newArray':
        return `new ${this.type(node.type)}(${this.print(node.length)})`;
      case 'arrayLength':
        return `%length(${this.print(node.array)})`;
      case 'member': {
        const holder = node.object ? this.print(node.object) : node.field.owner.name;
        return storing(`${holder}.${node.field.name}`, node.value);
      }
      case 'element':
        return storing(`${this.print(node.array)}[${this.print(node.index)}]`, node.value);
      case 'invoke': {
        const callee = `${node.method.owner.name}.${node.method.name}${angled(node.typeArgs.map((type) => this.view.type(type)))}`;
        return `${node.isVirtual ? 'virtual ' : ''}${callee}(${this.each(node.args).join(', ')})`;
      }
      case 'instanceOf':
        return `%is<${this.type(node.target)}>(${this.print(node.value)})`;
      case 'cast': {
        const value = this.print(node.value);
        if (!node.isChecked && !this.view.showsUncheckedCasts) return value;
        return `%${node.isChecked ? 'cast' : 'as'}<${this.type(node.target)}>(${value})`;
      }
      case 'boxing':
        return `%${node.direction}(${this.print(node.value)})`;
      case 'throw':
        return `throw ${this.print(node.value)}`;
      case 'zero':
      case 'create':
        return `%${node.kind}<${this.type(node.type)}>`;
      case 'toObject':
        return `%box<${this.type(node.value.type)}>(${this.print(node.value)})`;
      case 'fromObject':
        return `%unbox<${this.type(node.type)}>(${this.print(node.value)})`;
    }
  }
}
