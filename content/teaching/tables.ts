/** The directives that become a table of what the compiler found. */
import type { Table } from 'mdast';
import type { Directive } from './directive';
import { codeList, table, words } from './markdown';

export const TABLES: Partial<Record<string, (directive: Directive) => Table>> = {
  instances(directive) {
    const text = directive.folder.text(directive.subject);
    const place = (name: string): number => text.indexOf(`fn ${name.split('::').at(-1)}`);
    const rows = Object.entries(directive.instances())
      .sort(([left], [right]) => place(left) - place(right))
      .map(([name, lists]) => [
        codeList([name]),
        words(String(lists.length)),
        codeList(lists.map((list) => `<${list}>`)),
      ]);
    return table(['Function', 'Instances', 'Type arguments'], rows);
  },

  bodies(directive) {
    const rows = directive
      .bodies()
      .map((body) => [codeList([body.label]), codeList(body.instantiations)]);
    return table(['Body', 'Runs for'], rows);
  },

  casts(directive) {
    const rows = directive
      .method()
      .sites.filter((site) => site.kind === 'cast')
      .filter(({ member }) => member !== null)
      .map(({ excerpt, has, needs, isCast }) => [
        words(`Line ${excerpt.line}`),
        codeList([excerpt.text]),
        codeList([has]),
        codeList([needs]),
        codeList(isCast ? [`(${needs})`] : []),
      ]);
    return table(['Where', 'Value', 'Has', 'Needs', 'Cast'], rows);
  },

  bridges({ folder, subject }) {
    const rows = folder
      .analysis(subject, 'erasure')
      .facts.bridges.map(({ method, descriptor, checkcasts }) => [
        codeList([method]),
        codeList([descriptor]),
        codeList(checkcasts),
      ]);
    return table(['Bridge', 'Descriptor', 'Casts'], rows);
  },
};
