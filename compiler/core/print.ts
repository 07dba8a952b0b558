/** Prints Core, either as it is or as one strategy's copy of a body sees it. */
import { at, cached } from '../support';
import type { ClosureForm } from './closure-expressions';
import type {
  ClassDeclaration,
  Constraint,
  DataDeclaration,
  Evidence,
  FunctionDeclaration,
  InstanceDeclaration,
  Program,
} from './declarations';
import type { Expression, Label, Local, Pattern } from './expressions';
import type { ObjectForm } from './object-expressions';
import type { Method, ObjectClass } from './objects';
import type { Mention, PointerForm } from './pointer-expressions';
import { printConstraint, printType } from './print-types';
import { erasureOf, parentsOf } from './subtyping';
import type { Type, TypeVariable } from './types';
import type { WordForm } from './word-expressions';

export interface View {
  type(type: Type): Type;
  callee(call: Mention): string;
  /** Whether a cast that checks nothing is shown. Before erasure, it says what a context needs. */
  readonly showsUncheckedCasts?: boolean;
}

const GENERIC_VIEW: View = {
  type: (type) => type,
  callee: ({ callee, typeArgs, evidence }) =>
    callee.name + angled(typeArgs) + enclosed('[', evidence.map(printEvidence), ']'),
  showsUncheckedCasts: true,
};

export function printProgram(program: Program): string {
  const classes = program.classes.map((owner) =>
    printClass(owner, owner.parameters, owner.methods(), GENERIC_VIEW),
  );
  const parts = [
    ...program.data.map(printData),
    ...classes,
    ...(program.typeClasses ?? []).map(printTypeClass),
    ...(program.instances ?? []).map(printInstance),
    ...program.functions.map(printGeneric),
  ];
  return parts.join('\n\n') + '\n';
}

function printGeneric(declaration: FunctionDeclaration): string {
  return printFunction(genericHeading(declaration, ''), declaration, GENERIC_VIEW);
}

function genericHeading(declaration: FunctionDeclaration, prefix: string): string {
  const { typeParameters, constraints } = declaration.signature();
  return declaration.name + angled(typeParameters) + printGivens(constraints, prefix);
}

function printGivens(constraints: readonly Constraint[], prefix: string): string {
  const givens = constraints.map(
    (given, index) => `${prefix}$${index} = ${printConstraint(given)}`,
  );
  return enclosed('[', givens, ']');
}

function printTypeClass(owner: ClassDeclaration): string {
  const supers = owner
    .superclasses()
    .map((one, index) => `super${index} = ${printConstraint(one)};`);
  const methods = (owner.methods?.() ?? []).map(printGeneric);
  return `class ${owner.name}${angled(owner.parameters)} ${braced([...supers, ...methods])}`;
}

function printInstance(instance: InstanceDeclaration): string {
  const { typeParameters, context, head } = instance;
  const supers = (instance.superclassEvidence?.() ?? []).map(
    (one, index) => `super${index} = ${printEvidence(one)};`,
  );
  const methods = (head.class.methods?.() ?? []).flatMap((one) => instance.method(one) ?? []);
  const heading = `instance${angled(typeParameters)}${printGivens(context, '')} ${printConstraint(head)}`;
  return `${heading} ${braced([...supers, ...methods.map(printGeneric)])}`;
}

/** A class as erasure leaves it. `methods` are erased already, and may include bridges. */
export function printErasedClass(owner: ObjectClass, methods: readonly Method[]): string {
  return printClass(owner, [], methods, {
    ...GENERIC_VIEW,
    type: erasureOf,
    showsUncheckedCasts: false,
  });
}

function printClass(
  owner: ObjectClass,
  parameters: readonly TypeVariable[],
  methods: readonly Method[],
  view: View,
): string {
  const shown = (type: Type): string => printType(view.type(type));
  const heading =
    `${owner.isInterface ? 'interface' : 'class'} ${owner.name}${bounded(parameters)}` +
    enclosed(': ', parentsOf(owner).map(shown), '');
  const fields = owner
    .fields()
    .map(({ isStatic, name, type }) => `${isStatic ? 'static ' : ''}${name}: ${shown(type)};`);
  const functions = methods.map((method) => {
    const own = method.signature().typeParameters.filter((one) => !parameters.includes(one));
    return `${method.form} ${printFunction(method.name + bounded(own), method, view)}`;
  });
  const members = [...fields, ...functions];
  return `${heading} ${braced(members)}`;
}

function bounded(parameters: readonly TypeVariable[]): string {
  const items = parameters.map(({ name, bounds }) =>
    bounds ? `${name}: ${printType(bounds.upper())}` : name,
  );
  return enclosed('<', items, '>');
}

