/** Where each function that closure conversion makes has come from. */
import type { FunctionDeclaration } from '../../core/declarations';
import { sideTable } from '../../side-table';

export type Role = 'lambda' | 'thunk' | 'local';

const origins = sideTable<FunctionDeclaration, { role: Role; owner: FunctionDeclaration }>();

/** What a function was made from, if it was lifted. Its body has then been converted already. */
export function roleOf(declaration: FunctionDeclaration): Role | undefined {
  return origins.get(declaration)?.role;
}

/** The top-level function that it is, or was lifted out of. */
export function ownerOf(declaration: FunctionDeclaration): FunctionDeclaration {
  return origins.get(declaration)?.owner ?? declaration;
}

export function noteLifted(
  declaration: FunctionDeclaration,
  role: Role,
  owner: FunctionDeclaration,
): void {
  origins.set(declaration, { role, owner });
}
