/** A record's members, written out in C# as Roslyn writes them in IL. */
import { textOf } from '../../../diagnostics/source';
import * as ast from './ast';
import { readTypeDeclaration } from './declarations';
import { nameAt } from './members';
import { membersOfProperty } from './properties';
import { Reader } from './reader';

export const CLONE = '<Clone>$';

const BUILDER = 'System.Text.StringBuilder';
const HASH_FACTOR = -1521134295;

export interface Ancestry {
  readonly extendsRecord: boolean;
  isInherited(name: string): boolean;
}

export function recordProperties(
  type: ast.TypeDeclaration,
  primary: ast.Method,
  ancestry: Ancestry,
): ast.Member[] {
  const isTaken = (text: string): boolean =>
    ancestry.isInherited(text) || type.members.some(({ name }) => name.text === text);
  const setter = type.form === 'struct' && !ast.hasModifier(type, 'readonly') ? 'set' : 'init';
  return primary.parameters
    .filter(({ name }) => !isTaken(name.text))
    .flatMap(({ name, type: declared }) =>
      membersOfProperty({
        modifiers: [{ ...name, text: 'public' }],
        name,
        type: declared,
        explicitInterface: null,
        span: name.span,
        indices: [],
        accessors: ['get', setter].map((text) => ({
          keyword: { ...name, text },
          modifiers: [],
          body: null,
        })),
        initialiser: nameAt(name),
        isAutomatic: true,
      }),
    );
}

interface Facts {
  readonly name: string;
  /** With its type parameters. */
  readonly self: string;
  readonly base: string | null;
  readonly isStruct: boolean;
  readonly isAbstract: boolean;
  /** The modifiers of a member that derived records override. */
  readonly overridable: string;
  readonly fields: readonly { readonly alias: string; readonly comparer: string }[];
  readonly printed: readonly string[];
}

/** `declared` holds the source's members, and the properties of the parameters. */
export function recordMembers(
  type: ast.TypeDeclaration,
  declared: readonly ast.Member[],
  primary: ast.Method | null,
  { extendsRecord }: Ancestry,
): ast.Member[] {
  const instance = declared.filter(
    (one) => !['static', 'const'].some((word) => ast.hasModifier(one, word)),
  );
  const stored = instance.filter((one) => one.kind === 'field');
  const isPrinted = (one: ast.Member): boolean =>
    ast.hasModifier(one, 'public') &&
    !ast.hasModifier(one, 'override') &&
    (one.kind === 'field' ||
      (one.kind === 'property' && one.getter !== null && one.name.text !== ast.INDEXER));
  const variables = type.typeParameters.map(({ name }) => name.text).join(', ');
  const isOpen = type.form === 'class' && !ast.hasModifier(type, 'sealed');
  const facts: Facts = {
    name: type.name.text,
    self: variables ? `${type.name.text}<${variables}>` : type.name.text,
    base: extendsRecord && type.bases[0] ? textOf(type.bases[0].span) : null,
    isStruct: type.form === 'struct',
    isAbstract: ast.hasModifier(type, 'abstract'),
    overridable: extendsRecord ? 'protected override' : isOpen ? 'protected virtual' : 'private',
    fields: stored.map((field, index) => ({
      alias: `__field${index}`,
      comparer: `System.Collections.Generic.EqualityComparer<${textOf(field.type.span)}>.Default`,
    })),
    printed: instance.filter(isPrinted).map(({ name }) => name.text),
  };
  const text = [
    printing(facts),
    equality(facts, isOpen),
    facts.isStruct ? '' : copying(facts, isOpen),
    deconstructor(primary),
  ];
  const aliases = new Map([
    ['__Clone', CLONE],
    ...stored.map(({ name }, index) => [`__field${index}`, name.text] as const),
  ]);
  const reader = new Reader({ aliases });
  const root = reader.parseText(`class ${facts.name} { ${text.join('\n')} }`, () => type.name.span);
  const isReplaced = (made: ast.Member): boolean =>
    declared.some((one) => outlineOf(one) === outlineOf(made));
  return readTypeDeclaration(reader, root.part(0)).members.filter((one) => !isReplaced(one));
}

