/** One use of a directive, `::name[subject]{option=value}`, and the look-ups that several share. */
import { STRATEGIES } from '@specimen/compiler';
import type { Binding, CompiledBody, ErasedMethod, MethodFacts } from '@specimen/compiler';
import { z } from 'zod';
import { methodNamed } from '../kit/java/sites';
import type { Folder } from './folder';

export class Directive {
  private readonly unread: Set<string>;

  constructor(
    readonly folder: Folder,
    /** What stands in the square brackets: most often a file. */
    readonly subject: string,
    private readonly options: Readonly<Record<string, string | null | undefined>>,
  ) {
    this.unread = new Set(Object.keys(options));
  }

  optional(name: string): string | undefined {
    this.unread.delete(name);
    return this.options[name] ?? undefined;
  }

  option(name: string): string {
    const value = this.optional(name);
    if (!value) throw new Error(`the option ${name} is missing`);
    return value;
  }

  /** A misspelt option would otherwise change a count in silence. */
  refuseUnreadOptions(): void {
    for (const name of this.unread) throw new Error(`there is no option ${name}`);
  }

  /** The argument lists of each generic function of a Rust program. */
  instances(): Readonly<Record<string, readonly string[]>> {
    const { facts } = this.folder.analysis(this.subject, 'mono');
    if ('diverges' in facts) throw new Error(`${this.subject} has no end of instances`);
    return facts.instances;
  }

  /** Those of the function that `of` names. */
  instancesOfFunction(): readonly string[] {
    const name = this.option('of');
    const isDefined = this.folder.text(this.subject).includes(`fn ${name}<`);
    return found(this.instances()[name] ?? (isDefined ? [] : undefined), name);
  }

  /** Those that the strategy `under` makes of the function that `of` names. */
  bodies(): readonly CompiledBody[] {
    const strategy = z.enum(STRATEGIES).optional().parse(this.optional('under'));
    const name = this.option('of');
    const bodies = this.folder
      .bodies(this.subject, strategy)
      .filter((one) => one.function === name);
    return found(bodies.length > 0 ? bodies : undefined, `body of ${name}`);
  }

  /** The Java method that `of` names, as `Class.method`. */
  method(): ErasedMethod & MethodFacts {
    const analysis = this.folder.analysis(this.subject, 'erasure');
    const key = this.option('of');
    return { ...methodNamed(analysis, key), ...found(analysis.facts.methods[key], key) };
  }

  /** The Haskell binding that `of` names. */
  binding(): Binding {
    const name = this.option('of');
    const { bindings } = this.folder.analysis(this.subject, 'dictionary');
    return found(
      bindings.find((binding) => binding.name === name),
      name,
    );
  }
}

export function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`found no ${what}`);
  return value;
}
