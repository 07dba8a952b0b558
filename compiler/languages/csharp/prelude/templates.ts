/** The parts of the prelude that differ only in a name or a number, each written once. */
import { rangeOf } from '../../../core/types';
import { PRIMITIVES } from '../symbols/primitives';
import integer from './Integer.cs?raw';
import real from './Real.cs?raw';

const EXACT_NUMBERS = 'sbyte byte short ushort int uint long ulong decimal'.split(' ');
const NUMBERS = [...EXACT_NUMBERS, 'float', 'double'];

function filled(
  template: string,
  words: Readonly<Record<string, string | number | bigint>>,
): string {
  return template.replace(/\w+/g, (word) =>
    Object.hasOwn(words, word) ? String(words[word]) : word,
  );
}

function upTo<T>(count: number, item: (position: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => item(index + 1));
}

function numbers(): string[] {
  return [...PRIMITIVES].flatMap(([name, type]) => {
    if (type.kind === 'float') {
      const [LEAST, GREATEST] =
        type.bits === 32 ? ['1e-45f', '3.4028235e38f'] : ['5e-324', String(Number.MAX_VALUE)];
      return filled(real, { Real: name, real: type.head, BITS: type.bits, LEAST, GREATEST });
    }
    if (type.kind !== 'int' || name === 'Char') return [];
    const { min: LEAST, max: GREATEST } = rangeOf(type);
    const ARTICLE = name.startsWith('I') ? 'an' : 'a';
    return filled(integer, {
      Integer: name,
      integer: type.head,
      BITS: type.bits,
      LEAST,
      GREATEST,
      ARTICLE,
    });
  });
}

function delegates(arity: number): string {
  const inputs = upTo(arity, (n) => `in T${n}`);
  const parameters = upTo(arity, (n) => `T${n} arg${arity > 1 ? n : ''}`).join(', ');
  return `
public delegate TResult Func<${[...inputs, 'out TResult'].join(', ')}>(${parameters});
public delegate void Action${arity > 0 ? `<${inputs.join(', ')}>` : ''}(${parameters});`;
}

function tuples(arity: number): string {
  const each = (separator: string, item: (n: number) => string): string =>
    upTo(arity, item).join(separator);
  const [variables, items] = [each(', ', (n) => `T${n}`), each(', ', (n) => `Item${n}`)];
  const [value, parameters] = [`ValueTuple<${variables}>`, each(', ', (n) => `T${n} item${n}`)];
  const common = (name: string): string => `
    public ${name}(${parameters}) => (${items}) = (${each(', ', (n) => `item${n}`)});

    public override int GetHashCode() => ${each(' + ', (n) => `Defaults.Hash(Item${n}) * ${31 ** (n - 1)}`)};
    public override string ToString() => "(" + ${each(' + ", " + ', (n) => `Item${n}`)} + ")";`;
  return `
public struct ${value} : IEquatable<${value}>, IComparable, IComparable<${value}>
{
    ${each('\n    ', (n) => `public T${n} Item${n};`)}
${common('ValueTuple')}
    public override bool Equals(object obj) => obj is ${value} other && Equals(other);
    public bool Equals(${value} other) => ${each(' && ', (n) => `Defaults.Equal(Item${n}, other.Item${n})`)};
    int IComparable.CompareTo(object other) => other == null ? 1 : CompareTo((${value})other);

    public int CompareTo(${value} other)
    {
        int order = 0;
        ${each('\n        ', (n) => `if (order == 0) order = Defaults.Compare(Item${n}, other.Item${n});`)}
        return order;
    }
}

public class Tuple<${variables}> : IComparable
{
    ${each('\n    ', (n) => `public T${n} Item${n} { get; }`)}
${common('Tuple')}
    public override bool Equals(object obj) => obj is Tuple<${variables}> other && ${each(' && ', (n) => `object.Equals(Item${n}, other.Item${n})`)};
    int IComparable.CompareTo(object obj) => obj is Tuple<${variables}> other ? (${items}).CompareTo((${each(', ', (n) => `other.Item${n}`)})) : 1;
}`;
}

const TUPLE_ARITIES = [2, 3, 4, 5, 6, 7];

function tupleFactory(): string {
  const methods = TUPLE_ARITIES.map((arity) => {
    const list = (item: (n: number) => string): string => upTo(arity, item).join(', ');
    const variables = list((n) => `T${n}`);
    return `    public static Tuple<${variables}> Create<${variables}>(${list((n) => `T${n} item${n}`)}) => new(${list((n) => `item${n}`)});`;
  });
  return `\npublic static class Tuple\n{\n${methods.join('\n')}\n}`;
}