/** Enough of a signature to tell which of the members below the source declares for itself. */
function outlineOf(member: ast.Member): string {
  const outline = (type: ast.Type): string =>
    type.kind === 'nullable'
      ? outline(type.inner)
      : type.kind === 'named'
        ? type.name.text
        : type.kind === 'keyword'
          ? type.keyword
          : '';
  const isReplaceable =
    member.kind === 'method' &&
    member.role !== 'operator' &&
    member.parameters.every(({ type }) => outline(type) !== 'object');
  return isReplaceable
    ? [member.name.text, ...member.parameters.map(({ type }) => outline(type))].join(' ')
    : `${member.name.text} ${member.span.start}`;
}

function printing({ name, base, overridable, printed }: Facts): string {
  const parts = printed.map(
    (one, index) => `builder.Append("${index > 0 ? ', ' : ''}${one} = " + this.@${one});`,
  );
  const inherited = base ? 'base.PrintMembers(builder)' : 'false';
  const members =
    parts.length > 0
      ? `if (${inherited}) builder.Append(", "); ${parts.join(' ')} return true;`
      : `return ${inherited};`;
  return `
    public override string ToString() {
      var builder = new ${BUILDER}("${name} { ");
      if (PrintMembers(builder)) builder.Append(' ');
      return builder.Append('}').ToString();
    }
    ${overridable} bool PrintMembers(${BUILDER} builder) { ${members} }`;
}

function equality({ self, base, isStruct, overridable, fields }: Facts, isOpen: boolean): string {
  const contract = base
    ? `base.Equals((${base})other)`
    : '(object)other != null && EqualityContract == other.EqualityContract';
  const same = fields.map(
    ({ alias, comparer }) => `${comparer}.Equals(this.${alias}, other.${alias})`,
  );
  const seed = isStruct ? '0' : base ? 'base.GetHashCode()' : 'EqualityContract.GetHashCode()';
  const steps = fields.map(
    ({ alias, comparer }) =>
      `hash = hash * ${HASH_FACTOR} + ${comparer}.GetHashCode(this.${alias});`,
  );
  const equals = isStruct
    ? ['true', ...same].join(' && ')
    : `(object)this == other || ${[contract, ...same].join(' && ')}`;
  const operator = isStruct
    ? 'left.Equals(right)'
    : '(object)left == right || (object)left != null && left.Equals(right)';
  return `
    ${isStruct ? '' : `${overridable} System.Type EqualityContract => typeof(${self});`}
    public static bool operator !=(${self} left, ${self} right) => !(left == right);
    public static bool operator ==(${self} left, ${self} right) => ${operator};
    public override int GetHashCode() { int hash = ${seed}; ${steps.join(' ')} return hash; }
    public override bool Equals(object obj) => ${isStruct ? `obj is ${self} other && Equals(other)` : `Equals(obj as ${self})`};
    ${base ? `public sealed override bool Equals(${base} other) => Equals((object)other);` : ''}
    public ${isOpen ? 'virtual' : ''} bool Equals(${self} other) => ${equals};`;
}

function copying({ name, self, base, isAbstract, fields }: Facts, isOpen: boolean): string {
  const kind = base ? 'override' : isOpen && !isAbstract ? 'virtual' : '';
  const copies = fields.map(({ alias }) => `this.${alias} = original.${alias};`);
  return `
    public ${isAbstract ? 'abstract' : ''} ${kind} object __Clone() ${isAbstract ? ';' : `=> new ${self}(this);`}
    ${isOpen ? 'protected' : 'private'} ${name}(${self} original) ${base ? ': base(original)' : ''} { ${copies.join(' ')} }`;
}

function deconstructor(primary: ast.Method | null): string {
  const parameters = primary?.parameters ?? [];
  if (parameters.length === 0) return '';
  const outputs = parameters.map(({ name, type }) => `out ${textOf(type.span)} @${name.text}`);
  const stores = parameters.map(({ name }) => `@${name.text} = this.@${name.text};`);
  return `public void Deconstruct(${outputs.join(', ')}) { ${stores.join(' ')} }`;
}
