/** Which of the library's names a program has in scope. All the library's modules share one set of definitions. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { sideTable } from '../../../side-table';
import { cached, present } from '../../../support';
import { exportsOf, type ModuleExports } from '../prelude';
import type * as ast from '../syntax/ast';
import { BUILT_IN } from './built-in';

export type Namespace = 'value' | 'type';

const IMPLICIT: ast.Import = {
  module: { text: 'Prelude', span: BUILT_IN },
  alias: 'Prelude',
  isQualified: false,
  isHiding: false,
  items: null,
};

const valueSets = sideTable<ModuleExports, ReadonlySet<string>>();

function has(exported: ModuleExports, namespace: Namespace, text: string): boolean {
  if (namespace === 'type') return exported.types.has(text);
  return cached(valueSets, exported, () => new Set(exported.values)).has(text);
}

export class Imports {
  private readonly imports: readonly ast.Import[];

  constructor(written: readonly ast.Import[]) {
    written.forEach(check);
    this.imports = written.some(({ module }) => module.text === 'Prelude')
      ? written
      : [IMPLICIT, ...written];
  }

  provide(namespace: Namespace, { text, qualifier }: ast.Name): boolean {
    return this.imports.some(({ module, alias, isQualified, isHiding, items }) => {
      if (qualifier === undefined ? isQualified : qualifier !== alias) return false;
      const exported = present(exportsOf(module.text), 'module');
      if (!has(exported, namespace, text)) return false;
      const isNamedBy = ({ name, isType, members }: ast.Item): boolean => {
        // In a hiding list, a bare capitalised name is also that of a constructor.
        if (name.text === text && (isType === (namespace === 'type') || isHiding)) return true;
        const names =
          members === 'all'
            ? (exported.types.get(name.text) ?? [])
            : members.map((one) => one.text);
        return namespace === 'value' && names.includes(text);
      };
      return items === null || items.some(isNamedBy) !== isHiding;
    });
  }

  /** Under any qualifier, which is all that an instance needs of a method that it defines. */
  provideSomehow(name: ast.Name): boolean {
    return this.imports.some(({ alias }) => this.provide('value', { ...name, qualifier: alias }));
  }
}

function check({ module, isHiding, items }: ast.Import): void {
  const exported =
    exportsOf(module.text) ?? unsupported(module.span, `the module \`${module.text}\``);
  for (const { name, isType, members } of isHiding ? [] : (items ?? [])) {
    const known = exported.types.get(name.text) ?? [];
    const missing = has(exported, isType ? 'type' : 'value', name.text)
      ? members !== 'all' && members.find(({ text }) => !known.includes(text))
      : name;
    if (missing) {
      invalid(missing.span, `module \`${module.text}\` does not export \`${missing.text}\``);
    }
  }
}
