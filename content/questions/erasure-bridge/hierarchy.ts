/** One generic supertype, and the classes below it, which are added one at a time. */
import type { Family } from '../../kit/java/families';
import {
  familyClasses,
  javaProgram,
  method,
  println,
  TO_STRING,
  variableFor,
} from '../../kit/java/source';
import { withVariables } from '../../kit/java/types';
import { at } from '../../kit/lists';
import type { Random } from '../../kit/random';
import { block, type Lines } from '../../kit/source';
import type { Operation } from './operations';

interface Implementer {
  readonly name: string;
  /** What stands for the supertype's variable: a class, or `T` if this class is generic too. */
  readonly argument: string;
  /** The result of each method that the class declares or inherits, if it has been narrowed. */
  readonly results: ReadonlyMap<Operation, string>;
}

export class Hierarchy {
  readonly parents = new Map<string, string>();
  private readonly classes: Record<string, Lines> = {};
  private readonly implementers: Implementer[] = [];
  private readonly names: string[];
  /** What the supertype's variable erases to. */
  private readonly erasure: string;

  constructor(
    private readonly random: Random,
    private readonly family: Family,
    private readonly operations: readonly Operation[],
    private readonly isInterface: boolean,
  ) {
    this.names = random.shuffle(family.providers);
    this.erasure = random.chance(0.4) ? family.base : 'Object';
    const signatures = operations.map(
      (operation) => `${headerOf(operation, 'T', operation.result)};`,
    );
    this.classes[family.service] = block(
      `${isInterface ? 'interface' : 'abstract class'} ${family.service}${declaring(this.erasure)}`,
      signatures.map((signature) => (isInterface ? signature : `abstract ${signature}`)),
    );
  }

  /** A class whose type argument is narrower than the variable's erasure. */
  addSpecific(isComparable: boolean): void {
    const { kinds, base } = this.family;
    const argument = this.random.pick(this.erasure === base ? kinds : [...kinds, base]);
    const self = this.implementer(argument);
    const methods = this.methodsOf(self, this.operations, false);
    if (!isComparable) return this.declare(self, `${self.name} ${this.below(argument)}`, methods);
    const also = `${this.isInterface ? ',' : ' implements'} Comparable<${self.name}>`;
    const compareTo = method(`public int compareTo(${self.name} other)`, 'return 0;');
    this.declare(self, `${self.name} ${this.below(argument)}${also}`, [...methods, ...compareTo]);
  }

  /** A class whose type argument is the variable's erasure. */
  addWidest(): void {
    const self = this.implementer(this.erasure);
    const methods = this.methodsOf(self, this.operations, false);
    this.declare(self, `${self.name} ${this.below(this.erasure)}`, methods);
  }

  /** A generic class, whose variable may have a narrower bound. */
  addGeneric(): void {
    const self = this.implementer('T');
    const bound = this.random.pick([
      this.erasure,
      this.erasure === 'Object' ? this.family.base : this.family.kinds[0],
    ]);
    const state = this.holds()
      ? ['T held;', ...method(`${self.name}(T held)`, 'this.held = held;')]
      : [];
    const methods = this.methodsOf(self, this.operations, false);
    this.declare(self, `${self.name}${declaring(bound)} ${this.below('T')}`, [
      ...state,
      ...methods,
    ]);
  }

  /** A subclass of the last class. It overrides one of the methods, and may overload one. */
  addSubclass(): void {
    const { random } = this;
    const parent = at(this.implementers, -1);
    const isGeneric = parent.argument === 'T';
    const self = this.implementer(
      isGeneric ? this.family.kinds[0] : parent.argument,
      parent.results,
    );
    const methods = [...this.methodsOf(self, random.sample(this.operations, 1), true)];
    if (isGeneric && this.holds()) {
      methods.unshift(...method(`${self.name}()`, `super(${this.valueOf(self.argument)});`));
    }
    const overloaded = this.operations.find(
      ({ parameter, override }) => parameter === 'T' && override,
    );
    if (overloaded && random.chance(0.4)) {
      const header = `${this.modifier()}${overloaded.result} ${overloaded.name}(String name)`;
      methods.push(...method(header, overloaded.body?.('name') ?? ''));
    }
    this.parents.set(self.name, parent.name);
    const supertype = isGeneric ? `${parent.name}<${self.argument}>` : parent.name;
    this.declare(self, `${self.name} extends ${supertype}`, methods);
  }

