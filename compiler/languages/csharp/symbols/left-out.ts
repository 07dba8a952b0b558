/**
 * What the real library has and the prelude lacks, so that its use is refused and not blamed on the
 * program. The oracle tests record the lists.
 */
import { unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import recorded from '../prelude/left-out.json';
import type * as ast from '../syntax/ast';
import type { TypeSymbol } from './type';

function listsIn(table: Readonly<Record<string, string>>): Map<string, string[]> {
  return new Map(Object.entries(table).map(([key, words]) => [key, words.split(' ')]));
}

/** By namespace. Of a namespace that is not listed here, we have nothing. */
const missingTypes = lazy(() => listsIn(recorded.types));
/** By type. A method is followed by its number of parameters, or by `*` if that may vary. */
const missingMembers = lazy(() => listsIn(recorded.members));
const namespaces = lazy(() => new Set(recorded.namespaces.split(' ')));

export function isLibraryNamespace(name: string): boolean {
  return namespaces().has(name);
}

/** `key` is a name with its arity. */
export function refuseMissingType(searched: readonly string[], key: string, span: Span): void {
  const name = key.replace(/`\d+/, '');
  for (const namespace of searched.filter(isLibraryNamespace)) {
    const missing = missingTypes().get(namespace);
    if (missing?.includes(key)) unsupported(span, `\`${namespace}.${name}\``);
    if (!missing) unsupported(span, `\`${name}\`, which may belong to \`${namespace}\`,`);
  }
}

/** Given a number of arguments, only a method that may take so many counts. */
export function refuseMissingMember(
  owners: readonly Pick<TypeSymbol, 'id' | 'name'>[],
  { text, span }: ast.Name,
  count?: number,
): void {
  const isMeant = (entry: string): boolean => {
    const [name, arity] = entry.split('/');
    return name === text && (count === undefined || arity === '*' || arity === String(count));
  };
  const owner = owners.find(({ id }) => missingMembers().get(id)?.some(isMeant));
  if (!owner) return;
  const member = text === '.ctor' ? `new ${owner.name}` : `${owner.name}.${text}`;
  unsupported(span, count === undefined ? `\`${member}\`` : `this overload of \`${member}\``);
}