export function printFunction(
  heading: string,
  declaration: FunctionDeclaration,
  view: View,
): string {
  return new BodyPrinter(view).function(heading, declaration);
}

function enclosed(open: string, items: readonly string[], close: string): string {
  return items.length > 0 ? open + items.join(', ') + close : '';
}

function angled(types: readonly Type[]): string {
  const items = types.map((type) => printType(type));
  return enclosed('<', items, '>');
}

function braced(lines: readonly string[]): string {
  if (lines.length === 0) return '{}';
  return `{\n${lines.join('\n').replace(/^/gm, '  ')}\n}`;
}

function printData(data: DataDeclaration): string {
  const variants = data.variants().map(({ name, fields }) => {
    const items = fields.map((field) => `${field.name}: ${printType(field.type)}`);
    return name + enclosed('(', items, ')');
  });
  return `${data.form} ${data.name}${angled(data.parameters)} = ${variants.join(' | ')}`;
}

function printEvidence(evidence: Evidence): string {
  switch (evidence.kind) {
    case 'given':
      return `${evidence.of?.name ?? ''}$${evidence.index}`;
    case 'superclass':
      return `${printEvidence(evidence.of)}.super${evidence.index}`;
    case 'instance': {
      const context = enclosed('(', evidence.context.map(printEvidence), ')');
      return `{${printConstraint(evidence.instance.head)}}${context}`;
    }
  }
}

function printScalar(value: bigint | number, type: Type): string {
  if (type.kind === 'bool') return String(value === 1n);
  if (type.kind === 'char') {
    return `'${JSON.stringify(String.fromCodePoint(Number(value))).slice(1, -1)}'`;
  }
  return `${value}_${printType(type)}`;
}

function constructorName(type: Type, variant: number): string {
  return type.kind === 'data' ? at(type.data.variants(), variant).name : '';
}

function applied(name: string, parts: readonly string[]): string {
  return name && parts.length === 0 ? name : `${name}(${parts.join(', ')})`;
}

class BodyPrinter {
  private readonly names = new Map<Local | Label, string>();
  private readonly uses = new Map<string, number>();

  constructor(private readonly view: View) {}

  function(heading: string, declaration: FunctionDeclaration): string {
    const { parameters, result } = declaration.signature();
    const body = declaration.body();
    const inputs = body
      ? body.parameters.map((local) => this.declaration(local))
      : parameters.map((type) => this.type(type));
    const keyword = declaration.isConstant ? 'const' : 'fn';
    const head = `${keyword} ${heading}(${inputs.join(', ')}) -> ${this.type(result)}`;
    return body ? `${head} ${this.block(body.value)}` : `${head};`;
  }

  private type(type: Type): string {
    return printType(this.view.type(type));
  }

  private declaration(local: Local): string {
    return `${this.name(local)}: ${this.type(local.type)}`;
  }

  private block(node: Expression): string {
    return node.kind === 'sequence' ? this.print(node) : braced([this.print(node)]);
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
          ...this.each(node.effects).map((line) => `${line};`),
          this.print(node.result),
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
          const test = this.pattern(pattern) + (guard ? ` if ${this.print(guard)}` : '');
          return `${test} => ${this.print(body)},`;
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
            ({ local, body }) => `${this.declaration(local)} = delay(${this.print(body)});`,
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
        const callee = `${node.method.owner.name}.${node.method.name}${angled(node.typeArgs)}`;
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

  private pattern(pattern: Pattern): string {
    const each = (parts: readonly Pattern[]): string[] => parts.map((part) => this.pattern(part));
    switch (pattern.kind) {
      case 'any':
        return '_';
      case 'bind': {
        const inner = pattern.inner.kind === 'any' ? '' : ` @ ${this.pattern(pattern.inner)}`;
        return `${pattern.byReference ? 'ref ' : ''}${this.name(pattern.local)}${inner}`;
      }
      case 'range': {
        const ends = [...new Set([pattern.low, pattern.high])];
        return ends.map((end) => printScalar(end, pattern.type)).join('..=');
      }
      case 'text':
        return JSON.stringify(pattern.value);
      case 'construct':
        return applied(constructorName(pattern.type, pattern.variant), each(pattern.fields));
      case 'dereference':
        return `&${this.pattern(pattern.inner)}`;
      case 'elements': {
        const rest = pattern.rest ? [`..${this.pattern(pattern.rest)}`] : [];
        return `[${[...each(pattern.before), ...rest, ...each(pattern.after)].join(', ')}]`;
      }
      case 'or':
        return `(${each(pattern.alternatives).join(' | ')})`;
    }
  }
}