/** Each with its base, and the message that it has by default. */
const EXCEPTIONS = [
  ['System', '', 'System error.'],
  ['Application', '', 'Error in the application.'],
  ['Arithmetic', 'System', 'Overflow or underflow in the arithmetic operation.'],
  [
    'ArrayTypeMismatch',
    'System',
    'Attempted to access an element as a type incompatible with the array.',
  ],
  ['DivideByZero', 'Arithmetic', 'Attempted to divide by zero.'],
  ['Format', 'System', 'One of the identified items was in an invalid format.'],
  ['IndexOutOfRange', 'System', 'Index was outside the bounds of the array.'],
  ['InvalidCast', 'System', 'Specified cast is not valid.'],
  ['InvalidOperation', 'System', 'Operation is not valid due to the current state of the object.'],
  ['NotImplemented', 'System', 'The method or operation is not implemented.'],
  ['NotSupported', 'System', 'Specified method is not supported.'],
  ['NullReference', 'System', 'Object reference not set to an instance of an object.'],
  ['Overflow', 'Arithmetic', 'Arithmetic operation resulted in an overflow.'],
] as const;

function exception([name, base, message]: readonly [string, string, string]): string {
  return `
public class ${name}Exception : ${base}Exception
{
    public ${name}Exception() : base("${message}") { }
    public ${name}Exception(string message) : base(message) { }
    public ${name}Exception(string message, Exception innerException) : base(message, innerException) { }
}`;
}

/** Whole files. */
export function generatedTexts(): string[] {
  const system = [
    ...[0, 1, 2, 3, 4, 5].map(delegates),
    ...TUPLE_ARITIES.map(tuples),
    tupleFactory(),
    ...EXCEPTIONS.map(exception),
  ];
  const missingKey = exception([
    'KeyNotFound',
    'System',
    'The given key was not present in the dictionary.',
  ]);
  return [
    ...numbers(),
    `namespace System;\n${system.join('\n')}\n\nnamespace System.Collections.Generic;\n${missingKey}\n`,
  ];
}

/** `extent` is how many positions there are, or `table` for a hash table, which has gaps. */
function enumerator(owner: string, item: string, extent: string, current: string): string {
  const isTable = extent === 'table';
  const version = isTable ? 'owner.table.Version' : 'owner.version';
  return `public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<${item}> IEnumerable<${item}>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<${item}>
    {
        readonly ${owner} owner;
        readonly int version;
        int next;

        internal Enumerator(${owner} owner) => (this.owner, version) = (owner, ${version});

        public ${item} Current { get; private set; }
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => next = 0;
        public void Dispose() { }

        public bool MoveNext()
        {
            if (version != ${version}) throw Defaults.Modified();
            while (next < ${isTable ? 'owner.table.Extent' : extent})
            {
                int position = next++;
                ${isTable ? 'if (owner.table.Entries[position] is not { IsUsed: true } entry) continue;' : ''}
                Current = ${current};
                return true;
            }
            return false;
        }
    }`;
}

/** The keys or the values of a dictionary, as a collection that cannot be changed. */
function view(name: string, item: string, noun: string): string {
  const refusal = `throw new NotSupportedException("Mutating a ${noun} collection derived from a dictionary is not allowed.")`;
  return `readonly Table<TKey, TValue> table;

        public ${name}(Dictionary<TKey, TValue> dictionary) => table = dictionary.table;

        public int Count => table.Count;
        bool ICollection<${item}>.IsReadOnly => true;
        void ICollection<${item}>.Add(${item} item) => ${refusal};
        bool ICollection<${item}>.Remove(${item} item) => ${refusal};
        void ICollection<${item}>.Clear() => ${refusal};

        public void CopyTo(${item}[] array, int index)
        {
            foreach (${item} item in this) array[index++] = item;
        }`;
}

/** Replaces the comments in capitals by what they stand for. */
export function expanded(text: string): string {
  return text
    .replace(
      /\/\/ FOR EACH (EXACT )?NUMBER\n([^]*?) *\/\/ END/g,
      (_, exact: string | undefined, lines: string) =>
        (exact ? EXACT_NUMBERS : NUMBERS).map((number) => filled(lines, { number })).join(''),
    )
    .replace(
      /\/\/ ENUMERATOR (\S+) (\S+) (\S+) (.*)/g,
      (_, owner: string, item: string, extent: string, current: string) =>
        enumerator(owner, item, extent, current),
    )
    .replace(/\/\/ VIEW (\S+) (\S+) (\S+)/g, (_, name: string, item: string, noun: string) =>
      view(name, item, noun),
    );
}
