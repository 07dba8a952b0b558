/** Reads a run of signatures, fixities and equations, and gathers the equations of each function. */
import { invalid } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Binding, Bindings, Clause, Name, Pattern, Signature } from './ast';
import { readClause } from './expressions';
import { readPattern, readParameters } from './patterns';
import { fieldsOf, readBinder, refuse, type Reader } from './reader';
import { isConstructorName } from './shorthands';
import { readScheme } from './types';

const SIDES = { infixl: 'left', infixr: 'right', infix: 'none' } as const;

/** `other` is given the declarations that are none of these. */
export function readBindings(
  reader: Reader,
  nodes: readonly SyntaxNode[] = [],
  other: (node: SyntaxNode) => void = refuse,
): Bindings {
  const bindings: Binding[] = [];
  const signatures: Signature[] = [];
  const fixities: Bindings['fixities'][number][] = [];
  let open: { name: Name; clauses: Clause[] } | null = null;

  for (const node of nodes) {
    const { type, span } = node;
    const head =
      type === 'function' || (node.optional('name')?.field === 'name' && type === 'bind')
        ? readHead(reader, node)
        : null;
    if (head) {
      const clause = { ...readClause(reader, node, head.patterns), name: head.name };
      const first = open?.name.text === head.name.text ? open.clauses[0] : undefined;
      if (open && first && first.patterns.length + clause.patterns.length > 0) {
        if (first.patterns.length !== clause.patterns.length) {
          invalid(
            span,
            `the equations for \`${head.name.text}\` have different numbers of arguments`,
          );
        }
        open.clauses.push(clause);
        bindings.splice(-1, 1, {
          kind: 'function',
          ...open,
          span: { ...span, start: first.span.start },
        });
      } else {
        open = { name: head.name, clauses: [clause] };
        bindings.push({ kind: 'function', ...open, span });
      }
      continue;
    }
    open = null;
    if (type === 'bind') {
      const pattern = readPattern(reader, node.required('pattern'));
      bindings.push({ kind: 'pattern', pattern, value: readClause(reader, node, []), span });
    } else if (type === 'signature') {
      signatures.push(...readSignatures(reader, node));
    } else if (type === 'fixity') {
      const level = Number(node.optional('precedence')?.text ?? 9);
      if (!(level <= 9)) invalid(span, 'a precedence is from 0 to 9');
      const side = SIDES[node.required('associativity').text as keyof typeof SIDES];
      fixities.push(
        ...fieldsOf(node, 'operator').map((one) => ({ name: readBinder(one), side, level })),
      );
    } else {
      other(node);
    }
  }
  return { bindings, signatures, fixities };
}

export function readSignatures(reader: Reader, node: SyntaxNode): Signature[] {
  const scheme = readScheme(reader, node.required('type'));
  const names = node.optional('names')?.parts ?? [node.required('name')];
  return names.map((name) => ({ name: readVariable(name), scheme }));
}

function readVariable(node: SyntaxNode): Name {
  const name = readBinder(node);
  return isConstructorName(name.text)
    ? invalid(node.span, `\`${name.text}\` is not a variable`)
    : name;
}

function readHead(reader: Reader, node: SyntaxNode): { name: Name; patterns: Pattern[] } {
  const patterns = readParameters(reader, node.optional('patterns'));
  const [name, inner, infix] = [
    node.optional('name'),
    node.optional('parens'),
    node.ofType('infix'),
  ];
  if (name) return { name: readVariable(name), patterns };
  if (infix) {
    const operands = ['left_operand', 'right_operand'].map((side) =>
      readPattern(reader, infix.required(side)),
    );
    return { name: readVariable(infix.required('operator')), patterns: operands };
  }
  const head = reader.nested(node, () => readHead(reader, inner ?? node.part(0)));
  return { name: head.name, patterns: [...head.patterns, ...patterns] };
}