  /** A class that has the methods and not the interface, and one that only joins the two. */
  addInheriting(): void {
    const plain = this.implementer(this.random.pick(this.family.kinds));
    const methods = this.methodsOf(plain, this.operations, false);
    this.classes[plain.name] = block(`class ${plain.name}`, methods);
    const self = this.implementer(plain.argument, plain.results);
    this.declare(self, `${self.name} extends ${plain.name} ${this.below(plain.argument)}`, []);
  }

  /** `main` uses each class that has no subclass, through the supertype. */
  program(): string {
    const extended = [...this.parents.values()];
    const leaves = this.implementers.filter(({ name }) => !extended.includes(name));
    const classes = { ...familyClasses(this.family, TO_STRING, false), ...this.classes };
    return javaProgram(
      classes,
      [],
      leaves.flatMap((leaf) => this.useOf(leaf)),
    );
  }

  private implementer(argument: string, inherited: Implementer['results'] = new Map()): Narrowing {
    return { name: at(this.names.splice(0, 1), 0), argument, results: new Map(inherited) };
  }

  private declare(self: Implementer, header: string, members: Lines): void {
    this.implementers.push(self);
    this.classes[self.name] = block(`class ${header}`, members);
  }

  private below(argument: string): string {
    return `${this.isInterface ? 'implements' : 'extends'} ${this.family.service}<${argument}>`;
  }

  private modifier(): string {
    return this.isInterface ? 'public ' : '';
  }

  private methodsOf(self: Narrowing, operations: readonly Operation[], isAgain: boolean): Lines {
    return operations.flatMap((operation) => {
      const widest =
        self.results.get(operation) ?? withVariables(operation.result, () => self.argument);
      const narrows = this.isWide(widest) && this.random.chance(0.5);
      const result = narrows ? this.random.pick(this.family.kinds) : widest;
      if (narrows) self.results.set(operation, result);
      const own = isAgain
        ? operation.override
        : operation.body?.(parameterName(operation, self.argument));
      const made = `return ${result === 'T' ? 'held' : this.valueOf(result)};`;
      return method(
        this.modifier() + headerOf(operation, self.argument, result),
        (!narrows && own) || made,
      );
    });
  }

  private useOf({ name, argument }: Implementer): Lines {
    const isGeneric = argument === 'T';
    const type = isGeneric ? this.family.kinds[0] : argument;
    const operation = this.random.pick(this.operations);
    const creation = isGeneric
      ? `${name}<>(${this.holds() ? this.valueOf(type) : ''})`
      : `${name}()`;
    const call = `${variableFor(name)}.${operation.name}(${operation.argument(type, this.valueOf(type))})`;
    return [
      `${this.family.service}<${type}> ${variableFor(name)} = new ${creation};`,
      operation.result === 'void' ? `${call};` : println(call),
    ];
  }

  /** Whether a generic class must be given a `T`, so as to have one to hand over. */
  private holds(): boolean {
    return this.operations.some(({ result, parameter }) => result === 'T' && parameter !== 'T');
  }

  private isWide(type: string): boolean {
    return type === 'Object' || type === this.family.base;
  }

  private valueOf(type: string): string {
    return `new ${this.isWide(type) ? this.random.pick(this.family.kinds) : type}()`;
  }
}

/** An implementer whose methods are still being written. */
interface Narrowing extends Implementer {
  readonly results: Map<Operation, string>;
}

function declaring(bound: string): string {
  return bound === 'Object' ? '<T>' : `<T extends ${bound}>`;
}

function headerOf(operation: Operation, argument: string, result: string): string {
  const type = operation.parameter && withVariables(operation.parameter, () => argument);
  return `${result} ${operation.name}(${type ? `${type} ${parameterName(operation, argument)}` : ''})`;
}

function parameterName({ parameter }: Operation, argument: string): string {
  if (parameter !== 'T') return parameter === 'String' ? 'name' : 'items';
  return argument === 'T' || argument === 'Object' ? 'item' : variableFor(argument);
}
