/** The prelude, in the shape that reflection gives the real library. */
import type { Library, Member } from '../../../oracle/csharp-library';
import type { Type } from '../../core/types';
import { libraryIndex } from '../../languages/csharp/prelude';
import { known } from '../../languages/csharp/symbols/library';
import type { MemberSymbol } from '../../languages/csharp/symbols/members';
import { simpleNameOf } from '../../languages/csharp/symbols/naming';
import { declarationOf, type TypeSymbol } from '../../languages/csharp/symbols/type';
import { ancestryOf, classesAbove } from '../../languages/csharp/types/relations';
import { startParsing } from '../../syntax/grammar';

await startParsing();

const withNested = (type: TypeSymbol): TypeSymbol[] => [type, ...type.nested.flatMap(withNested)];

export const preludeTypes = [...libraryIndex().keys()].map((key) => known(key)).flatMap(withNested);

const isPublic = (symbol: MemberSymbol): boolean =>
  ['public', 'protected'].includes(symbol.access) && (!symbol.owner || isPublic(symbol.owner));

function outline(type: Type): string {
  if (type.kind === 'objectArray') return `${outline(type.args[0])}[]`;
  return type.kind === 'variable' ? '?' : simpleNameOf(type);
}

function describe(member: MemberSymbol): Member[] {
  if (member.kind !== 'method') return [{ kind: 'value', name: member.name, parameters: [] }];
  if (['accessor', 'operator'].includes(member.syntax.role)) return [];
  return [
    {
      kind: 'method',
      name: member.name,
      parameters: member.parameters().map(({ type }) => outline(type)),
    },
  ];
}

export const prelude: Library = new Map(
  preludeTypes.filter(isPublic).map((type) => {
    const above = ancestryOf(type.site())
      .slice(1)
      .flatMap((site) => declarationOf(site) ?? []);
    const members = classesAbove(type.site())
      .flatMap((site) => declarationOf(site)?.members() ?? [])
      .filter((member) => isPublic(member) && (member.name !== '.ctor' || member.owner === type));
    const interfaces = above.filter((one) => one.isInterface && isPublic(one)).map(({ id }) => id);
    return [
      type.id,
      { namespace: type.namespace.name, interfaces, members: members.flatMap(describe) },
    ];
  }),
);
