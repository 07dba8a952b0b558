/** Java types and signatures, spelled as in source but without packages: `List<? extends T>[]`. */
import { z } from 'zod';
import { capitalised } from '../prose';

export const signatureSchema = z.object({
  /** `null` where an answer leaves it out. */
  owner: z.string().nullable(),
  name: z.string().nullable(),
  parameters: z.array(z.string()).readonly(),
  result: z.string(),
});
export type Signature = z.infer<typeof signatureSchema>;

export const PRIMITIVES: Readonly<Record<string, string>> = {
  B: 'byte',
  C: 'char',
  D: 'double',
  F: 'float',
  I: 'int',
  J: 'long',
  S: 'short',
  V: 'void',
  Z: 'boolean',
};

export function isPrimitive(name: string): boolean {
  return Object.values(PRIMITIVES).includes(name);
}

/** Case is forgiven, except that it tells `long` from `Long`. */
export function typeNamed(written: string): string {
  const word = unnested(written);
  if (/^(int|char|void)$/i.test(word)) return word.toLowerCase();
  return isPrimitive(word) ? word : capitalised(word);
}

/** A nested class goes by its own name: `Node` for `Tree$Node`. */
export function unnested(text: string): string {
  return text.replace(/(?<!\w)\w+\$(?=[A-Z])/g, '');
}

/** The same for two spellings that differ only in nesting, or in a case that is forgiven. */
export function folded(text: string): string {
  return unnested(text).replace(/\w+/g, (word) => (isPrimitive(word) ? word : word.toUpperCase()));
}

export function withoutArguments(type: string): string {
  return type.replace(/<.*>/, '');
}

/** The type, or what it is an array of, however deep. */
export function elementOf(type: string): string {
  return type.replace(/(\[\]|\.\.\.)+$/, '');
}

/** Generated programs call their type variables by one capital letter, and nothing else so. */
export function withVariables(type: string, replace: (variable: string) => string): string {
  return type.replace(/\b[A-Z]\b/g, replace);
}

export function withNames(type: string, replace: (name: string) => string): string {
  return type.replace(/[\w$]+/g, replace);
}

/** The result, then the parameters. */
export function typesOf({ result, parameters }: Signature): string[] {
  return [result, ...parameters];
}

export function mapTypes(signature: Signature, change: (type: string) => string): Signature {
  const { owner, name, parameters, result } = signature;
  return { owner, name, parameters: parameters.map(change), result: change(result) };
}

/** Without its owner: `void admit(Dog)`. */
export function printSignature({ name, parameters, result }: Signature): string {
  return `${result} ${name ?? ''}(${parameters.join(', ')})`;
}

/** `String[]`, from `[Ljava/lang/String;`. */
export function typeOfDescriptor(descriptor: string): string {
  const element = descriptor.replaceAll('[', '');
  const name = PRIMITIVES[element] ?? element.replace(/^L([\w$]+[./])*|;$/g, '');
  return name + '[]'.repeat(descriptor.length - element.length);
}
